import { createHttp } from "@errand/net";
import { createNotionServerCommand, NOTION_IDS, startNotionApi, startNotionHttpServer } from "@errand/testkit";
import { createMcpPool } from "../src/index.ts";
import { expectRenderedOutput } from "./expect-rendered.ts";

const { signal } = new AbortController();
const createBlock = (type, content) => ({ [type]: { rich_text: [{ text: { content } }] } });
const APPEND_ARGS = { block_id: NOTION_IDS.digest, children: [createBlock("paragraph", "Hello")] };
const http = createHttp({});
let api;
let notionHttpServer;
let pool;

beforeAll(async () => {
  api = await startNotionApi();
  notionHttpServer = await startNotionHttpServer(api);
  const log = { debug() {}, warn() {} };
  pool = createMcpPool({ fetch: http.fetch, guardedFetch: http.fetch, maxChildren: 4, idleMs: 60_000, log });
});
beforeEach(() => api.reset());
afterAll(async () => {
  await pool.close();
  await Promise.all([notionHttpServer.close(), api.close(), http.close()]);
});

const SERVERS = {
  stdio: () => createNotionServerCommand(api),
  HTTP: () => ({ preset: "notion", ...notionHttpServer.config }),
  "wrong token": () => createNotionServerCommand({ url: api.url, token: "ntn_revoked_token" }),
};

async function connectToNotion(id = "stdio") {
  const connection = {
    id,
    agent: "default",
    name: "notion",
    origin: "config",
    revision: 0,
    oauth: false,
    server: SERVERS[id](),
  };
  const toolProvider = pool.createToolProvider({
    connections: [connection],
    getCurrentConnection: async () => connection,
  });
  const {
    available: [{ tools, notes }],
  } = await toolProvider.listTools(signal);
  const createToolUse = (name, args) => ({ tool: tools.find((tool) => tool.name === `API-${name}`), arguments: args });
  return {
    tools,
    notes,
    checkPolicy: (name, args, visibleText) =>
      toolProvider.checkPolicy(createToolUse(name, args), (pattern) => pattern.test(visibleText)),
    async callTool(name, args) {
      const toolConnection = await toolProvider.connect(
        createToolUse(name, args),
        createToolUse(name).tool.kind,
        signal,
      );
      return expectRenderedOutput(await toolConnection.send(signal));
    },
  };
}

