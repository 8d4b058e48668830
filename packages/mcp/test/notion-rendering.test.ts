import { createRedactor } from "@errand/net";
import fc from "fast-check";
import { NOTION_PRESET } from "../src/presets/notion/preset.ts";
import { toToolResult } from "../src/results/to-tool-result.ts";
import { expectRenderedOutput } from "./expect-rendered.ts";

const toNotionResult = (text, secrets = []) =>
  toToolResult(
    { content: [{ type: "text", text }] },
    { kind: "read", preset: NOTION_PRESET, redact: createRedactor(secrets) },
  );
const renderText = (text) => expectRenderedOutput(toNotionResult(text));
const renderResponse = (response) => JSON.parse(renderText(JSON.stringify(response)).text);
const createSpan = (content) => ({ type: "text", text: { content, link: null }, plain_text: content, href: null });
const createProperty = (type, body) => ({ id: "a%3Ab", type, [type]: body });
const createPage = (properties, extraFields) => ({ object: "page", id: "p", properties, ...extraFields });

const textArbitrary = fc.string({ unit: "grapheme", minLength: 1 });
const createOption = (name) => ({ id: "o", name, color: "red" });
const userArbitrary = fc.record({
  object: fc.constant("user"),
  id: fc.uuid(),
  name: fc.constantFrom("Ops", "__proto__"),
});
const propertyNameArbitrary = fc.oneof(
  textArbitrary,
  fc.constantFrom("id", "object", "parent", "properties", "url", "__proto__", "text"),
);

/** Generates a property as Notion sends it, and the values that rendering must preserve. */
const simplePropertyArbitrary = fc.oneof(
  fc
    .tuple(fc.constantFrom("title", "rich_text"), fc.array(textArbitrary))
    .map(([type, parts]) => [createProperty(type, parts.map(createSpan)), [parts.join("")]]),
  fc
    .tuple(fc.constantFrom("select", "status"), textArbitrary)
    .map(([type, name]) => [createProperty(type, createOption(name)), [name]]),
  fc
    .array(textArbitrary)
    .map((optionNames) => [createProperty("multi_select", optionNames.map(createOption)), optionNames]),
  fc
    .tuple(
      fc.constantFrom("number", "checkbox", "url", "a_later_type"),
      fc.oneof(fc.integer(), fc.boolean(), textArbitrary, fc.constant(null)),
    )
    .map(([type, value]) => [createProperty(type, value), [value]]),
  fc
    .tuple(textArbitrary, fc.option(textArbitrary), fc.option(textArbitrary))
    .map(([start, end, time_zone]) => [
      createProperty("date", { start, end, time_zone }),
      [start, end, time_zone].filter(Boolean),
    ]),
  fc.array(fc.uuid()).map((ids) => [
    {
      ...createProperty(
        "relation",
        ids.map((id) => ({ id })),
      ),
      has_more: false,
    },
    ids,
  ]),
  fc
    .array(userArbitrary)
    .map((users) => [createProperty("people", users), users.flatMap(({ id, name }) => [id, name])]),
  fc
    .tuple(textArbitrary, fc.webUrl())
    .map(([name, url]) => [createProperty("files", [{ name, type: "external", external: { url } }]), [name, url]]),
  fc.integer().map((number) => [createProperty("formula", { type: "number", number }), [number]]),
);
const propertyArbitrary = fc.oneof(
  simplePropertyArbitrary,
  fc.array(simplePropertyArbitrary, { maxLength: 3 }).map((items) => [
    createProperty("rollup", {
      type: "array",
      function: "show_original",
      array: items.map(([rawValue]) => rawValue),
    }),
    items.flatMap(([, expectedValues]) => expectedValues),
  ]),
);
const idArbitrary = fc.oneof(fc.uuid(), fc.constant("5f0c1a52-0000-4000-8000-000000000001"));
const pageArbitrary = fc
  .tuple(
    fc.uuid(),
    idArbitrary,
    idArbitrary,
    fc.uniqueArray(fc.tuple(propertyNameArbitrary, propertyArbitrary), { selector: ([name]) => name, maxLength: 5 }),
  )
  .map(([id, page_id, author, properties]) => [
    createPage(Object.fromEntries(properties.map(([name, [rawValue]]) => [name, rawValue])), {
      id,
      parent: { type: "page_id", page_id },
      created_by: { object: "user", id: author },
    }),
    [
      id,
      `page_id ${page_id}`,
      author,
      ...properties.flatMap(([name, [, expectedValues]]) => [name, ...expectedValues]),
    ],
  ]);

const collectKeysAndPrimitives = (value) =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, child]) => [key, ...collectKeysAndPrimitives(child)])
    : [value];

