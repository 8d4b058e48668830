import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { buildCurlCommand } from "../src/new-run/curl.ts";

/** Runs `command` with a mock `curl` shell function and returns the arguments that it received. */
const getCurlArguments = (command) =>
  execFileSync("sh", ["-c", `curl() { printf '%s\\0' "$@"; }\n${command}`], {
    env: { ERRAND_API_KEY: "from-the-environment" },
    encoding: "utf8",
  }).split("\0");

const SPECIAL_STRINGS = [
  "'",
  '"',
  "\\",
  "$(echo x)",
  "`echo x`",
  "$HOME",
  "!!",
  "\n",
  "\0",
  "\x1b[201~",
  "\x9b",
  "\u202e",
  "@",
  "😀",
  "\ud800",
];

test("the shell passes any prompt to curl unchanged, with the key from the environment", () => {
  const prompts = fc
    .array(fc.oneof(fc.constantFrom(...SPECIAL_STRINGS), fc.string({ unit: "binary" })))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(prompts, (prompt) => {
      const command = buildCurlCommand("http://[::1]:8080", { prompt });
      const [url, , authorization, , , , body] = getCurlArguments(command);
      expect([url, authorization]).toEqual([
        "http://[::1]:8080/v1/runs?wait=60",
        "Authorization: Bearer from-the-environment",
      ]);
      expect(JSON.parse(body)).toEqual({ prompt });
      expect(command.replaceAll(" \\\n", "")).not.toMatch(/\p{C}/u);
    }),
    { seed: 1, numRuns: 60 },
  );
});
