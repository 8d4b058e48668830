import { createTextOutput, type JsonObject, type PlaceholderKind, type ToolOutput } from "@errand/protocol";
import { isBlank, type OutputPart, renderParts } from "./render-tool-output.ts";
import { isRepeatedInText, replaceBlobs, type SerializedContent, serializeWithoutBlobs } from "./structured-content.ts";
import { truncateAndRedact } from "./truncate-text.ts";

/** A tool result as the server sent it. No field is trusted to have the type that MCP specifies. */
export interface RawResult {
  content?: unknown;
  structuredContent?: unknown;
  isError?: unknown;
}

export type Redact = (text: string) => string;
/** `text` equals `renderToolOutput(output)`. */
type RenderedOutput = { output: ToolOutput; text: string };
type Serialize = (value: unknown) => SerializedContent;

const TEXT_MEDIA_TYPE_PATTERN = /^text\/|[/+](json|xml|yaml)\b/;
const EMPTY_ERROR_TEXT = "The tool reported an error and gave no detail.";
const UNMAPPED_FIELDS = new Set(["type", "kind", "data"]);

export function addPlaceholders(output: ToolOutput, kinds: Iterable<PlaceholderKind>): ToolOutput {
  const placeholders = [...new Set([...(output.placeholders ?? []), ...kinds])];
  return placeholders.length > 0 ? { ...output, placeholders } : output;
}

/**
 * Converts an MCP result to content parts, and applies `redact` to every string except a file's base64 data. If
 * `shouldTruncate` accepts the rendered text, the output is only the two ends of that text.
 */
export function toToolOutput(
  { content, structuredContent, isError }: RawResult,
  redact: Redact,
  shouldTruncate: (text: string) => boolean,
): RenderedOutput {
  const placeholders = new Set<PlaceholderKind>();
  function serialize(value: unknown): SerializedContent {
    const serialized = serializeWithoutBlobs(value);
    if (serialized.isTooDeep || serialized.placeholderByBlob.size > 0) placeholders.add("binary");
    return serialized;
  }
  let parts = (Array.isArray(content) ? content : [content])
    .map((block) => toOutputPart(block, serialize))
    .filter((part) => !isEmptyText(part));
  if (structuredContent !== undefined) parts = addStructuredContent(parts, structuredContent, serialize);
  const text = renderParts(parts, "");
  if (isError && !text) return createRenderedText(redact(EMPTY_ERROR_TEXT), []);
  const hasFile = parts.some(({ type }) => type === "file");
  if (shouldTruncate(text)) {
    const truncated = truncateAndRedact(text, redact);
    if (truncated.hasRedaction) placeholders.add("redaction");
    if (hasFile) placeholders.add("binary");
    return createRenderedText(truncated.text, placeholders.add("truncation"));
  }

  const redactedText = redact(text);
  const redactedParts = parts.map((part) =>
    mapStrings(part, (value) => (value === text ? redactedText : redact(value))),
  );
  const isUnchanged = redactedParts.every((part, index) => part === parts[index]);
  // A secret can span two parts, and redacting a JSON part can make it invalid. Only the rendered text is safe then.
  const isConsistent = (isUnchanged ? text : renderParts(redactedParts, "")) === redactedText;
  if (redactedText !== text) placeholders.add("redaction");
  if (hasFile) placeholders.add("binary");
  if (!text) placeholders.add("empty");
  const rendered = createRenderedText(redactedText, placeholders);
  return isConsistent ? { ...rendered, output: { ...rendered.output, parts: redactedParts } } : rendered;
}

function createRenderedText(text: string, placeholders: Iterable<PlaceholderKind>): RenderedOutput {
  const output = addPlaceholders(createTextOutput(text), placeholders);
  return { output, text: renderParts(output.parts) };
}

function toOutputPart(block: unknown, serialize: Serialize): OutputPart {
  if (typeof block !== "object" || block === null) return { type: "text", text: String(block ?? "") };
  const { type, text, data, mimeType, resource, uri, name, title, description } = block as JsonObject;
  if (typeof text === "string") return { type: "text", text };
  if (type === "image" || type === "audio") {
    return { type: "file", kind: type, data: "", ...pickStrings({ media_type: mimeType, data }) };
  }
  if (type === "resource_link") {
    return { type: "link", ...pickStrings({ uri, name: title ?? name, media_type: mimeType, description }) };
  }
  if (type === "resource" && resource) return toResourcePart(resource as JsonObject);
  return { type: "text", text: serialize(block).text };
}

function toResourcePart({ uri, mimeType, text, blob }: JsonObject): OutputPart {
  // `uri` is what marks a text part as a resource, so a missing one becomes "".
  if (typeof text === "string") return { type: "text", text, uri: "", ...pickStrings({ uri }) };
  if (typeof blob === "string" && typeof mimeType === "string" && TEXT_MEDIA_TYPE_PATTERN.test(mimeType)) {
    return toResourcePart({ uri, text: Buffer.from(blob, "base64").toString() });
  }
  return { type: "file", kind: "resource", data: "", ...pickStrings({ media_type: mimeType, data: blob, uri }) };
}

function addStructuredContent(parts: OutputPart[], structuredContent: unknown, serialize: Serialize): OutputPart[] {
  const serialized = serialize(structuredContent);
  const text = renderParts(parts, "");
  const isRepeated = !isBlank(text) && isRepeatedInText(serialized, text);
  if (!isRepeated && !serialized.isTooDeep)
    return [...parts, { type: "json", json: JSON.stringify(structuredContent) }];
  // Without a JSON part the renderer cannot identify the blobs that the text repeats, so they are replaced here.
  const textParts = text ? parts.map((part) => mapStrings(part, (value) => replaceBlobs(value, serialized))) : [];
  return isRepeated ? textParts : [...textParts, { type: "text", text: serialized.text }];
}

const isEmptyText = (part: OutputPart): boolean => part.type === "text" && part.text === "" && part.uri === undefined;

function pickStrings<Key extends string>(fields: Record<Key, unknown>): Partial<Record<Key, string>> {
  const entries = Object.entries(fields).filter(([, value]) => typeof value === "string");
  return Object.fromEntries(entries) as Partial<Record<Key, string>>;
}

/** Maps every field except the discriminants and base64 data. Returns `part` itself if no value changes. */
function mapStrings(part: OutputPart, mapValue: (value: string) => string): OutputPart {
  let mappedPart = part;
  for (const [field, value] of Object.entries(part)) {
    const mappedValue = UNMAPPED_FIELDS.has(field) ? value : mapValue(value);
    if (mappedValue !== value) mappedPart = { ...mappedPart, [field]: mappedValue };
  }
  return mappedPart;
}
