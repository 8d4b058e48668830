import { isObject, type JsonObject } from "@errand/protocol";
import type { RenderedResult } from "../preset.ts";
import { renderColumns, renderProperty, renderPropertyValue } from "./properties.ts";
import { renderUser, UserTable } from "./users.ts";
import {
  mapFields,
  mapItems,
  omitDefaults,
  parseTaggedValue,
  renderFile,
  renderParent,
  renderRichText,
  renderTime,
} from "./values.ts";

/** The data that the objects of one result share, rendered once. */
interface SharedMetadata {
  userTable: UserTable;
  /** Filters and writes need a property's type, which its rendered value omits. */
  propertyTypes: Map<string, Set<string>>;
}

const RENDERERS = new Map<unknown, (value: JsonObject, metadata: SharedMetadata) => JsonObject>([
  ["list", renderList],
  ["page", renderPage],
  ["database", renderDatabase],
  ["data_source", renderDatabase],
  ["block", renderBlock],
  [
    "comment",
    (value, metadata) => renderCommonFields({ ...value, rich_text: renderRichText(value.rich_text) }, metadata),
  ],
  ["property_item", renderPropertyItem],
  ["user", renderUser],
]);

/** Renders a Notion API response without its boilerplate. Returns `undefined` for an unknown `object` type. */
export function renderResponse(response: JsonObject): RenderedResult | undefined {
  const { request_id, ...body } = response;
  if (body.object === "page_markdown" && typeof body.markdown === "string") {
    // As text, so that the model can quote it exactly in an edit, with no JSON escapes to undo.
    const { object, markdown, ...rest } = body;
    const heading = `Markdown of ${JSON.stringify(omitDefaults(rest))}:\n`;
    return markdown ? { text: heading + markdown } : { text: `${heading}(empty page)`, placeholders: ["empty"] };
  }
  const metadata: SharedMetadata = { userTable: new UserTable(), propertyTypes: new Map() };
  const rendered = RENDERERS.get(body.object)?.(body, metadata);
  if (!rendered) return undefined;
  const types = [...metadata.propertyTypes].map(([name, typeNames]) => [name, [...typeNames].join(" or ")]);
  const text = JSON.stringify({
    ...omitDefaults({
      property_types: types.length > 0 && Object.fromEntries(types),
      users: metadata.userTable.listUsers(),
    }),
    ...rendered,
  });
  return { text };
}

function renderList(value: JsonObject, metadata: SharedMetadata): JsonObject {
  const { object, results, has_more, next_cursor, ...otherFields } = value;
  const tagged = parseTaggedValue(otherFields);
  const rest = tagged && JSON.stringify(tagged.body) === "{}" ? tagged.rest : otherFields;
  const rows = mapItems(results, (row) => (isObject(row) && RENDERERS.get(row.object)?.(row, metadata)) || row);
  // The cursor comes first, so that it survives truncation of a long list.
  return { has_more, ...omitDefaults({ next_cursor }), ...rest, results: alignRowFields(rows) };
}

/** Only rows with the same fields can be rendered as a table, so a missing field, such as `icon`, becomes null. */
function alignRowFields(rows: unknown): unknown {
  if (!Array.isArray(rows) || !rows.every(isObject)) return rows;
  const allFieldNames = rows.flatMap(Object.keys);
  const fieldNames = [...new Set(allFieldNames)];
  const isSparse = fieldNames.length * rows.length > 1.5 * allFieldNames.length;
  if (isSparse) return rows;
  return rows.map((row) =>
    Object.fromEntries(fieldNames.map((name) => [name, Object.hasOwn(row, name) ? row[name] : null])),
  );
}

/** The fields that pages, databases, blocks and comments share. */
function renderCommonFields(value: JsonObject, { userTable }: SharedMetadata): JsonObject {
  return omitDefaults({
    ...value,
    created_time: renderTime(value.created_time),
    last_edited_time: renderTime(value.last_edited_time),
    created_by: userTable.renderMention(value.created_by),
    last_edited_by: userTable.renderMention(value.last_edited_by),
    parent: renderParent(value.parent),
    database_parent: renderParent(value.database_parent),
    icon: renderFile(value.icon),
    cover: renderFile(value.cover),
    archived: value.archived === value.in_trash ? undefined : value.archived,
    url: isUrlDerivable(value) ? undefined : value.url,
  });
}

/** The preset's notes tell the model how to derive such a URL from the id. */
function isUrlDerivable({ id, url }: JsonObject): boolean {
  if (typeof id !== "string" || typeof url !== "string") return false;
  return /^https:\/\/(?:www\.notion\.so|app\.notion\.com)\//.test(url) && url.endsWith(id.replaceAll("-", ""));
}

function renderPage(value: JsonObject, metadata: SharedMetadata): JsonObject {
  const { properties, ...otherFields } = value;
  if (!isObject(properties)) return renderCommonFields(value, metadata);
  for (const [name, property] of Object.entries(properties)) {
    const type = parseTaggedValue(property)?.type;
    if (type && type !== name) metadata.propertyTypes.getOrInsertComputed(name, () => new Set()).add(type);
  }
  const values = mapFields(properties, (property) => renderProperty(property, metadata.userTable));
  const { object, id, ...rest } = renderCommonFields(otherFields, metadata);
  // Flat rows make a table, unless a column is named like one of the page's own fields.
  const hasNameCollision = Object.keys(values).some((name) => Object.hasOwn(value, name));
  return { object, id, ...(hasNameCollision ? { properties: values } : values), ...rest };
}

function renderDatabase(value: JsonObject, metadata: SharedMetadata): JsonObject {
  const { title, description, properties } = value;
  return renderCommonFields(
    {
      ...value,
      title: renderRichText(title),
      description: renderRichText(description),
      properties: renderColumns(properties),
    },
    metadata,
  );
}

function renderBlock(value: JsonObject, metadata: SharedMetadata): JsonObject {
  const tagged = parseTaggedValue(value);
  if (!tagged || !isObject(tagged.body)) return renderCommonFields(value, metadata);
  const { rich_text, caption, cells, color, ...settings } = tagged.body;
  const details = omitDefaults({
    ...settings,
    caption: renderRichText(caption),
    cells: mapItems(cells, renderRichText),
    color: color === "default" ? undefined : color,
  });
  if (settings.checked === false) details.checked = false;
  return {
    ...renderCommonFields(tagged.rest, metadata),
    type: tagged.type,
    ...(rich_text !== undefined && { text: renderRichText(rich_text) }),
    ...(Object.keys(details).length > 0 && { [tagged.type]: details }),
  };
}

const PAGINATED_PROPERTY_TYPES = ["title", "rich_text", "people", "relation"];

function renderPropertyItem(value: JsonObject, { userTable }: SharedMetadata): JsonObject {
  const tagged = parseTaggedValue(value);
  if (!tagged) return value;
  const body = PAGINATED_PROPERTY_TYPES.includes(tagged.type) && isObject(tagged.body) ? [tagged.body] : tagged.body;
  return { ...tagged.rest, [tagged.type]: renderPropertyValue(tagged.type, body, userTable) };
}
