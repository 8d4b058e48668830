// Provider-neutral content. A tool result is stored in this form and rendered only when a model request is built.

import { z } from "zod";

export const TextPart = z.object({
  type: z.literal("text"),
  text: z.string(),
  /** Set for an embedded text resource, including a base64 blob with a text media type, which is decoded. */
  uri: z.string().optional(),
});
export type TextPart = z.infer<typeof TextPart>;

export const FilePart = z.object({
  type: z.literal("file"),
  kind: z.enum(["image", "audio", "resource"]),
  media_type: z.string().optional(),
  /** Base64, as the server sent it. */
  data: z.string(),
  uri: z.string().optional(),
});
export type FilePart = z.infer<typeof FilePart>;

export const LinkPart = z.object({
  type: z.literal("link"),
  uri: z.string().optional(),
  name: z.string().optional(),
  media_type: z.string().optional(),
  description: z.string().optional(),
});
export type LinkPart = z.infer<typeof LinkPart>;

/** A result's `structuredContent` as JSON text. Omitted when the text parts only repeat it. */
export const JsonPart = z.object({ type: z.literal("json"), json: z.string() });
export type JsonPart = z.infer<typeof JsonPart>;

/** Text that Errand inserts in place of a secret, of binary data, of the dropped middle of a result, or of no text. */
export const PlaceholderKind = z.enum(["redaction", "binary", "truncation", "empty"]);
export type PlaceholderKind = z.infer<typeof PlaceholderKind>;

/** Each matches its placeholder, also inside a JSON string. */
export const PLACEHOLDER_PATTERNS: Record<PlaceholderKind, RegExp> = {
  redaction: /\[redacted\]/,
  binary: /\d+ bytes, not shown\]|nested too deeply to show\]/,
  truncation: /\d+ characters dropped for good/,
  empty: /\(no output\)|\(empty page\)/,
};

/** Replaces the middle of a result that exceeds a storage limit. */
export const formatLossMarker = (count: number): string =>
  `[${count} characters dropped for good; ask the tool for less]`;
export const LOSS_MARKER = /\[(\d+) characters dropped for good; ask the tool for less\]/;

export const ToolOutput = z.object({
  parts: z.array(z.discriminatedUnion("type", [TextPart, FilePart, LinkPart, JsonPart])),
  /** The id of the preset whose renderer applies. */
  preset: z.string().optional(),
  /** The kinds of placeholder that Errand inserted into the rendered text, as opposed to those that were in the data. */
  placeholders: z.array(PlaceholderKind).optional(),
});
export type ToolOutput = z.infer<typeof ToolOutput>;
