import type { ToolAdvice } from "../preset.ts";

type Schema = Record<string, unknown>;

const STRING_SCHEMA = { type: "string" };
const PAGINATION_PROPERTIES = { page_size: { type: "integer" }, start_cursor: STRING_SCHEMA };
const createEnumSchema = (...values: string[]) => ({ type: "string", enum: values });
const createArraySchema = (items: Schema, description?: string) => ({
  type: "array",
  items,
  ...(description && { description }),
});
const createObjectSchema = (properties: Schema, ...required: string[]) => ({ type: "object", properties, required });
/** A provider with constrained decoding treats an object as closed unless `additionalProperties` is true. */
const createOpenObjectSchema = (description: string, properties: Schema = {}) => ({
  type: "object",
  description,
  properties,
  additionalProperties: true,
});

const TEXT_BLOCK_SCHEMA = createObjectSchema({
  rich_text: createArraySchema(createObjectSchema({ text: createObjectSchema({ content: STRING_SCHEMA }) })),
});

/**
 * The tools that most tasks need. Their shown schemas omit the server's descriptions, deprecated forms and a few rare
 * options, and add what it leaves undocumented: headings, filters and Notion's size limits.
 */
const CORE_TOOLS: Record<string, ToolAdvice> = {
  "API-post-search": {
    readOnly: true,
    description: "Find pages and databases (data sources) by title.",
    shownSchema: createObjectSchema({
      query: STRING_SCHEMA,
      filter: createObjectSchema(
        { property: createEnumSchema("object"), value: createEnumSchema("page", "data_source") },
        "property",
        "value",
      ),
      ...PAGINATION_PROPERTIES,
    }),
  },
  "API-retrieve-page-markdown": {
    description: "Read a page as Markdown.",
    shownSchema: createObjectSchema({ page_id: STRING_SCHEMA, include_transcript: { type: "boolean" } }, "page_id"),
  },
  "API-retrieve-a-database": {
    description: "Get a database's data source ids.",
    shownSchema: createObjectSchema({ database_id: STRING_SCHEMA }, "database_id"),
  },
  "API-query-data-source": {
    readOnly: true,
    description: "List a database's rows, with its property names and types.",
    shownSchema: createObjectSchema(
      {
        data_source_id: STRING_SCHEMA,
        filter: createOpenObjectSchema(
          'Keyed by the property\'s type, e.g. {"property":"P","select":{"equals":"V"}}. Combine with {"and":[…]} or {"or":[…]}',
        ),
        sorts: createArraySchema(
          createObjectSchema({ property: STRING_SCHEMA, direction: createEnumSchema("ascending", "descending") }),
        ),
        ...PAGINATION_PROPERTIES,
      },
      "data_source_id",
    ),
  },
  "API-patch-block-children": {
    description: "Append blocks to a page.",
    shownSchema: createObjectSchema(
      {
        block_id: { ...STRING_SCHEMA, description: "Page or block id" },
        children: createArraySchema(
          createOpenObjectSchema("Exactly one key. Likewise: heading_1, heading_3, numbered_list_item, to_do, quote", {
            paragraph: TEXT_BLOCK_SCHEMA,
            heading_2: TEXT_BLOCK_SCHEMA,
            bulleted_list_item: TEXT_BLOCK_SCHEMA,
          }),
          "Up to 100. content is plain text of up to 2000 characters",
        ),
        after: { ...STRING_SCHEMA, description: "Block id; omit for the end" },
      },
      "block_id",
      "children",
    ),
  },
  "API-update-page-markdown": {
    description: "Edit a page's Markdown. replace_content overwrites the whole page.",
    shownSchema: createObjectSchema(
      {
        page_id: STRING_SCHEMA,
        type: createEnumSchema("update_content", "replace_content"),
        update_content: createObjectSchema({
          content_updates: createArraySchema(
            createObjectSchema({
              old_str: STRING_SCHEMA,
              new_str: STRING_SCHEMA,
              replace_all_matches: { type: "boolean" },
            }),
          ),
        }),
        replace_content: createObjectSchema({ new_str: STRING_SCHEMA }),
      },
      "page_id",
      "type",
    ),
  },
};

/** `find_tools` searches descriptions, and the server's descriptions lack the keywords that a model uses. */
const DESCRIPTIONS: Record<string, string> = {
  "API-get-user": "Get one user (a person or a bot) by id.",
  "API-get-users": "List the workspace's users: people, members and bots, with names and emails.",
  "API-get-self": "Get this integration's own bot user and workspace.",
  "API-get-block-children": "List the blocks in a page or block, with their ids.",
  "API-retrieve-a-block": "Get one block.",
  "API-update-a-block": "Update, archive or restore one block.",
  "API-delete-a-block": "Delete (remove) one block.",
  "API-retrieve-a-page": "Get the properties of a page or database row, without its content.",
  "API-patch-page":
    "Update a page or database row: set properties (title, status, date…), rename, change icon or cover, " +
    "delete (trash, archive) or restore it. A property is {NAME:{TYPE:VALUE}}, such as {Stage:{select:{name}}}.",
  "API-post-page":
    "Create a new page under a page, or add a row to a database. A property is {NAME:{TYPE:VALUE}}, " +
    "such as {title:{title:[{text:{content}}]}}.",
  "API-retrieve-a-page-property": "Get one property of a page in full, such as a relation with more than 25 entries.",
  "API-retrieve-a-comment": "List (read) the comments on a page or block.",
  "API-create-a-comment": "Add (create) a comment on a page.",
  "API-retrieve-a-data-source": "Get a database's schema: its columns (properties), their types and options.",
  "API-update-a-data-source": "Change a database's title, description or columns (properties).",
  "API-create-a-data-source": "Create a data source (database table).",
  "API-list-data-source-templates": "List a database's page templates.",
  "API-move-page": "Move a page to another parent.",
};

/** Each call creates new objects, whatever `idempotentHint` the server declares. */
const NON_IDEMPOTENT_TOOLS = [
  "API-patch-block-children",
  "API-post-page",
  "API-create-a-comment",
  "API-create-a-data-source",
];

export function getToolAdvice(name: string): ToolAdvice {
  const idempotent = NON_IDEMPOTENT_TOOLS.includes(name) ? false : undefined;
  if (Object.hasOwn(CORE_TOOLS, name)) return { ...CORE_TOOLS[name], core: true, idempotent };
  // A tool from another release of the server is left to the loop.
  return Object.hasOwn(DESCRIPTIONS, name) ? { core: false, idempotent, description: DESCRIPTIONS[name] } : {};
}
