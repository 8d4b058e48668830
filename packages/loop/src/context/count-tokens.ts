const BYTES_PER_TOKEN = 4;

/** Estimates tokens without a tokenizer. Counting bytes accounts for scripts with more tokens per character. */
export const countTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
