import { createRedactor } from "@errand/net";
import { type SignInOwner, toSingleLine } from "@errand/protocol";

export type SignInFailure =
  /** The server does not support client registration, or rejected it. */
  | "registration_unavailable"
  /** The server or its authorization server is unreachable, or the address guard blocked it. */
  | "unreachable"
  /** The server's metadata or response is invalid or unsafe. */
  | "invalid_server"
  /** The user or the authorization server denied the request. */
  | "denied"
  /** The callback belongs to no pending sign-in. */
  | "expired";

/** `message` is shown to the user who signs in, and contains no secret. */
export class SignInError extends Error {
  override name = "SignInError";
  /** Set when a callback could be matched to its sign-in. */
  owner?: SignInOwner;
  readonly code: SignInFailure;

  constructor(code: SignInFailure, message: string) {
    super(message);
    this.code = code;
  }
}

/** A new sign-in is needed. `name` equals that of the SDK's error for a 401, so that both are handled alike. */
export class SignInRequired extends Error {
  override name = "UnauthorizedError";
}

/** No token is available now, but the grant is intact. The MCP server has not executed the request. */
export class TokenUnavailable extends Error {
  override name = "TokenUnavailable";
}

const MAX_QUOTED_LENGTH = 300;

/** Formats another server's text for an error message: one truncated line, with `secrets` redacted. */
export function sanitizeText(text: string, secrets: readonly (string | undefined)[] = []): string {
  return toSingleLine(createRedactor(secrets.filter((secret) => secret !== undefined))(text), MAX_QUOTED_LENGTH);
}

/** Includes the message of `error.cause`, where the SDK and fetch often put the reason. */
export function formatErrorWithCause(error: unknown): string {
  const { message, cause } = Object(error) as Partial<Error>;
  const causeMessage = (cause as Partial<Error> | undefined)?.message;
  return causeMessage && !message?.includes(causeMessage) ? `${message}: ${causeMessage}` : (message ?? String(error));
}
