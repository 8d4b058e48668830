import type { FieldError } from "@errand/protocol";
import { formatSingleLine } from "./print.ts";

/** Matched by `name`, because importing the classes would load their packages for every command. */
const EXPECTED_ERROR_NAMES = [
  "UserError",
  "ErrandError",
  "StoreUnavailableError",
  "UnknownPreset",
  "ProxySettingError",
];

/** Includes the stack trace only for an unexpected error, which indicates a bug in Errand. */
export function formatError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, syscall, errors } = error as NodeJS.ErrnoException & { errors?: FieldError[] };
  if (code === "EADDRINUSE") return `${error.message}. Stop what is using it, or set PORT to another port.`;
  if (!EXPECTED_ERROR_NAMES.includes(error.name) && !syscall) return error.stack ?? error.message;
  const fieldErrors = (errors ?? []).filter(({ message }) => !error.message.includes(message));
  // The API's messages quote text from callers and servers.
  const summary = error.name === "ErrandError" ? formatSingleLine(error.message) : error.message;
  return [summary, ...fieldErrors.map(({ path, message }) => `  ${formatSingleLine(`${path}: ${message}`)}`)].join(
    "\n",
  );
}
