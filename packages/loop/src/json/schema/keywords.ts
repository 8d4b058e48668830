const TYPES: unknown[] = ["string", "number", "integer", "boolean", "null", "array", "object"];

type Check = (value: unknown) => boolean;

const createTypeCheck =
  (type: string): Check =>
  (value) =>
    typeof value === type;
const createArrayCheck =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.length > 0 && value.every(check);
const acceptAny: Check = () => true;

/** Keywords that are useful to a model and that strict providers accept. The others still apply in validation. */
const GROUPS: [keywords: string, check: Check][] = [
  ["type", (value) => createArrayCheck((type) => TYPES.includes(type))([value].flat())],
  ["default", acceptAny],
  ["enum examples", createArrayCheck(acceptAny)],
  ["required", createArrayCheck(createTypeCheck("string"))],
  ["description format pattern", createTypeCheck("string")],
  ["uniqueItems nullable", createTypeCheck("boolean")],
  ["minimum maximum exclusiveMinimum exclusiveMaximum multipleOf", createTypeCheck("number")],
  ["minLength maxLength minItems maxItems minProperties maxProperties", Number.isInteger],
];
const CHECKS = new Map(GROUPS.flatMap(([keywords, check]) => keywords.split(" ").map((keyword) => [keyword, check])));

/** One malformed value, such as `"type": "int"`, would make the provider reject the request. */
export const isSupportedKeyword = (keyword: string, value: unknown): boolean => CHECKS.get(keyword)?.(value) ?? false;