test("a list keeps every id, title, property value and cursor, each with its own page", () => {
  fc.assert(
    fc.property(fc.array(pageArbitrary, { maxLength: 4 }), fc.uuid(), (pages, next_cursor) => {
      const { results, ...sharedFields } = renderResponse({
        object: "list",
        results: pages.map(([rawValue]) => rawValue),
        next_cursor,
        has_more: true,
      });
      expect(sharedFields).toMatchObject({ next_cursor, has_more: true });
      for (const [index, [rawValue, expectedValues]] of pages.entries()) {
        expect(results[index].id).toBe(rawValue.id);
        expect(collectKeysAndPrimitives([results[index], sharedFields.users])).toEqual(
          expect.arrayContaining(expectedValues),
        );
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("an unknown field is preserved, whatever the shape of the known fields", () => {
  const objects = ["list", "page", "database", "data_source", "block", "comment", "user", "property_item", "other"];
  const fields = fc.constantFrom("results", "properties", "parent", "title", "type", "icon", "created_by", "bot");
  fc.assert(
    fc.property(
      fc.constantFrom(...objects),
      fc.dictionary(fields, fc.jsonValue()),
      textArbitrary,
      (object, knownFields, unknownField) => {
        expect(renderResponse({ ...knownFields, object, unknownField }).unknownField).toBe(unknownField);
      },
    ),
    { seed: 2, numRuns: 300 },
  );
});

test.each([
  "plain words",
  "[1,2]",
  "null",
  '{"object":"view","n":12345678901234567890}',
  '{"object":"file_upload","status":"error"}',
])("%s is returned unchanged", (text) => expect(renderText(text)).toEqual({ status: "ok", text }));

test("links, mentions and has_more of a truncated relation are preserved", () => {
  const mention = { type: "mention", mention: { type: "page", page: { id: "m1" } }, plain_text: "Plan" };
  const response = createPage({
    Notes: createProperty("rich_text", [
      { ...createSpan("docs"), href: "https://example.com/" },
      createSpan(" for "),
      mention,
    ]),
    Tasks: { ...createProperty("relation", [{ id: "r1" }]), has_more: true },
    Key: createProperty("unique_id", { prefix: "OPS", number: 7 }),
  });
  expect(renderResponse(response)).toMatchObject({
    Notes: "[docs](https://example.com/) for [Plan](page m1)",
    Tasks: { value: ["r1"], has_more: true, property_id: "a%3Ab" },
    Key: "OPS-7",
    property_types: { Notes: "rich_text", Tasks: "relation", Key: "unique_id" },
  });
});

test("a page's URL is omitted only when it is derivable from the id", () => {
  expect(renderResponse(createPage({}, { id: "a-b", url: "https://www.notion.so/Title-ab" })).url).toBeUndefined();
  expect(renderResponse(createPage({}, { id: "a-b", url: "https://example.com/ab" })).url).toBe(
    "https://example.com/ab",
  );
});

test("in_trash and the truncated flag of Markdown are preserved", () => {
  expect(renderResponse(createPage({}, { in_trash: true, archived: true })).in_trash).toBe(true);
  const truncatedPage = {
    object: "page_markdown",
    id: "p",
    markdown: 'a "b"\nc',
    truncated: true,
    unknown_block_ids: ["b1"],
  };
  expect(renderText(JSON.stringify(truncatedPage)).text).toBe(
    'Markdown of {"id":"p","truncated":true,"unknown_block_ids":["b1"]}:\na "b"\nc',
  );
});

test("rows that differ by an icon get the same fields, so that they can be shown as a table", () => {
  const results = [createPage({}, { icon: { type: "emoji", emoji: "🎯" } }), createPage({}, { icon: null })];
  expect(renderResponse({ object: "list", results }).results).toEqual([
    { object: "page", id: "p", icon: "🎯" },
    { object: "page", id: "p", icon: null },
  ]);
});

test("the output keeps the raw response and the preset id", () => {
  const text = JSON.stringify(createPage({ Name: createProperty("title", [createSpan("Plan")]) }));
  expect(toNotionResult(text).output).toEqual({ parts: [{ type: "text", text }], preset: "notion" });
});

test("an escaped secret is redacted", () => {
  const { text, output } = toNotionResult('{"object":"page","id":"p","url":"\\u0068unter22"}', ["hunter22"]);
  expect(text).toBe('{"object":"page","id":"p","url":"[redacted]"}');
  expect(output.parts).toEqual([{ type: "text", text }]);
});

test("a secret that rendering joins is redacted, and only the rendered text is kept", () => {
  const text = '{"object":"comment","rich_text":[{"plain_text":"hunt"},{"plain_text":"er22"}]}';
  const expectedText = '{"object":"comment","rich_text":"[redacted]"}';
  expect(toNotionResult(text, ["hunter22"])).toEqual({
    status: "ok",
    text: expectedText,
    output: { parts: [{ type: "text", text: expectedText }], placeholders: ["redaction"] },
  });
});
