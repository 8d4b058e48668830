/** An occurrence of `secret`, in any of its encodings. `end` is exclusive. */
export interface SecretMatch {
  secret: string;
  start: number;
  end: number;
}

interface IndexEntry {
  secret: string;
  encoding: string;
  /** The index in `encoding` of the n-gram under which this entry is stored. */
  offset: number;
}

const NGRAM_LENGTH = 4;
/** Each encoding is stored under this many consecutive n-grams, so a scan can skip the positions between. */
const SCAN_STRIDE = 3;
const MIN_INDEXED_LENGTH = NGRAM_LENGTH + SCAN_STRIDE - 1;
const HASH_BITS = 18;

/** Finds secrets in a text, verbatim, JSON-escaped or URL-encoded, in one scan however many secrets there are. */
export class SecretIndex {
  readonly #secrets = new Set<string>();
  readonly #entriesByHash = new Map<number, IndexEntry[]>();
  /** 1 for each key of `#entriesByHash`, since an array lookup is several times faster. */
  readonly #hashFilter = new Uint8Array(2 ** HASH_BITS);
  #shortEntries: IndexEntry[] = [];

  add(secret: string): void {
    if (!secret || this.#secrets.has(secret)) return;
    this.#secrets.add(secret);
    for (const entry of listEntries(secret)) {
      if (entry.encoding.length < MIN_INDEXED_LENGTH) this.#shortEntries.push(entry);
      else {
        const hash = hashNgram(entry.encoding, entry.offset);
        this.#entriesByHash.getOrInsertComputed(hash, () => []).push(entry);
        this.#hashFilter[hash] = 1;
      }
    }
  }

  delete(secret: string): void {
    if (!this.#secrets.delete(secret)) return;
    const isKept = (entry: IndexEntry) => entry.secret !== secret;
    this.#shortEntries = this.#shortEntries.filter(isKept);
    for (const { encoding, offset } of listEntries(secret)) {
      const hash = hashNgram(encoding, offset);
      const entries = this.#entriesByHash.get(hash)?.filter(isKept) ?? [];
      if (entries.length > 0) this.#entriesByHash.set(hash, entries);
      else if (this.#entriesByHash.delete(hash)) this.#hashFilter[hash] = 0;
    }
  }

  /** The matches may overlap, and are in no particular order. */
  findMatches(text: string): SecretMatch[] {
    const matches: SecretMatch[] = [];
    if (this.#secrets.size === 0) return matches;
    for (const { secret, encoding } of this.#shortEntries) {
      for (let start = text.indexOf(encoding); start >= 0; start = text.indexOf(encoding, start + 1))
        matches.push({ secret, start, end: start + encoding.length });
    }
    const hashFilter = this.#hashFilter;
    for (let index = 0; index + NGRAM_LENGTH <= text.length; index += SCAN_STRIDE) {
      const hash = hashNgram(text, index);
      if (hashFilter[hash] === 0) continue;
      for (const { secret, encoding, offset } of this.#entriesByHash.get(hash) ?? []) {
        const start = index - offset;
        if (start >= 0 && text.startsWith(encoding, start))
          matches.push({ secret, start, end: start + encoding.length });
      }
    }
    return matches;
  }
}

function hashNgram(text: string, index: number): number {
  const packed =
    text.charCodeAt(index) ^
    (text.charCodeAt(index + 1) << 8) ^
    (text.charCodeAt(index + 2) << 16) ^
    (text.charCodeAt(index + 3) << 24);
  return Math.imul(packed, 0x9e3779b1) >>> (32 - HASH_BITS);
}

function listEntries(secret: string): IndexEntry[] {
  return [...new Set(listEncodings(secret))].flatMap((encoding) => {
    if (encoding.length < MIN_INDEXED_LENGTH) return { secret, encoding, offset: 0 };
    // Near the end, since tokens share prefixes such as "ghp_", but before any padding.
    const firstOffset = Math.floor((encoding.length - MIN_INDEXED_LENGTH) * 0.75);
    return Array.from({ length: SCAN_STRIDE }, (_, index) => ({ secret, encoding, offset: firstOffset + index }));
  });
}

const escapeJson = (text: string) => JSON.stringify(text).slice(1, -1);

const listEncodings = (secret: string) => [
  secret,
  escapeJson(secret),
  escapeJson(escapeJson(secret)),
  encodeURIComponent(secret.toWellFormed()),
  new URLSearchParams({ "": secret }).toString().slice(1),
];
