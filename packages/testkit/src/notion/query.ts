import { z } from "zod";
import { createValidationError, parseOrThrow } from "./errors.ts";
import { getColumnId } from "./serialize.ts";
import { type Cell, type Column, type Database, getCell, type Page } from "./workspace.ts";

export const Paging = { start_cursor: z.string().optional(), page_size: z.int().min(1).max(100).default(100) };
export const Direction = z.enum(["ascending", "descending"]);
const Timestamp = z.enum(["created_time", "last_edited_time"]);

export function paginate<T extends { id: string }>(
  type: string,
  items: T[],
  { start_cursor, page_size }: { start_cursor?: string; page_size: number },
) {
  const start = start_cursor === undefined ? 0 : items.findIndex(({ id }) => id === start_cursor);
  if (start < 0) throw createValidationError(`The start_cursor provided is invalid: ${start_cursor}`);
  const next_cursor = items[start + page_size]?.id ?? null;
  return {
    object: "list",
    results: items.slice(start, start + page_size),
    next_cursor,
    has_more: next_cursor !== null,
    type,
    [type]: {},
  };
}

const compareValues = (a: unknown, b: unknown) =>
  typeof a === "number" && typeof b === "number" ? a - b : String(a ?? "").localeCompare(String(b ?? ""));
const isEmpty = (cell: Cell) => cell === null || cell === "" || (Array.isArray(cell) && cell.length === 0);
const contains = (cell: Cell, value: unknown) =>
  Array.isArray(cell)
    ? cell.includes(String(value))
    : String(cell ?? "")
        .toLowerCase()
        .includes(String(value).toLowerCase());

type Conditions = Record<string, (cell: Cell, value: unknown) => boolean>;
const createComparison = (isMatch: (comparison: number) => boolean) => (cell: Cell, value: unknown) =>
  cell !== null && isMatch(compareValues(cell, value));
const EMPTINESS_CONDITIONS: Conditions = { is_empty: isEmpty, is_not_empty: (cell) => !isEmpty(cell) };
const EQUALITY_CONDITIONS: Conditions = {
  ...EMPTINESS_CONDITIONS,
  equals: (cell, value) => cell === value,
  does_not_equal: (cell, value) => cell !== value,
};
const CONTAINS_CONDITIONS: Conditions = {
  ...EMPTINESS_CONDITIONS,
  contains,
  does_not_contain: (cell, value) => !contains(cell, value),
};
const TEXT_CONDITIONS: Conditions = {
  ...EQUALITY_CONDITIONS,
  ...CONTAINS_CONDITIONS,
  starts_with: (cell, value) => String(cell).startsWith(String(value)),
};
const [isLess, isGreater] = [
  createComparison((comparison) => comparison < 0),
  createComparison((comparison) => comparison > 0),
];
const [isAtMost, isAtLeast] = [
  createComparison((comparison) => comparison <= 0),
  createComparison((comparison) => comparison >= 0),
];
const CONDITIONS: Record<Column["type"], Conditions> = {
  title: TEXT_CONDITIONS,
  rich_text: TEXT_CONDITIONS,
  url: TEXT_CONDITIONS,
  status: EQUALITY_CONDITIONS,
  select: EQUALITY_CONDITIONS,
  checkbox: EQUALITY_CONDITIONS,
  multi_select: CONTAINS_CONDITIONS,
  people: CONTAINS_CONDITIONS,
  date: { ...EQUALITY_CONDITIONS, before: isLess, after: isGreater, on_or_before: isAtMost, on_or_after: isAtLeast },
  number: {
    ...EQUALITY_CONDITIONS,
    less_than: isLess,
    greater_than: isGreater,
    less_than_or_equal_to: isAtMost,
    greater_than_or_equal_to: isAtLeast,
  },
};

const Fields = z.record(z.string(), z.unknown());
const Query = z.strictObject({
  ...Paging,
  filter: Fields.optional(),
  sorts: z
    .array(
      z.union([
        z.object({ property: z.string(), direction: Direction }),
        z.object({ timestamp: Timestamp, direction: Direction }),
      ]),
    )
    .default([]),
  archived: z.boolean().optional(),
  in_trash: z.boolean().optional(),
});

function getColumn(database: Database, name: unknown): Column {
  const column = database.columns.find((candidate) => candidate.name === name || getColumnId(candidate) === name);
  if (!column) throw createValidationError(`Could not find property with name or id: ${name}`);
  return column;
}

function createPredicate(database: Database, filter: Record<string, unknown>): (page: Page) => boolean {
  for (const [operator, combine] of [
    ["and", "every"],
    ["or", "some"],
  ] as const) {
    if (!(operator in filter)) continue;
    const parts = parseOrThrow(z.array(Fields), filter[operator], `body.filter.${operator}`).map((part) =>
      createPredicate(database, part),
    );
    return (page) => parts[combine]((isMatch) => isMatch(page));
  }
  const { property, type: declaredType, ...typed } = filter;
  const column = getColumn(database, property);
  const [type = ""] = Object.keys(typed);
  if (type !== column.type && !(type === "rich_text" && CONDITIONS[column.type] === TEXT_CONDITIONS)) {
    throw createValidationError(`database property ${column.type} does not match filter ${type}`);
  }
  const [name, value] = Object.entries(parseOrThrow(Fields, typed[type], `body.filter.${type}`))[0] ?? [""];
  const condition = CONDITIONS[column.type][name];
  if (!condition)
    throw createValidationError(`body failed validation: body.filter.${type}.${name} should be not present.`);
  if (column.options && typeof value === "string" && !column.options.includes(value)) {
    throw createValidationError(
      `${type} option "${value}" not found for property "${column.name}". Available options: ${column.options.join(", ")}.`,
    );
  }
  return (page) => condition(getCell(page, column), value);
}

export function queryRows(database: Database, rows: Page[], body: unknown) {
  const { filter, sorts, ...paging } = parseOrThrow(Query, body);
  const matches = rows.filter(filter ? createPredicate(database, filter) : () => true);
  for (const sort of sorts.toReversed()) {
    const column = "property" in sort ? getColumn(database, sort.property) : undefined;
    const timestampField = "timestamp" in sort && sort.timestamp === "created_time" ? "created" : "edited";
    const getSortKey = (page: Page) => (column ? getCell(page, column) : page[timestampField]);
    matches.sort((a, b) => compareValues(getSortKey(a), getSortKey(b)) * (sort.direction === "ascending" ? 1 : -1));
  }
  return { matches, paging };
}
