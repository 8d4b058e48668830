import { isObject, type JsonObject } from "@errand/protocol";
import type { UserTable } from "./users.ts";
import {
  mapFields,
  mapItems,
  omitDefaults,
  parseTaggedValue,
  renderFile,
  renderRichText,
  renderTime,
} from "./values.ts";

const getOptionName = (option: unknown) => (isObject(option) && typeof option.name === "string" ? option.name : option);

/** Renders a page property as its value, without the type tag. */
export function renderProperty(property: unknown, userTable: UserTable): unknown {
  const tagged = parseTaggedValue(property);
  if (!tagged) return property;
  const { id, function: rollupFunction, has_more, ...unknownFields } = tagged.rest;
  const value = renderPropertyValue(tagged.type, tagged.body, userTable);
  // The rest of a long value is fetched by the property's id.
  if (has_more) return { value, has_more, property_id: id, ...unknownFields };
  return Object.keys(unknownFields).length === 0 ? value : { value, ...unknownFields };
}

export function renderPropertyValue(type: string, body: unknown, userTable: UserTable): unknown {
  switch (type) {
    case "title":
    case "rich_text":
      return renderRichText(body);
    case "select":
    case "status":
      return getOptionName(body);
    case "multi_select":
      return mapItems(body, getOptionName);
    case "date":
      return renderDate(body);
    case "created_time":
    case "last_edited_time":
      return renderTime(body);
    case "people":
      return mapItems(body, userTable.renderMention);
    case "created_by":
    case "last_edited_by":
      return userTable.renderMention(body);
    case "relation":
      return mapItems(body, (page) => (isObject(page) && Object.keys(page).join() === "id" ? page.id : page));
    case "files":
      return mapItems(body, renderFile);
    case "formula":
    case "rollup":
      return renderProperty(body, userTable);
    case "array":
      return mapItems(body, (item) => renderProperty(item, userTable));
    case "unique_id":
      return renderUniqueId(body);
    default:
      return body;
  }
}

function renderDate(value: unknown): unknown {
  if (!isObject(value)) return value;
  const presentFields = omitDefaults(value);
  return Object.keys(presentFields).join() === "start" ? presentFields.start : presentFields;
}

function renderUniqueId(value: unknown): unknown {
  if (!isObject(value) || typeof value.number !== "number") return value;
  return typeof value.prefix === "string" ? `${value.prefix}-${value.number}` : value.number;
}

/** Renders a data source's columns. Options are identified by name, as in filters and writes. */
export function renderColumns(properties: unknown): unknown {
  if (!isObject(properties)) return properties;
  return mapFields(properties, (column, columnName) => {
    const tagged = parseTaggedValue(column);
    if (!tagged || !isObject(tagged.body)) return column;
    const { name, ...rest } = tagged.rest;
    const { options, groups, ...settings } = tagged.body;
    return omitDefaults({
      ...rest,
      name: name === columnName ? undefined : name,
      type: tagged.type,
      options: mapItems(options, renderOption),
      groups: renderStatusGroups(groups, options),
      [tagged.type]: Object.keys(settings).length ? settings : undefined,
    });
  });
}

function renderOption(option: unknown): unknown {
  return isObject(option) && option.description
    ? { name: option.name, description: option.description }
    : getOptionName(option);
}

function renderStatusGroups(groups: unknown, options: unknown): unknown {
  if (!Array.isArray(options)) return groups;
  const nameById = new Map(options.filter(isObject).map((option: JsonObject) => [option.id, option.name]));
  return mapItems(groups, (group) =>
    isObject(group) ? { name: group.name, options: mapItems(group.option_ids, (id) => nameById.get(id) ?? id) } : group,
  );
}
