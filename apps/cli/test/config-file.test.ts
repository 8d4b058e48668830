import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { useCleanup } from "@errand/testkit";
import fc from "fast-check";
import { stringify } from "yaml";
import { getEnvVariable } from "../src/config/environment.ts";
import { loadConfig } from "../src/config/load-config.ts";

const { createTemporaryDirectory } = useCleanup(afterEach);

function loadConfigText(text, env = {}, name = "errand.yaml") {
  const file = join(createTemporaryDirectory(), name);
  writeFileSync(file, text);
  return loadConfig({ ERRAND_CONFIG: file, ...env });
}

const SAMPLE_YAML = `# Production
model:
  default: cheap/model   # for now
limits: { max_steps: 5 }
servers:
  crm:
    url: https://crm.example.com/mcp
    headers: { Authorization: "Bearer \${CRM_TOKEN}" }
`;

describe("reading", () => {
  test.each([
    ["as typed", SAMPLE_YAML],
    ["with a byte order mark", `\ufeff${SAMPLE_YAML}`],
    ["with CRLF", SAMPLE_YAML.replaceAll("\n", "\r\n")],
    ["with CR", SAMPLE_YAML.replaceAll("\n", "\r")],
    ["with a document marker and no last newline", `---\n${SAMPLE_YAML.trimEnd()}`],
  ])("reads a file saved %s", (_description, text) => {
    expect(loadConfigText(text, { CRM_TOKEN: "t0" }).config).toMatchObject({
      model: { default: "cheap/model" },
      limits: { max_steps: 5, max_tool_calls: 20 },
      servers: { crm: { url: "https://crm.example.com/mcp", headers: { Authorization: "Bearer t0" } } },
    });
  });

  test.each(["", "# nothing yet\n", "servers:\n  # none yet\n"])("takes the defaults from %j", (text) => {
    expect(loadConfigText(text).config).toMatchObject({ servers: {}, worker: { concurrency: 200 } });
  });

  test("preserves the source text of numbers in string fields, and their type in untyped fields", () => {
    const { config } = loadConfigText(`
model: { default: 1.10, extra_body: { temperature: 0.5, think: false } }
servers: { 7: { command: x, args: [0123, true], env: { CHANNEL: 12345678901234567890 } } }`);
    expect(config.model).toMatchObject({ default: "1.10", extra_body: { temperature: 0.5, think: false } });
    expect(config.servers[7]).toMatchObject({ args: ["0123", "true"], env: { CHANNEL: "12345678901234567890" } });
  });

  test("follows anchors and merges", () => {
    const { config } = loadConfigText(
      "x-base: &base { command: x, timeout_s: 5 }\nservers:\n  a: { <<: *base, shared: yes }",
    );
    expect(config.servers.a).toEqual({ command: "x", timeout_s: 5, shared: true });
  });

  test("any string round-trips through YAML and JSON", () => {
    const text = fc.string({ unit: "grapheme" }).filter((value) => !value.includes("${"));
    fc.assert(
      fc.property(fc.array(text), fc.boolean(), (args, asJson) => {
        const file = { servers: { a: { command: "x", args } } };
        const loaded = asJson
          ? loadConfigText(JSON.stringify(file, null, "\t"), {}, "a.json")
          : loadConfigText(stringify(file));
        expect(loaded.config.servers.a.args).toEqual(args);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("references", () => {
  test("expand to numbers, booleans and defaults, and $$ escapes a reference", () => {
    const { config } = loadConfigText(
      'worker:\n  concurrency: ${N}\nservers: { a: { command: "${BIN:-node}", shared: "${ON}", args: ["$${N}"] } } # ${X}',
      { N: "7", ON: "true" },
    );
    expect(config.worker.concurrency).toBe(7);
    expect(config.servers.a).toEqual({ command: "node", shared: true, args: ["${N}"] });
  });

  test("a variable's value cannot change the file's structure", () => {
    const TOKEN = '"\nlimits: { max_steps: 1 } # ${HOME} $&';
    const { config } = loadConfigText("model:\n  api_key: ${TOKEN}", { TOKEN, HOME: "/home" });
    expect(config).toMatchObject({ model: { api_key: TOKEN }, limits: { max_steps: 12 } });
  });

  test.each([
    ["https://openrouter.ai/api/v1", "sk-or"],
    ["http://openrouter.ai/api/v1", undefined],
    ["https://openrouter.ai.example.com/v1", undefined],
    ["https://example.com/openrouter.ai", undefined],
  ])("OPENROUTER_API_KEY as the key for %s: %s", (url, key) => {
    expect(loadConfigText(`model: { base_url: "${url}" }`, { OPENROUTER_API_KEY: "sk-or" }).config.model.api_key).toBe(
      key,
    );
  });
});

describe("other clients' files", () => {
  test("a Claude Desktop file loads unmodified", () => {
    const text = `\ufeff{\r
\t// Added by hand\r
\t"globalShortcut": "Ctrl+Space",\r
\t"mcpServers": {\r
\t\t"files": { "type": "stdio", "command": "npx", "args": ["C:\\\\Users"], "autoApprove": ["write_file"], "timeout": 60 },\r
\t\t"old": { "command": "x", "disabled": true, "env": { "A": "\${UNSET}" } }, /* kept for later */\r
\t\t"remote": { "command": "npx", "args": ["mcp-remote", "Authorization:\${AUTH}"], "env": { "AUTH": "t" } },\r
\t}\r
}`;
    const { config, ignoredKeys } = loadConfigText(text, {}, "claude_desktop_config.json");
    expect(config.servers).toEqual({
      files: { command: "npx", args: ["C:\\Users"] },
      remote: { command: "npx", args: ["mcp-remote", "Authorization:${AUTH}"], env: { AUTH: "t" } },
    });
    expect(ignoredKeys).toEqual(["globalShortcut", "mcpServers.files.autoApprove"]);
  });

  test("a Cursor file keeps its variables, its transport and its disabled tools", () => {
    const mcpServers = {
      a: { type: "sse", url: "https://a.example.com", headers: { K: "${env:K}" }, disabledTools: ["drop"] },
      b: { command: "${workspaceFolder}/server", excludeTools: ["wipe"] },
    };
    const { config, file } = loadConfigText(JSON.stringify({ mcpServers }), { K: "v" }, "mcp.json");
    expect(config.servers.a).toMatchObject({
      transport: "sse",
      headers: { K: "v" },
      tools: { drop: { enabled: false } },
    });
    expect(config.servers.b.tools).toEqual({ wipe: { enabled: false } });
    expect(config.servers.b.command).toBe(join(file, "../server"));
  });
});

describe("errors report the file, the line and the fix", () => {
  test.each([
    ["model: {}\nlimts: {}", ':2: limts: unknown key. Did you mean "limits"?'],
    ["limits:\n  maxSteps: 3", ':2: limits.maxSteps: unknown key. Did you mean "max_steps"?'],
    ["limits:\n  timeout: 3", 'Did you mean "timeout_s"?'],
    [
      "mcpServers:\n  a:\n    command: x\n    aproval: ask",
      ':4: mcpServers.a.aproval: unknown key. Did you mean "approval"?',
    ],
    ["mcpServers:\n  a:\n    command: x\n    includeTools: [read]", ":4: mcpServers.a.includeTools: is not supported"],
    ["mcpServers: {}\nmax_steps: 3", ":2: max_steps: unknown key here; it belongs at limits.max_steps"],
    ["colour: red", ":1: colour: unknown key. The keys here are model, limits"],
    ["model:\n\n  api_key: ${NOPE}", ":3: model.api_key: NOPE is not set. Export it, or add it to .env."],
    ["limits:\n  timeout_s: 30s", ":2: limits.timeout_s: must be a plain number"],
    ["limits:\n  max_steps: 0", ":2: limits.max_steps: must be at least 1."],
    ["servers:\n  a:\n    url: example.com", ":3: servers.a.url: must be a URL that starts with http"],
    ["servers:\n  a:\n    command: x\n    approval: never", ":4: servers.a.approval: must be one of auto, ask."],
    ["servers:\n  a:\n    shared: true", ":2: servers.a: needs a url, a command or a preset."],
    ["servers:\n  a: { command: x, url: 'http://a' }", ":2: servers.a: has both a url and a command."],
    ["servers:\n  a:\n    preset: notoin", ':3: servers.a.preset: Unknown preset "notoin"'],
    [
      "servers: { a: { command: x } }\nmcpServers: { a: { command: y } }",
      ":2: mcpServers.a: is also defined at servers.a",
    ],
    [
      "servers: { a: { approval: auto } }\nmcpServers: { a: { command: y } }",
      ":1: servers.a: this server is in mcpServers. Move these keys to mcpServers.a.",
    ],
    ["servers:\n  __proto__: { command: x }", ":2: servers.__proto__: cannot be used as a name."],
    ["network:\n  allow:\n    - 10.0.0.0/8\n    - 10.0.0.0/99", ":4: network.allow.1: "],
    ["limits: {}\nlimits: {}", ":2: This key is already set above."],
    ["limits:\n\tmax_steps: 3", ":2: YAML is indented with spaces."],
    ["servers:\n  a:\n    env: { T: ${T} }", ":3: Inside { } or [ ], put quotes around ${NAME}."],
    ["model: &m\n  extra_body: *m", ":2: *m refers to itself."],
    ["model:\n  default:\u00a0x", ":2: This line has a no-break space."],
    ["```yaml\nmodel: {}\n```", ":1: This Markdown fence is not part of the config."],
    ["model:\n  headers:\n    A: Bearer\u00a0t", ":3: model.headers.A: must be printable ASCII"],
    ["model:\n  base_url: http://me:50%@a/v1", ":2: model.base_url: must be a URL whose user name and password are"],
    ["servers:\n  a:\n    url: http://me:%ff@a", ":3: servers.a.url: must be a URL whose user name and password are"],
    ["- a", ":1: The file must be a mapping"],
    [Buffer.from("\ufeffmodel: {}", "utf16le"), " is not UTF-8. Save it as UTF-8."],
  ])("%j", (text, message) => {
    expect(() => loadConfigText(text)).toThrow(message.startsWith(":") ? `errand.yaml${message}` : message);
  });

  test("all issues are listed in one error, without their values", () => {
    expect(() => loadConfigText("limts: {}\nmodel: { base_url: sk-secret }")).toThrow(
      /:1: limts.*\n.*:2: model.base_url(?!.*secret)/,
    );
  });

  test("a missing ERRAND_CONFIG file is an error", () => {
    expect(() => loadConfig({ ERRAND_CONFIG: join(createTemporaryDirectory(), "gone.yaml") })).toThrow(
      "Config file not found",
    );
  });

  test.each([
    ["PORT", "80a"],
    ["REDIS_URL", "localhost:6379"],
    ["REDIS_URL", "redis://:50%@localhost"],
    ["ERRAND_URL", "localhost:8080"],
    ["ERRAND_SECRET_KEY", "c2hvcnQ="],
    ["ERRAND_WEBHOOK_SECRET", "plain"],
    ["ERRAND_WEBHOOK_SECRET", `whsec_${"A".repeat(43)}`],
  ])("%s=%s is rejected with the variable's name", (name, value) => {
    expect(() => getEnvVariable(name, { [name]: value })).toThrow(`${name} must be`);
  });
});
