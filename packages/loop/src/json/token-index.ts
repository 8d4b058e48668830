export const MAX_DEPTH = 64;

/** A value or a key, as its offset in a JsonTokenIndex. */
export type Node = number;
export const ROOT: Node = 0;
/** Returned when there is no further child. */
export const NONE: Node = -1;

/** `escaped` is a string with a backslash in it, and `plain` any other scalar. */
const KINDS = ["plain", "escaped", "array", "object"] as const;
type Kind = (typeof KINDS)[number];
const [PLAIN, ESCAPED, ARRAY, OBJECT] = [0, 1, 2, 3];

/** The field offsets of a node. `NEXT` is the first node after its subtree. */
const [KIND, START, END, NEXT, NODE_SIZE] = [0, 1, 2, 3, 4];

const getCharCode = (char: string) => char.charCodeAt(0);
const SPACE = getCharCode(" ");
const TAB = getCharCode("\t");
const LF = getCharCode("\n");
const CR = getCharCode("\r");
const QUOTE = getCharCode('"');
const COMMA = getCharCode(",");
const COLON = getCharCode(":");
const OPEN_ARRAY = getCharCode("[");
const CLOSE_ARRAY = getCharCode("]");
const OPEN_OBJECT = getCharCode("{");
const CLOSE_OBJECT = getCharCode("}");
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON allows none in a string.
const UNESCAPED = /[^"\\\x00-\x1f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const UNQUOTED = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;

/** Every tool result is indexed, so all but the largest reuse this buffer to avoid allocation. */
const sharedNodes = new Int32Array(4096 * NODE_SIZE);

/**
 * The source range of each value in a JSON text. Nothing is decoded, so numbers are not rounded, and key order and
 * duplicate keys are preserved. An instance is valid only until the next one is created.
 */
export class JsonTokenIndex {
  private nodes = sharedNodes;
  private nextFreeNode: Node = ROOT;
  private offset = 0;

  /** Undefined if the text is not JSON, or is nested deeper than MAX_DEPTH. */
  static parse(text: string): JsonTokenIndex | undefined {
    const tokenIndex = new JsonTokenIndex(text);
    return tokenIndex.readValue(0) && Number.isNaN(tokenIndex.peekChar()) ? tokenIndex : undefined;
  }
  private readonly text: string;

  private constructor(text: string) {
    this.text = text;
  }

  getKind(node: Node): Kind {
    return KINDS[this.getField(node, KIND)] as Kind;
  }

  getSource(node: Node): string {
    return this.text.slice(this.getField(node, START), this.getField(node, END));
  }

  /** An array's items, or an object's keys. */
  getChildren(node: Node): Node[] {
    const children: Node[] = [];
    for (let child = this.getFirstChild(node); child !== NONE; child = this.getNextSibling(node, child))
      children.push(child);
    return children;
  }

  getFirstChild(parent: Node): Node {
    return this.getIfDescendant(parent, parent + NODE_SIZE);
  }

  getNextSibling(parent: Node, child: Node): Node {
    return this.getIfDescendant(
      parent,
      this.getField(this.getField(parent, KIND) === OBJECT ? this.getValueNode(child) : child, NEXT),
    );
  }

  getKeyName(key: Node): string {
    const source = this.getSource(key);
    return this.getField(key, KIND) === ESCAPED ? JSON.parse(source) : source.slice(1, -1);
  }

  getValueNode(key: Node): Node {
    return key + NODE_SIZE;
  }

  /** Whether both nodes have identical source text. */
  hasSameSource(left: Node, right: Node): boolean {
    const { text } = this;
    const end = this.getField(left, END);
    const shift = this.getField(right, END) - end;
    let offset = this.getField(left, START);
    if (offset + shift !== this.getField(right, START)) return false;
    while (offset < end && text.charCodeAt(offset) === text.charCodeAt(offset + shift)) offset++;
    return offset === end;
  }

  private getIfDescendant(parent: Node, node: Node): Node {
    return node < this.getField(parent, NEXT) ? node : NONE;
  }

  private getField(node: Node, field: number): number {
    return this.nodes[node + field] as number;
  }

  /** Skips whitespace and returns the next character code, or NaN at the end of the text. */
  private peekChar(): number {
    for (; this.offset < this.text.length; this.offset++) {
      const char = this.text.charCodeAt(this.offset);
      if (char !== SPACE && char !== LF && char !== CR && char !== TAB) return char;
    }
    return Number.NaN;
  }

  private consumeChar(char: number): boolean {
    if (this.peekChar() !== char) return false;
    this.offset++;
    return true;
  }

  private readValue(depth: number): boolean {
    const char = this.peekChar();
    const node = this.addNode();
    const start = this.offset;
    let kind: number | undefined;
    if (char === QUOTE) kind = this.readString();
    else if (char === OPEN_ARRAY) kind = this.readMembers(CLOSE_ARRAY, depth + 1) ? ARRAY : undefined;
    else if (char === OPEN_OBJECT) kind = this.readMembers(CLOSE_OBJECT, depth + 1) ? OBJECT : undefined;
    else if (this.consumePattern(UNQUOTED)) kind = PLAIN;
    if (kind === undefined) return false;
    const { nodes } = this;
    nodes[node + KIND] = kind;
    nodes[node + START] = start;
    nodes[node + END] = this.offset;
    nodes[node + NEXT] = this.nextFreeNode;
    return true;
  }

  private readMembers(closingChar: number, depth: number): boolean {
    this.offset++;
    if (depth > MAX_DEPTH) return false;
    if (this.consumeChar(closingChar)) return true;
    do {
      if (
        closingChar === CLOSE_OBJECT &&
        !(this.peekChar() === QUOTE && this.readValue(depth) && this.consumeChar(COLON))
      )
        return false;
      if (!this.readValue(depth)) return false;
    } while (this.consumeChar(COMMA));
    return this.consumeChar(closingChar);
  }

  private readString(): number | undefined {
    this.offset++;
    for (let kind = PLAIN; ; kind = ESCAPED) {
      this.consumePattern(UNESCAPED);
      if (this.text.charCodeAt(this.offset) === QUOTE) {
        this.offset++;
        return kind;
      }
      if (!this.consumePattern(ESCAPE)) return;
    }
  }

  private consumePattern(token: RegExp): boolean {
    token.lastIndex = this.offset;
    const found = token.test(this.text);
    this.offset = token.lastIndex;
    return found;
  }

  private addNode(): Node {
    if (this.nextFreeNode === this.nodes.length) {
      const grownNodes = new Int32Array(2 * this.nextFreeNode);
      grownNodes.set(this.nodes);
      this.nodes = grownNodes;
    }
    this.nextFreeNode += NODE_SIZE;
    return this.nextFreeNode - NODE_SIZE;
  }
}