describe.each(["stdio", "HTTP"])("over %s", (transport) => {
  test("six tools are core, search and query are reads, and every tool has the preset's description", async () => {
    const { tools, notes } = await connectToNotion(transport);
    expect(Object.fromEntries(tools.filter(({ core }) => core).map(({ name, kind }) => [name, kind]))).toEqual({
      "API-post-search": "read",
      "API-retrieve-page-markdown": "read",
      "API-retrieve-a-database": "read",
      "API-query-data-source": "read",
      "API-patch-block-children": "write",
      "API-update-page-markdown": "write",
    });
    expect(tools.filter(({ core }) => core === false)).toHaveLength(18);
    expect(tools.filter(({ core }) => core === undefined)).toEqual([]);
    expect(tools.filter(({ description }) => description.includes("Error Responses"))).toEqual([]);
    expect(notes).toMatch(/<database>.*append/s);
  });

  test("a search, a read, a query and an append chain through the ids that they show", async () => {
    const { callTool } = await connectToNotion(transport);
    const { results } = JSON.parse((await callTool("post-search", { query: "Weekly Skill" })).text);
    const page_id = results.find(({ title }) => title === "Weekly Skill").id;
    const [, data_source_id] = /collection:\/\/([\w-]+)/.exec(
      (await callTool("retrieve-page-markdown", { page_id })).text,
    );
    const filter = { property: "Status", status: { equals: "In progress" } };
    const firstPage = JSON.parse((await callTool("query-data-source", { data_source_id, filter, page_size: 3 })).text);
    const secondPage = JSON.parse(
      (await callTool("query-data-source", { data_source_id, filter, start_cursor: firstPage.next_cursor })).text,
    );
    expect(firstPage.property_types.Status).toBe("status");
    expect(firstPage.results[0]).toMatchObject({
      Name: "Window functions",
      Area: ["Data"],
      Owner: ["Support Team"],
      Due: "2027-01-05",
      Hours: 3,
    });
    expect(secondPage).toMatchObject({ has_more: false, results: [{ Name: "Schema migrations" }] });

    const children = [
      createBlock("heading_2", "Week 52"),
      createBlock("bulleted_list_item", "One"),
      createBlock("paragraph", "Two"),
    ];
    expect((await callTool("patch-block-children", { block_id: NOTION_IDS.digest, children })).status).toBe("ok");
    const digest = await callTool("retrieve-page-markdown", { page_id: NOTION_IDS.digest });
    expect(digest.text).toMatch(/handbook\.\n## Week 52\n- One\nTwo$/);
  });
});

test("a shown schema names only the server's own arguments, and all that it requires", async () => {
  for (const { shownSchema, inputSchema } of (await connectToNotion()).tools.filter(({ core }) => core)) {
    expect(Object.keys(inputSchema.properties)).toEqual(expect.arrayContaining(Object.keys(shownSchema.properties)));
    expect(shownSchema.required ?? []).toEqual(inputSchema.required);
  }
});

test("Notion accepts every block type that the append tool names, in the form that it shows", async () => {
  const { tools, callTool } = await connectToNotion();
  const { items } = tools.find(({ name }) => name === "API-patch-block-children").shownSchema.properties.children;
  const createExampleValue = (schema, text) => {
    if (schema.type === "array") return [createExampleValue(schema.items, text)];
    if (schema.type === "string") return text;
    return Object.fromEntries(
      Object.entries(schema.properties).map(([name, propertySchema]) => [
        name,
        createExampleValue(propertySchema, text),
      ]),
    );
  };
  const types = [...Object.keys(items.properties), ...items.description.split("Likewise: ")[1].split(", ")];
  const children = types.map((type) => ({
    [type]: createExampleValue(items.properties[type] ?? items.properties.paragraph, type),
  }));
  expect(types).toEqual(expect.arrayContaining(["heading_2", "bulleted_list_item", "paragraph"]));
  const { text } = await callTool("patch-block-children", { ...APPEND_ARGS, children });
  expect(JSON.parse(text).results).toMatchObject(types.map((type) => ({ type, text: type })));
});

test("a Markdown edit in the form shown changes only its part of the page", async () => {
  const { callTool } = await connectToNotion();
  const update_content = { content_updates: [{ old_str: "Week 51", new_str: "Week 50" }] };
  const { text } = await callTool("update-page-markdown", {
    page_id: NOTION_IDS.digest,
    type: "update_content",
    update_content,
  });
  expect(text).toMatch(/# Digest\n## Week 50\n- Finished/);
});

test("a database leads to its data source, whose columns keep their types and options", async () => {
  const { callTool } = await connectToNotion();
  const { data_sources } = JSON.parse(
    (await callTool("retrieve-a-database", { database_id: NOTION_IDS.database })).text,
  );
  const { title, properties } = JSON.parse(
    (await callTool("retrieve-a-data-source", { data_source_id: data_sources[0].id })).text,
  );
  expect(title).toBe("Practice log");
  expect(properties.Status).toMatchObject({ type: "status", options: ["Not started", "In progress", "Done"] });
  expect(properties.Status.groups).toContainEqual({ name: "Complete", options: ["Done"] });
});

test.each([
  ["retrieve-page-markdown", { page_id: NOTION_IDS.dataSource }, /404 object_not_found: Could not find/],
  [
    "query-data-source",
    { data_source_id: NOTION_IDS.dataSource, filter: { property: "Status", select: { equals: "Done" } } },
    /400 validation_error.*does not match/,
  ],
  [
    "patch-block-children",
    { ...APPEND_ARGS, children: [createBlock("paragraph", "x".repeat(2001))] },
    /400 validation_error.*2000/,
  ],
  ["patch-block-children", { ...APPEND_ARGS, children: [{ heading: "x" }] }, /400 validation_error/],
])("Notion's rejection of %s is an error", async (tool, args, message) => {
  expect(await (await connectToNotion()).callTool(tool, args)).toEqual({
    status: "error",
    text: expect.stringMatching(message),
  });
  expect(api.getWriteRequests()).toEqual([]);
});

test("an invalid token gives an error that names the token", async () => {
  const result = await (await connectToNotion("wrong token")).callTool("post-search", { query: "Digest" });
  expect(result).toEqual({ status: "error", text: expect.stringMatching(/401 unauthorized.*token/) });
});

test.each([
  [429, { object: "error", status: 429, code: "rate_limited", message: "Slow down." }, "error"],
  [504, { object: "error", status: 504, code: "gateway_timeout", message: "Timed out." }, "unknown"],
  [502, "<html>Bad gateway</html>", "unknown"],
])(
  "after HTTP %i a read has status error, and the status of a write depends on the code",
  async (status, body, expectedStatus) => {
    const { callTool } = await connectToNotion();
    api.failNext(status, body);
    expect((await callTool("post-search", {})).status).toBe("error");
    api.failNext(status, body);
    expect((await callTool("patch-block-children", APPEND_ARGS)).status).toBe(expectedStatus);
    expect(api.requests).toHaveLength(2);
  },
);

test("a write whose response is lost between Notion and its server has an unknown outcome", async () => {
  const { callTool } = await connectToNotion();
  api.dropNext();
  expect((await callTool("patch-block-children", APPEND_ARGS)).status).toBe("unknown");
  expect(api.getWriteRequests()).toHaveLength(1);
});

describe("a write's target", () => {
  const id = NOTION_IDS.digest;
  const otherId = NOTION_IDS.home;

  test.each([
    ["patch-block-children", { block_id: id }, `found ${id}`],
    ["patch-block-children", { block_id: id.toUpperCase() }, `https://www.notion.so/Digest-${id.replaceAll("-", "")}`],
    ["post-page", { parent: { page_id: id.replaceAll("-", "") } }, id],
    ["post-page", { parent: { type: "workspace" } }, ""],
    ["retrieve-a-page", { page_id: id }, ""],
  ])("is allowed for %s %j", async (tool, args, visibleText) => {
    expect(await (await connectToNotion()).checkPolicy(tool, args, visibleText)).toMatchObject({ allowed: true });
  });

  test.each([
    ["patch-block-children", { block_id: otherId }],
    ["patch-block-children", { block_id: id, after: otherId }],
    ["patch-block-children", { block_id: id.slice(0, -1) }],
    ["delete-a-block", { block_id: ".*" }],
    ["update-page-markdown", { page_id: otherId }],
    ["move-page", { page_id: id, parent: { type: "database_id", database_id: otherId } }],
    ["create-a-comment", { parent: JSON.stringify(JSON.stringify({ page_id: otherId })) }],
  ])("is rejected for %s %j, without becoming a known id", async (tool, args) => {
    const decision = await (await connectToNotion()).checkPolicy(tool, args, `found ${id}`);
    expect(decision).toMatchObject({ allowed: false, status: "error", reason: expect.stringContaining("Not sent") });
    expect(decision.reason).not.toContain(otherId);
  });
});
