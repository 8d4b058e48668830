import type { RunRequest } from "@errand/protocol";
import { escapeHiddenCharacters } from "../text/hidden-characters.ts";

const quoteShellArgument = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * Builds a POSIX shell command that submits `request` with the key in `$ERRAND_API_KEY`. Hidden characters, terminal
 * control codes and apostrophes become JSON escapes, so a prompt cannot terminate the shell quoting.
 */
export function buildCurlCommand(origin: string, request: RunRequest): string {
  const body = escapeHiddenCharacters(JSON.stringify(request)).replaceAll("'", "\\u0027");
  return [
    `curl ${quoteShellArgument(`${origin}/v1/runs?wait=60`)}`,
    '-H "Authorization: Bearer $ERRAND_API_KEY"',
    "-H 'Content-Type: application/json'",
    `--data-raw ${quoteShellArgument(body)}`,
  ].join(" \\\n  ");
}
