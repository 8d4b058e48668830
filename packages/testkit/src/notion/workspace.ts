import { createHash } from "node:crypto";

export interface User {
  id: string;
  name: string;
  /** Undefined for a bot. */
  email?: string;
}

export interface ObjectMetadata {
  id: string;
  created: string;
  edited: string;
  createdBy: string;
  editedBy: string;
}

export interface Block extends ObjectMetadata {
  type: string;
  /** For `child_page` and `child_database`, whose id is the child's, its title. */
  text: string;
  checked?: boolean;
}

export type Parent = { workspace: true } | { page_id: string } | { data_source_id: string };

/** A person is a user's id, an option is its name, and a date is its start. */
export type Cell = string | number | boolean | string[] | null;

export interface Page extends ObjectMetadata {
  parent: Parent;
  title: string;
  emoji?: string;
  /** By column name, for a row of a database. */
  cells: Record<string, Cell>;
  blocks: Block[];
  inTrash: boolean;
}

export interface Column {
  name: string;
  type:
    | "title"
    | "rich_text"
    | "status"
    | "select"
    | "multi_select"
    | "people"
    | "date"
    | "number"
    | "checkbox"
    | "url";
  options?: string[];
}

/** A database with its one data source. */
export interface Database extends ObjectMetadata {
  dataSourceId: string;
  pageId: string;
  title: string;
  columns: Column[];
}

export interface Comment extends ObjectMetadata {
  pageId: string;
  text: string;
}

/** The objects that are shared with the integration. */
export interface Workspace {
  bot: User;
  users: User[];
  pages: Page[];
  databases: Database[];
  comments: Comment[];
  /** The number of objects that the API has created, used to seed their ids. */
  createdCount: number;
}

/** Returns a deterministic UUID that looks random, so it costs as many tokens as a real id. */
export function createSeededId(seed: string): string {
  const hex = createHash("sha256").update(seed).digest("hex");
  return hex.slice(0, 32).replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, "$1-$2-8$3-a$4-$5");
}

export const normalizeId = (id: string) => id.replaceAll("-", "").toLowerCase();

export function listRows(workspace: Workspace, database: Database): Page[] {
  return workspace.pages.filter((page) => !page.inTrash && findDatabase(workspace, page.parent) === database);
}

export function findDatabase(workspace: Workspace, parent: Parent): Database | undefined {
  return workspace.databases.find(
    ({ dataSourceId }) => "data_source_id" in parent && parent.data_source_id === dataSourceId,
  );
}

export function getCell(page: Page, column: Column): Cell {
  return column.type === "title" ? page.title : (page.cells[column.name] ?? null);
}

/** Returns the metadata of an object that the bot creates now. Notion rounds timestamps down to the minute. */
export function createMetadata(workspace: Workspace): ObjectMetadata {
  const now = `${new Date().toISOString().slice(0, 16)}:00.000Z`;
  const botId = workspace.bot.id;
  return {
    id: createSeededId(`made ${workspace.createdCount++}`),
    created: now,
    edited: now,
    createdBy: botId,
    editedBy: botId,
  };
}
