import type { SecretSource } from "./secrets/find-secrets.ts";
import { SecretRegistry } from "./secrets/secret-registry.ts";

/** Redacts the text that one connection's server sends: its own credentials, and every other secret in `registry`. */
export class SecretRedactor {
  readonly #registry: SecretRegistry;
  readonly #connectionId: string;
  readonly #configuredSecrets: Set<string>;

  constructor(server: SecretSource, registry = new SecretRegistry(), connectionId = "") {
    this.#registry = registry;
    this.#connectionId = connectionId;
    this.#configuredSecrets = new Set(registry.addSource(server));
  }

  /** Registers an OAuth token. Tokens rotate during the lifetime of a connection. */
  addToken(token: string): void {
    this.#registry.addToken(this.#connectionId, token);
  }

  readonly redact = (text: string): string =>
    this.#registry.redact(
      text,
      (secret) => this.#configuredSecrets.has(secret) || this.#registry.hasToken(this.#connectionId, secret),
    );
}
