import fc from "fast-check";
import { SecretRedactor } from "../src/secret-redactor.ts";
import {
  createChildServer,
  createConnection,
  createPoolFixture,
  createScriptedChild,
  startHttpMcpServer,
} from "./pool-fixture.ts";

const SECRET = "s3cr3t-Value/+=";

test("a child gets PATH, HOME and its own variables, and its secrets are redacted from results", async () => {
  const env = { CRM_TOKEN: SECRET, CRM_FOLDER: "/srv/crm-2027/leads" };
  const run = await createPoolFixture().startRun(createConnection({ ...createChildServer().config, env }));

  expect(JSON.parse((await run.callTool("env")).text)).toEqual({
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    CRM_TOKEN: "[redacted]",
    CRM_FOLDER: "/srv/crm-2027/leads",
  });
});

test("a header's secret is redacted from results, errors and tool descriptions", async () => {
  const tools = [
    { name: "says", description: `Uses ${SECRET}`, run: () => `token=${encodeURIComponent(SECRET)}` },
    { name: "fails", run: () => ({ isError: true, content: [], structuredContent: { bad: SECRET } }) },
    { name: "throws", run: () => Promise.reject(new Error(`${"x".repeat(955)}${SECRET}`)) },
  ];
  const { url } = await startHttpMcpServer({ tools });
  const run = await createPoolFixture().startRun(
    createConnection({ url, headers: { Authorization: `Bearer ${SECRET}` } }),
  );

  expect(run.tools[0].description).toBe("Uses [redacted]");
  expect((await run.callTool("says")).text).toBe("token=[redacted]");
  expect((await run.callTool("fails")).text).toBe('{"bad":"[redacted]"}');
  expect((await run.callTool("throws")).text).toMatch(/x\[reda/);
});

test("stderr is redacted before it is logged or quoted, even when a secret arrives in two chunks", async () => {
  const child = createScriptedChild(`
    process.stderr.write("bad key " + process.env.API_KEY.slice(0, 7));
    setTimeout(() => process.stderr.write(process.env.API_KEY.slice(7), () => process.exit(1)), 50);`);
  const { startRun, logEntries } = createPoolFixture();
  const result = await (await startRun(createConnection({ ...child, env: { API_KEY: SECRET } }))).callTool("write");

  expect(result.text).toContain("bad key [redacted]");
  expect(logEntries[0]).toMatchObject({ server: "crm", line: "bad key [redacted]" });
  expect(JSON.stringify(logEntries)).not.toContain("s3cr3t");
});

test.each([
  [{ headers: { "X-Thing": "a1b2c3d4e5f6a7b8c9" } }, "a1b2c3d4e5f6a7b8c9"],
  [{ headers: { Authorization: "Sentry-Bearer hunter22" } }, "hunter22"],
  [{ headers: { Authorization: `Basic ${btoa("ann:hunter22")}` } }, "hunter22"],
  [{ headers: { Cookie: "a=1; sid=hunter22" } }, "hunter22"],
  [{ env: { OPENAPI_MCP_HEADERS: '{"Authorization":"Bearer hunter22"}' } }, "hunter22"],
  [{ env: { DATABASE_URL: "postgres://ann:hunter%4022@db/crm" } }, "hunter@22"],
  [{ env: { SIGNING_KEY: "-----BEGIN-----\nhunter22\n-----END-----" } }, "hunter22"],
  [{ env: { SESSION_ID: "hunter22" } }, "hunter22"],
  [{ args: ["--api-key", "hunter22"] }, "hunter22"],
  [{ args: ["--token=hunter22"] }, "hunter22"],
  [{ args: ["--header", "Authorization: Bearer hunter22"] }, "hunter22"],
  [{ url: "https://crm.example/mcp?api_key=hunter22" }, "hunter22"],
])("finds the secret in %j", (server, secret) => {
  expect(new SecretRedactor(server).redact(`saw ${secret}.`)).toBe("saw [redacted].");
});

test("settings that are not credentials stay readable", () => {
  const env = {
    NODE_ENV: "production",
    TZ: "Europe/London",
    DATABASE_ID: "1f0e3dad-9990-4345-b743-9f8ffabdffc4",
    KEY_FILE: "/etc/crm/key.pem",
    JIRA_PROJECT_KEY: "BACKEND",
    MAX_OUTPUT_TOKENS: "100000",
    USE_AUTH: "true",
    GIT_AUTHOR: "Release Bot",
    BASE_URL: "https://crm.example/api",
  };
  const headers = { "Notion-Version": "2025-09-03", "X-Tenant": "acme-corp" };
  const args = ["-y", "server-2027-edition-1", "--no-auth", "/srv/files"];
  const text = JSON.stringify([env, headers, args]);
  expect(new SecretRedactor({ env, headers, args }).redact(text)).toBe(text);
});

test("a secret of any characters is redacted verbatim, JSON-escaped and URL-encoded", () => {
  const property = fc.property(fc.string({ unit: "grapheme", minLength: 8 }), (suffix) => {
    const secret = `Zq${suffix}`;
    const redactor = new SecretRedactor({ env: { TOKEN: secret } });
    const encodings = [secret, JSON.stringify(secret), encodeURIComponent(secret), new URLSearchParams({ secret })];
    return encodings.every((text) => !redactor.redact(`<${text}>`).includes("Zq"));
  });
  fc.assert(property, { seed: 3 });
});

test("a weak password that is part of a tool's name leaves the tool usable", async () => {
  const { url } = await startHttpMcpServer({ tools: [{ name: "postgres_query" }] });
  const run = await createPoolFixture().startRun(createConnection({ url, headers: { "X-Password": "postgres" } }));
  expect((await run.callTool("postgres_query")).status).toBe("ok");
});
