import { parseExactJson, type ToolOutput } from "@errand/protocol";
import { PRESETS } from "../presets/index.ts";
import { formatBlobSize, formatPlaceholder } from "./placeholders.ts";
import { replaceBlobs, serializeWithoutBlobs } from "./structured-content.ts";

export type OutputPart = ToolOutput["parts"][number];

export const isBlank = (text: string): boolean => !/\S/.test(text);

/**
 * The text that a model sees for `output`. It is never empty and omits base64, which costs a token for every two or
 * three bytes. An unknown `output.preset` is ignored.
 */
export function renderToolOutput(output: ToolOutput): string {
  const text = renderParts(output.parts);
  return PRESETS.find(({ id }) => id === output.preset)?.renderResult?.(text).text ?? text;
}

/** Renders without a preset. `emptyText` replaces a blank result. */
export function renderParts(parts: readonly OutputPart[], emptyText = "(no output)"): string {
  let text = parts.map(renderContentPart).filter(Boolean).join("\n");
  for (const part of parts) if (part.type === "json") text = appendJson(text, part.json);
  return isBlank(text) ? emptyText : text;
}

/** Returns "" for a JSON part, which `appendJson` renders after the others. */
function renderContentPart(part: OutputPart): string {
  switch (part.type) {
    case "text":
      return part.uri === undefined ? part.text : `${formatPlaceholder("resource", part.uri)}\n${part.text}`;
    case "file":
      return formatPlaceholder(part.kind, part.uri, part.media_type, formatBlobSize(part.data));
    case "link":
      return formatPlaceholder("link", part.uri, part.name, part.media_type, part.description);
    case "json":
      return "";
  }
}

function appendJson(text: string, json: string): string {
  const content = parseJson(json);
  const serialized = content === undefined ? undefined : serializeWithoutBlobs(content);
  const jsonText = serialized?.text ?? json;
  if (isBlank(text)) return jsonText;
  return `${serialized ? replaceBlobs(text, serialized) : text}\n${jsonText}`;
}

function parseJson(json: string): unknown {
  try {
    return parseExactJson(json);
  } catch {
    return undefined;
  }
}
