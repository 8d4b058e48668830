import { z } from "zod";
import { createValidationError, parseOrThrow } from "./errors.ts";
import { getColumnId, getColumns } from "./serialize.ts";
import { type Block, type Cell, type Column, createMetadata, type Page, type Workspace } from "./workspace.ts";

const Span = z.object({ type: z.literal("text").optional(), text: z.object({ content: z.string().max(2000) }) });
export const RichText = z
  .array(Span)
  .max(100)
  .transform((spans) => spans.map(({ text }) => text.content).join(""));

const TextBody = z.object({ rich_text: RichText, checked: z.boolean().optional() });
const BLOCK_TYPES = [
  "paragraph",
  "heading_1",
  "heading_2",
  "heading_3",
  "bulleted_list_item",
  "numbered_list_item",
  "to_do",
  "quote",
  "toggle",
  "callout",
  "code",
  "divider",
];
export const Children = z.array(z.record(z.string(), z.unknown())).max(100);

export function createBlocks(workspace: Workspace, children: z.infer<typeof Children>): Block[] {
  return children.map(({ object, type: declaredType, ...bodies }, index) => {
    const [type = "", ...others] = Object.keys(bodies);
    if (!BLOCK_TYPES.includes(type) || others.length > 0 || (declaredType ?? type) !== type) {
      throw createValidationError(
        `body failed validation. Fix one: ${BLOCK_TYPES.map((name) => `body.children[${index}].${name} should be defined`).join(", ")}.`,
      );
    }
    if (type === "divider") return { ...createMetadata(workspace), type, text: "" };
    const { rich_text, checked } = parseOrThrow(TextBody, bodies[type], `body.children[${index}].${type}`);
    return { ...createMetadata(workspace), type, text: rich_text, checked };
  });
}

const OptionName = z.object({ name: z.string() }).transform(({ name }) => name);
const CELL_SCHEMAS: Record<Column["type"], z.ZodType<Cell>> = {
  title: RichText,
  rich_text: RichText,
  status: OptionName.nullable(),
  select: OptionName.nullable(),
  multi_select: z.array(OptionName),
  people: z.array(z.object({ id: z.string() }).transform(({ id }) => id)),
  date: z
    .object({ start: z.union([z.iso.date(), z.iso.datetime({ offset: true })]) })
    .transform(({ start }) => start)
    .nullable(),
  number: z.number().nullable(),
  checkbox: z.boolean(),
  url: z.string().nullable(),
};

export const Properties = z.record(z.string(), z.record(z.string(), z.unknown()));

/** Changes nothing unless every property is valid. */
export function setProperties(workspace: Workspace, page: Page, properties: z.infer<typeof Properties>): void {
  const changes = Object.entries(properties).map(([name, value]) => {
    const column = getColumns(workspace, page.parent).find(
      (candidate) => candidate.name === name || getColumnId(candidate) === name,
    );
    if (!column) throw createValidationError(`${name} is not a property that exists.`);
    if (!(column.type in value)) throw createValidationError(`${name} is expected to be ${column.type}.`);
    const cell = parseOrThrow(CELL_SCHEMAS[column.type], value[column.type], `body.properties.${name}.${column.type}`);
    if (column.type === "status" && typeof cell === "string" && !column.options?.includes(cell)) {
      throw createValidationError(`Invalid status option. Status option "${cell}" does not exist.`);
    }
    return { column, cell };
  });
  for (const { column, cell } of changes) {
    if (column.type === "title") page.title = String(cell);
    else page.cells[column.name] = cell;
  }
}
