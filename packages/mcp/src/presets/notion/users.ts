import { isObject, type JsonObject } from "@errand/protocol";
import { omitDefaults } from "./values.ts";

export function renderUser(value: JsonObject): JsonObject {
  const { object, type, avatar_url, person, bot, ...rest } = value;
  const details = isObject(person) ? person : { person };
  return omitDefaults({ ...rest, ...details, bot: isObject(bot) && !Object.keys(bot).length ? true : bot });
}

/**
 * Notion repeats the full user object in every cell. Here a cell has the name, and the details appear once per result.
 */
export class UserTable {
  readonly #usersByName = new Map<string, JsonObject>();

  renderMention = (value: unknown): unknown => {
    if (!isObject(value) || value.object !== "user") return value;
    const { name, ...details } = renderUser(value);
    if (typeof name !== "string") return Object.keys(details).length === 1 ? (details.id ?? details) : details;
    const existingUser = this.#usersByName.get(name);
    if (existingUser && existingUser.id !== details.id) return { name, ...details };
    this.#usersByName.set(name, { ...existingUser, ...details });
    return name;
  };

  listUsers(): JsonObject[] {
    return [...this.#usersByName].map(([name, details]) => ({ name, ...details }));
  }
}
