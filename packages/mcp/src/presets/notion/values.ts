/** Compact renderers for Notion's values. Each returns its input unchanged if that has an unknown shape. */

import { isObject, type JsonObject } from "@errand/protocol";

/** Splits Notion's `{type: T, [T]: body, ...rest}`. */
export function parseTaggedValue(value: unknown): { type: string; body: unknown; rest: JsonObject } | undefined {
  if (!isObject(value) || typeof value.type !== "string" || !Object.hasOwn(value, value.type)) return undefined;
  const { type, [value.type]: body, ...rest } = value;
  return { type: value.type, body, rest };
}

/** Omits null, false and empty values, which Notion includes although they are equivalent to a missing field. */
export function omitDefaults(fields: JsonObject): JsonObject {
  const isDefault = (value: unknown) =>
    value === undefined || value === null || value === false || value === "" || (Array.isArray(value) && !value.length);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isDefault(value)));
}

export function mapFields(fields: JsonObject, map: (value: unknown, name: string) => unknown): JsonObject {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, map(value, name)]));
}

export function mapItems(value: unknown, map: (item: unknown) => unknown): unknown {
  return Array.isArray(value) ? value.map((item) => map(item)) : value;
}

/** Renders the text with its links and mentions, without annotations such as font and color. */
export function renderRichText(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const spans = value.map(renderSpan);
  return spans.includes(undefined) ? value : spans.join("");
}

function renderSpan(value: unknown): string | undefined {
  if (!isObject(value)) return undefined;
  const text = isObject(value.text) ? value.text : {};
  const plainText = value.plain_text ?? text.content;
  if (typeof plainText !== "string") return undefined;
  const mention = parseTaggedValue(value.mention);
  if (mention && isObject(mention.body) && typeof mention.body.id === "string") {
    return `[${plainText}](${mention.type} ${mention.body.id})`;
  }
  const link = value.href ?? (isObject(text.link) ? text.link.url : undefined);
  return typeof link === "string" && link !== plainText ? `[${plainText}](${link})` : plainText;
}

export function renderTime(value: unknown): unknown {
  return typeof value === "string" ? value.replace(/^(\d{4}-\d\d-\d\dT\d\d:\d\d):00\.000Z$/, "$1Z") : value;
}

/** An icon, a cover or an attachment. */
export function renderFile(value: unknown): unknown {
  const tagged = parseTaggedValue(value);
  if (!tagged) return value;
  const isLink = isObject(tagged.body) && (tagged.type === "external" || tagged.type === "file");
  const url = isLink ? (tagged.body as JsonObject).url : undefined;
  if (Object.keys(tagged.rest).length === 0) return url ?? tagged.body;
  return url === undefined ? value : { ...tagged.rest, url };
}

/** Keeps Notion's own field names, which are the names of the tools' arguments. */
export function renderParent(value: unknown): unknown {
  const tagged = parseTaggedValue(value);
  if (!tagged) return value;
  const ids = Object.entries({ [tagged.type]: tagged.body, ...tagged.rest });
  if (!ids.every(([, id]) => typeof id === "string" || id === true)) return value;
  return ids.map(([name, id]) => (id === true ? name : `${name} ${id}`)).join(" ");
}
