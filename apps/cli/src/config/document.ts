import { stripComments } from "jsonc-parser";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { UserError } from "../terminal/user-error.ts";

export type KeyPath = readonly (string | number)[];

export interface ConfigIssue {
  path: KeyPath;
  message: string;
}

/** A number or boolean with its source text, so that `0123` or `1.10` is preserved where a string is expected. */
export class ScalarLiteral {
  readonly value: number | boolean;
  readonly text: string;

  constructor(value: number | boolean, text: string) {
    this.value = value;
    this.text = text;
  }
}

export interface ConfigDocument {
  /** Maps, arrays, strings, nulls and Literals. */
  tree: unknown;
  /** Creates one error that lists each issue's file, line and key path. */
  createError(issues: ConfigIssue[]): UserError;
}

const SYNTAX_FIXES: Record<string, string> = {
  DUPLICATE_KEY: "This key is already set above. Remove one of the two",
  TAB_AS_INDENT: "YAML is indented with spaces. Replace the tab",
  MULTIPLE_DOCS: "A second YAML document starts here. Remove the ---",
  BAD_DQ_ESCAPE: "A backslash inside double quotes starts an escape. Double it",
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation here and on the next line, and quote a value that contains ": "',
};

const PASTE_ARTIFACTS = [
  { pattern: /^```/, fix: "This Markdown fence is not part of the config. Remove it." },
  { pattern: /(^ *|:)\u00a0/, fix: "This line has a no-break space. Replace it with a plain one." },
];

/** JSON is parsed as YAML, its superset, so both formats have the same positions and errors. */
export function readDocument(file: string, source: string): ConfigDocument {
  const lines = source.split(/\r\n?|\n/);
  const text = /\.jsonc?$/i.test(file) ? stripComments(lines.join("\n"), " ") : lines.join("\n");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  const getLineNumber = (offset: number) => Math.max(1, lineCounter.linePos(offset).line);

  /** Text pasted from a web page causes misleading errors, so any paste artifacts are listed before `messages`. */
  const createUserError = (messages: string[]) => {
    const pasteMessages = PASTE_ARTIFACTS.flatMap(({ pattern, fix }) => {
      const index = lines.findIndex((line) => pattern.test(line));
      return index < 0 ? [] : [`${file}:${index + 1}: ${fix}`];
    });
    return new UserError([...pasteMessages, ...messages].join("\n"));
  };

  // Later errors usually cascade from the first. The source line is omitted because it may contain a secret.
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const line = getLineNumber(error.pos[0]);
    const hasUnquotedReference = /[[{][^"']*\$\{/.test(lines[line - 1] ?? "");
    const fix = hasUnquotedReference ? `Inside { } or [ ], put quotes around \${NAME}` : SYNTAX_FIXES[error.code];
    throw createUserError([`${file}:${line}: ${fix ?? error.message}.`]);
  }

  visit(document, {
    Scalar(role, node) {
      if (typeof node.value !== "number" && typeof node.value !== "boolean") return;
      const sourceText = node.source ?? String(node.value);
      node.value = role === "key" ? sourceText : new ScalarLiteral(node.value, sourceText);
    },
    Alias(_role, node, ancestors) {
      const target = node.resolve(document);
      if (target && !ancestors.includes(target)) return;
      const reason = target ? "refers to itself" : `needs &${node.source} above it, or quotes if it is text`;
      throw new UserError(`${file}:${getLineNumber(node.range?.[0] ?? 0)}: *${node.source} ${reason}.`);
    },
  });

  return {
    tree: toTree(document, file),
    createError(issues) {
      const messages = issues
        .map((issue) => ({ ...issue, line: getLineNumber(findOffset(document, issue.path)) }))
        .sort((a, b) => a.line - b.line)
        .map(({ line, path, message }) => `${file}:${line}: ${path.length ? `${path.join(".")}: ` : ""}${message}`);
      return createUserError(messages);
    },
  };
}

function toTree(document: Document, file: string): unknown {
  try {
    return document.toJS({ mapAsMap: true });
  } catch (error) {
    throw new UserError(`${file}: ${(error as Error).message}`);
  }
}

/** Returns the source offset of `path`, or of its longest prefix that exists in `document`. */
function findOffset(document: Document, path: KeyPath): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const segment of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === segment) : undefined;
    const positionNode = isSeq(node) ? node.items[Number(segment)] : pair?.key;
    if (!isNode(positionNode)) break;
    offset = positionNode.range?.[0] ?? offset;
    node = pair ? pair.value : positionNode;
  }
  return offset;
}
