import { isRedactable, redactRanges, SecretIndex, type TextRange } from "@errand/net";
import { findSecrets, isSecretName, type Secret, type SecretSource, toSecret } from "./find-secrets.ts";

const MAX_RECENT_TOKENS = 4;

/** An issued API key, a generated admin key and a generated webhook secret. A worker does not know all their values. */
const ERRAND_SECRET_PATTERN = /errand_[\da-f]{24}_[\w-]{43}|(?<!cl)erk_[\w-]{43}(?![\w-])|whsec_[A-Za-z\d+/]{43}=/g;

/** Captures the name before a value in `NAME=`, `"name": "`, `--name ` or `Bearer `. */
const PRECEDING_NAME_PATTERN =
  /(?<=(?:([\w-]{1,64})[\\"']{0,8} {0,8}[:=]|(--[\w-]{1,64})[\\"']{0,8}[ ,]|(Bearer) ) {0,8}[\\"']{0,8})/y;
const URL_USER_PATTERN = /(?<=:\/\/[^\s:/@]{0,128}:)/y;

/** Every secret that a worker knows: Errand's own, and those of each connection that it has seen. */
export class SecretRegistry {
  readonly #index = new SecretIndex();
  /** Never removed, since a replaced credential may still be valid. */
  readonly #configuredValues = new Set<string>();
  readonly #distinctiveValues = new Set<string>();
  /** By connection id, newest first. */
  readonly #recentTokens = new Map<string, string[]>();

  constructor(sources: readonly SecretSource[] = []) {
    for (const source of sources) this.addSource(source);
  }

  /** Returns the secret values of `source`. */
  addSource(source: SecretSource): string[] {
    return findSecrets(source).map((secret) => {
      this.#addSecret(secret);
      this.#configuredValues.add(secret.value);
      return secret.value;
    });
  }

  /** Registers an OAuth token. Tokens rotate, so only the most recent ones of a connection are kept. */
  addToken(connectionId: string, token: string): void {
    const tokens = this.#recentTokens.getOrInsertComputed(connectionId, () => []);
    if (tokens.includes(token) || !isRedactable(token)) return;
    tokens.unshift(token);
    this.#addSecret(toSecret({ value: token }));
    for (const oldToken of tokens.splice(MAX_RECENT_TOKENS)) {
      const isInUse = this.#recentTokens.values().some((otherTokens) => otherTokens.includes(oldToken));
      if (isInUse || this.#configuredValues.has(oldToken)) continue;
      this.#index.delete(oldToken);
      this.#distinctiveValues.delete(oldToken);
    }
  }

  hasToken(connectionId: string, token: string): boolean {
    return this.#recentTokens.get(connectionId)?.includes(token) ?? false;
  }

  /**
   * A secret that is not distinctive is redacted only where `text` presents it as a credential, unless `isOwnSecret`
   * says that it belongs to the server that sent `text`.
   */
  redact(text: string, isOwnSecret: (secret: string) => boolean): string {
    return redactRanges(text, (candidateText) => [
      ...this.#index
        .findMatches(candidateText)
        .filter(
          (match) =>
            this.#distinctiveValues.has(match.secret) ||
            isOwnSecret(match.secret) ||
            isPresentedAsCredential(candidateText, match),
        ),
      ...candidateText
        .matchAll(ERRAND_SECRET_PATTERN)
        .map((match) => ({ start: match.index, end: match.index + match[0].length })),
    ]);
  }

  #addSecret({ value, isDistinctive }: Secret): void {
    this.#index.add(value);
    if (isDistinctive) this.#distinctiveValues.add(value);
  }
}

/** Whether the range is the whole value of a name that indicates a secret, or the password of a URL. */
function isPresentedAsCredential(text: string, { start, end }: TextRange): boolean {
  const nextCharacter = text.charAt(end);
  if (/[\w-]/.test(nextCharacter)) return false;
  PRECEDING_NAME_PATTERN.lastIndex = URL_USER_PATTERN.lastIndex = start;
  if (nextCharacter === "@" && URL_USER_PATTERN.test(text)) return true;
  const name = PRECEDING_NAME_PATTERN.exec(text)?.slice(1).find(Boolean);
  // "key" alone usually names an entry of a map.
  return name !== undefined && name.toLowerCase() !== "key" && isSecretName(name);
}
