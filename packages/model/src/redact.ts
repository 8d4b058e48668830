import { unescape as unescapeUrl } from "node:querystring";
import { createRedactor, isRedactable } from "@errand/net";
import { type ModelConfig, toSingleLine } from "@errand/protocol";

const MAX_MESSAGE_CHARS = 600;

/** Returns a function that redacts the configured credentials from an error message and truncates it to one line. */
export function createMessageRedactor({ api_key = "", headers, base_url }: ModelConfig): (message: string) => string {
  const { username, password, searchParams } = new URL(base_url);
  // Credentials in the URL are sent decoded, as Basic authentication.
  const basicCredentials =
    username || password ? Buffer.from(unescapeUrl(`${username}:${password}`)).toString("base64") : "";
  const redact = createRedactor(
    [api_key, password, unescapeUrl(password), basicCredentials, ...searchParams.values(), ...Object.values(headers)]
      .map((value) => value.trim().replace(/^(bearer|basicCredentials) +/i, ""))
      .filter(isRedactable),
  );
  return (message) => toSingleLine(redact(message), MAX_MESSAGE_CHARS);
}
