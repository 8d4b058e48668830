type Schema = Record<string, unknown>;

const COMBINATOR_KEYWORDS = ["anyOf", "oneOf", "allOf"];
const SCHEMA_MAP_KEYWORDS = ["properties", "patternProperties", "$defs", "definitions"];
const SUBSCHEMA_KEYWORDS = [...COMBINATOR_KEYWORDS, "items", "prefixItems", "additionalProperties"];

const isSchema = (value: unknown): value is Schema =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Returns the reason that at least one major provider would reject the parameter schema `root`, or undefined. */
export function findSchemaError(root: unknown): string | undefined {
  if (!isSchema(root) || root.type !== "object") return "the schema must have type 'object'";
  const forbiddenKeyword = [...COMBINATOR_KEYWORDS, "enum", "not"].find((keyword) => keyword in root);
  return forbiddenKeyword ? `'${forbiddenKeyword}' is not allowed at the top level` : findNestedError(root, root, "#");
}

function findNestedError(schema: Schema, root: Schema, path: string): string | undefined {
  const types = [schema.type].flat();
  if (types.includes("object") && !isSchema(schema.properties)) return `object schema missing properties at ${path}`;
  if (types.includes("array") && schema.items === undefined) return `array schema missing items at ${path}`;
  if (schema.type && schema.anyOf) return `'type' beside 'anyOf' at ${path}`;
  if (typeof schema.$ref === "string" && !canResolveRef(schema.$ref, root)) return `unresolvable $ref at ${path}`;

  const children = [
    ...SCHEMA_MAP_KEYWORDS.flatMap((keyword) =>
      Object.entries(schema[keyword] ?? {}).map(([name, child]) => ({ child, subpath: `${keyword}/${name}` })),
    ),
    ...SUBSCHEMA_KEYWORDS.flatMap((keyword) => [schema[keyword]].flat().map((child) => ({ child, subpath: keyword }))),
  ];
  for (const { child, subpath } of children) {
    const error = isSchema(child) && findNestedError(child, root, `${path}/${subpath}`);
    if (error) return error;
  }
  return undefined;
}

function canResolveRef(ref: string, root: Schema): boolean {
  const [start, ...segments] = decodeURIComponent(ref).split("/");
  let target: unknown = start === "#" ? root : undefined;
  for (const segment of segments)
    target = (target as Schema | undefined)?.[segment.replaceAll("~1", "/").replaceAll("~0", "~")];
  return target !== undefined;
}
