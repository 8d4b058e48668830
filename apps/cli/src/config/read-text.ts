import { readFileSync } from "node:fs";
import { UserError } from "../terminal/user-error.ts";

/** Reads `file` as UTF-8 without its byte order mark. Returns undefined if it does not exist. */
export function readTextFile(file: string): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return undefined;
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") throw new UserError(`${file} is not UTF-8. Save it as UTF-8.`);
    throw new UserError(`Cannot read ${file}: ${message}`);
  }
}
