import type { JsonObject } from "@errand/protocol";
import { formatBlobSize, formatPlaceholder } from "./placeholders.ts";

const MIN_BLOB_LENGTH = 256;
/** Enough values to distinguish a copy from other data, while the comparison stays linear. */
const COMPARED_VALUE_COUNT = 32;

export interface SerializedContent {
  /** JSON text with a placeholder for each base64 blob. If `isTooDeep`, one placeholder for the whole value. */
  text: string;
  isTooDeep: boolean;
  /** Every primitive value other than a blob. An array element has an empty key. */
  primitives: [key: string, value: unknown][];
  placeholderByBlob: Map<string, string>;
}

export function serializeWithoutBlobs(content: unknown): SerializedContent {
  const primitives: SerializedContent["primitives"] = [];
  const placeholderByBlob = new Map<string, string>();
  function replaceValue(this: JsonObject, key: string, value: unknown): unknown {
    const blob = typeof value === "string" ? extractBlob(value, typeof this.mimeType === "string") : undefined;
    if (blob) return placeholderByBlob.getOrInsert(blob, formatPlaceholder("binary", formatBlobSize(blob)));
    if (typeof value !== "object" || value === null || JSON.isRawJSON(value))
      primitives.push([Array.isArray(this) ? "" : key, value]);
    return value;
  }
  try {
    return { text: JSON.stringify(content, replaceValue), isTooDeep: false, primitives, placeholderByBlob };
  } catch {
    const text = formatPlaceholder("structured content", "nested too deeply to show");
    return { text, isTooDeep: true, primitives, placeholderByBlob };
  }
}

export function replaceBlobs(text: string, { placeholderByBlob }: SerializedContent): string {
  return placeholderByBlob.size === 0 ? text : text.replace(/[\w+/=]+/g, (word) => placeholderByBlob.get(word) ?? word);
}

/** MCP tells servers to repeat structured content as text. Some do, some summarize it, and some send no text. */
export function isRepeatedInText({ primitives }: SerializedContent, text: string): boolean {
  // Sampled evenly from the end, since a summary often contains the first rows.
  const stride = Math.ceil(primitives.length / COMPARED_VALUE_COUNT);
  return primitives
    .filter((_, index) => index < COMPARED_VALUE_COUNT || (primitives.length - 1 - index) % stride === 0)
    .every(([key, value]) =>
      typeof value === "string"
        ? text.includes(value) || text.includes(JSON.stringify(value).slice(1, -1))
        : text.includes(key) && text.includes(JSON.stringify(value)),
    );
}

/** A long run of letters can be text, such as a DNA sequence, so an unlabeled blob must mix cases and digits. */
function extractBlob(value: string, hasMediaType: boolean): string | undefined {
  if (value.length < MIN_BLOB_LENGTH) return undefined;
  const data = value.replace(/^data:[^,]{0,200};base64,/, "");
  if (/[^A-Za-z0-9+/=]/.test(data)) return undefined;
  const isMixed = data.length >= 4 * MIN_BLOB_LENGTH && /[a-z]/.test(data) && /[A-Z]/.test(data) && /\d/.test(data);
  return hasMediaType || data !== value || isMixed ? data : undefined;
}
