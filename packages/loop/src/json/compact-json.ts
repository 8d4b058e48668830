import { JsonTokenIndex, NONE, type Node, ROOT } from "./token-index.ts";

/** Matches the table form in a text, including inside a JSON string. */
export const TABLE_MARKER = /"\$columns\\*"\s*:/;

/** Shorter texts save little, and longer ones would block the worker's event loop. */
const MIN_CHARS = 300;
const MAX_CHARS = 2_000_000;

/** Any other key would make a column's path ambiguous, or long enough to cost more than it saves. */
const COLUMN_KEY = /^[^.[]{1,100}$/;

interface Column {
  path: string;
  cells: Node[];
}

/**
 * Rewrites JSON as shorter JSON with the same values: no whitespace, no redundant escapes, and an array of objects with
 * identical keys as a table. Returns any other text unchanged.
 */
export function compactJson(text: string): string {
  if (text.length < MIN_CHARS || text.length > MAX_CHARS || !/^\s*[[{]/.test(text)) return text;
  // Input that already contains the table marker would be indistinguishable from a generated table.
  const json = TABLE_MARKER.test(text) ? undefined : JsonTokenIndex.parse(text);
  const compacted = json ? renderNode(json, ROOT) : text;
  return compacted.length < text.length ? compacted : text;
}

function renderNode(json: JsonTokenIndex, node: Node): string {
  const kind = json.getKind(node);
  if (kind === "plain") return json.getSource(node);
  if (kind === "escaped") return JSON.stringify(JSON.parse(json.getSource(node)));
  return kind === "array" ? renderArray(json, json.getChildren(node)) : renderObject(json, json.getChildren(node));
}

const renderArray = (json: JsonTokenIndex, items: Node[]) =>
  renderTable(json, items) ?? `[${joinWithCommas(items, (item) => renderNode(json, item))}]`;

const renderObject = (json: JsonTokenIndex, keys: Node[]) =>
  `{${joinWithCommas(keys, (key) => `${renderNode(json, key)}:${renderNode(json, json.getValueNode(key))}`)}}`;

/** Unlike `join`, `+` copies nothing, so a value is not copied again at each level that it is nested in. */
function joinWithCommas<Item>(items: readonly Item[], renderItem: (item: Item, index: number) => string): string {
  let joined = "";
  for (let index = 0; index < items.length; index++) {
    const rendered = renderItem(items[index] as Item, index);
    joined = index > 0 ? `${joined},${rendered}` : rendered;
  }
  return joined;
}

function renderTable(json: JsonTokenIndex, rows: Node[]): string | undefined {
  const columns: Column[] = [];
  if (rows.length < 2 || !addMemberColumns(json, columns, "", rows)) return;
  if (rows.length === 2 && columns.length < 8) return;

  const constant: Column[] = [];
  const varying: Column[] = [];
  for (const column of columns) {
    const isConstant = column.cells.every((cell) => json.hasSameSource(cell, column.cells[0] as Node));
    (isConstant ? constant : varying).push(column);
  }
  const renderCell = ({ cells }: Column, row: number) => renderNode(json, cells[row] as Node);
  const renderColumnName = ({ path }: Column) => JSON.stringify(path);

  const shared = joinWithCommas(constant, (column) => `${renderColumnName(column)}:${renderCell(column, 0)}`);
  const body = joinWithCommas(rows, (_, row) => `[${joinWithCommas(varying, (column) => renderCell(column, row))}]`);
  return `{${shared && `"$all_rows":{${shared}},`}"$columns":[${joinWithCommas(varying, renderColumnName)}],"$rows":[${body}]}`;
}

/** Recurses while all `cells` have the same structure, so that `a.b[0].c` becomes one column. */
function addColumns(json: JsonTokenIndex, columns: Column[], path: string, cells: Node[]): void {
  if (addMemberColumns(json, columns, path, cells)) return;
  const areSingletonArrays = cells.every(
    (cell) => json.getKind(cell) === "array" && json.getChildren(cell).length === 1,
  );
  const items = areSingletonArrays ? cells.flatMap((cell) => json.getChildren(cell)) : undefined;
  if (!items || !addMemberColumns(json, columns, `${path}[0]`, items)) columns.push({ path, cells });
}

/** Adds columns for each key, if all the cells are objects with the same keys. */
function addMemberColumns(json: JsonTokenIndex, columns: Column[], path: string, cells: Node[]): boolean {
  const first = cells[0] as Node;
  if (json.getKind(first) !== "object") return false;
  const keys = json.getChildren(first);
  if (!cells.every((cell) => hasKeys(json, cell, keys))) return false;
  const names = keys.map((key) => json.getKeyName(key));
  if (names.length === 0 || new Set(names).size < names.length) return false;
  if (!names.every((name) => COLUMN_KEY.test(name))) return false;

  const cursors = cells.map((cell) => json.getFirstChild(cell));
  const takeValue = (key: Node, row: number) => {
    cursors[row] = json.getNextSibling(cells[row] as Node, key);
    return json.getValueNode(key);
  };
  for (const name of names) addColumns(json, columns, path ? `${path}.${name}` : name, cursors.map(takeValue));
  return true;
}

function hasKeys(json: JsonTokenIndex, node: Node, keys: Node[]): boolean {
  if (json.getKind(node) !== "object") return false;
  let currentKey = json.getFirstChild(node);
  for (const key of keys) {
    if (currentKey === NONE || !json.hasSameSource(currentKey, key)) return false;
    currentKey = json.getNextSibling(node, currentKey);
  }
  return currentKey === NONE;
}
