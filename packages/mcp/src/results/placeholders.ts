/** The text that a model sees for content that is not text. Empty details are omitted. */
export const formatPlaceholder = (contentType: string, ...details: (string | undefined)[]): string =>
  `[${contentType}: ${details.filter(Boolean).join(", ")}]`;

export const formatBlobSize = (base64: string): string => `${Buffer.byteLength(base64, "base64")} bytes, not shown`;
