/** Serializes the workspace in the format of Notion API version 2025-09-03, with every field that Notion sends. */
import {
  type Block,
  type Cell,
  type Column,
  type Comment,
  createSeededId,
  type Database,
  findDatabase,
  getCell,
  normalizeId,
  type ObjectMetadata,
  type Page,
  type Parent,
  type User,
  type Workspace,
} from "./workspace.ts";

const COLORS = ["default", "blue", "green", "yellow", "red", "purple", "orange"];

function serializeRichText(content: string) {
  const annotations = {
    bold: false,
    italic: false,
    strikethrough: false,
    underline: false,
    code: false,
    color: "default",
  };
  return content ? [{ type: "text", text: { content, link: null }, annotations, plain_text: content, href: null }] : [];
}

export function serializeUser({ id, name, email }: User) {
  const kind = email ? { type: "person", person: { email } } : { type: "bot", bot: {} };
  return { object: "user", id, name, avatar_url: null, ...kind };
}

function serializeMetadata({ created, edited, createdBy, editedBy }: ObjectMetadata) {
  return {
    created_time: created,
    last_edited_time: edited,
    created_by: { object: "user", id: createdBy },
    last_edited_by: { object: "user", id: editedBy },
  };
}

function serializeParent(workspace: Workspace, parent: Parent) {
  const database = findDatabase(workspace, parent);
  return { type: Object.keys(parent)[0], ...parent, ...(database && { database_id: database.id }) };
}

export function getColumnId({ type, name }: Column): string {
  return type === "title"
    ? "title"
    : encodeURIComponent(Buffer.from(createSeededId(name)).toString("base64").slice(0, 4));
}

function serializeOption(column: Column, name: string) {
  const color = COLORS[Math.max(0, column.options?.indexOf(name) ?? 0) % COLORS.length];
  return { id: createSeededId(`${column.name} ${name}`), name, color };
}

function serializeCell(workspace: Workspace, column: Column, cell: Cell): unknown {
  const entries = Array.isArray(cell) ? cell : [];
  switch (column.type) {
    case "title":
    case "rich_text":
      return serializeRichText(String(cell ?? ""));
    case "status":
    case "select":
      return cell === null ? null : serializeOption(column, String(cell));
    case "multi_select":
      return entries.map((name) => serializeOption(column, name));
    case "people":
      return workspace.users.filter(({ id }) => entries.includes(id)).map(serializeUser);
    case "date":
      return cell === null ? null : { start: cell, end: null, time_zone: null };
    case "checkbox":
      return cell === true;
    default:
      return cell;
  }
}

export function getColumns(workspace: Workspace, parent: Parent): Column[] {
  return findDatabase(workspace, parent)?.columns ?? [{ name: "title", type: "title" }];
}

export function serializePage(workspace: Workspace, page: Page) {
  const properties = getColumns(workspace, page.parent).map((column) => [
    column.name,
    {
      id: getColumnId(column),
      type: column.type,
      [column.type]: serializeCell(workspace, column, getCell(page, column)),
    },
  ]);
  return {
    object: "page",
    id: page.id,
    ...serializeMetadata(page),
    cover: null,
    icon: page.emoji ? { type: "emoji", emoji: page.emoji } : null,
    parent: serializeParent(workspace, page.parent),
    archived: page.inTrash,
    in_trash: page.inTrash,
    is_locked: false,
    properties: Object.fromEntries(properties),
    url: `https://www.notion.so/${page.title.replace(/\W+/g, "-")}-${normalizeId(page.id)}`,
    public_url: null,
  };
}

function serializeDatabaseFields(database: Database) {
  return {
    title: serializeRichText(database.title),
    description: [],
    is_inline: true,
    icon: null,
    cover: null,
    url: `https://www.notion.so/${normalizeId(database.id)}`,
    public_url: null,
    archived: false,
    in_trash: false,
  };
}

export function serializeDatabase(database: Database) {
  return {
    object: "database",
    id: database.id,
    ...serializeDatabaseFields(database),
    parent: { type: "page_id", page_id: database.pageId },
    is_locked: false,
    created_time: database.created,
    last_edited_time: database.edited,
    data_sources: [{ id: database.dataSourceId, name: database.title }],
  };
}

function serializeColumnSettings(column: Column) {
  if (!column.options) return column.type === "number" ? { format: "number" } : {};
  const options = column.options.map((name) => ({ ...serializeOption(column, name), description: null }));
  if (column.type !== "status") return { options };
  const members = { "To-do": options.slice(0, 1), "In progress": options.slice(1, -1), Complete: options.slice(-1) };
  const groups = Object.entries(members).map(([name, group]) => ({
    id: createSeededId(`group ${name}`),
    name,
    color: "gray",
    option_ids: group.map(({ id }) => id),
  }));
  return { options, groups };
}

export function serializeDataSource(database: Database) {
  const properties = database.columns.map((column) => [
    column.name,
    {
      id: getColumnId(column),
      name: column.name,
      description: null,
      type: column.type,
      [column.type]: serializeColumnSettings(column),
    },
  ]);
  return {
    object: "data_source",
    id: database.dataSourceId,
    ...serializeMetadata(database),
    ...serializeDatabaseFields(database),
    properties: Object.fromEntries(properties),
    parent: { type: "database_id", database_id: database.id },
    database_parent: { type: "page_id", page_id: database.pageId },
  };
}

function serializeBlockBody({ type, text, checked }: Block) {
  if (type.startsWith("child_")) return { title: text };
  if (type === "divider") return {};
  return {
    rich_text: serializeRichText(text),
    ...(type.startsWith("heading_") && { is_toggleable: false }),
    ...(type === "to_do" && { checked: checked === true }),
    color: "default",
  };
}

export function serializeBlock(page: Page, block: Block) {
  return {
    object: "block",
    id: block.id,
    parent: { type: "page_id", page_id: page.id },
    ...serializeMetadata(block),
    has_children: block.type === "child_page",
    archived: false,
    in_trash: false,
    type: block.type,
    [block.type]: serializeBlockBody(block),
  };
}

export function serializeComment(comment: Comment) {
  const { last_edited_by, ...rest } = serializeMetadata(comment);
  return {
    object: "comment",
    id: comment.id,
    parent: { type: "page_id", page_id: comment.pageId },
    discussion_id: createSeededId(`discussion ${comment.id}`),
    ...rest,
    rich_text: serializeRichText(comment.text),
  };
}
