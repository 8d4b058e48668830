import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@errand/client";
import {
  callTool,
  createEverythingServerCommand,
  createFilesystemServerCommand,
  replyByStep,
  startErrand,
  startGateway,
  useCleanup,
} from "@errand/testkit";

const DOT_ENV = "UNUSED_TOKEN=dot-env-token-1\nREGION=eu-west-1\n";
const { registerCleanup, createTemporaryDirectory } = useCleanup(afterAll);
let cwd;
let gateway;
let client;
let secrets;

beforeAll(async () => {
  cwd = createTemporaryDirectory();
  writeFileSync(join(cwd, ".env"), DOT_ENV);
  symlinkSync(".errand", join(cwd, "link"));
  gateway = registerCleanup(await startGateway());
  const config = {
    model: { ...gateway.config, headers: { "X-Gateway-Token": "model-header-2" } },
    servers: { files: { ...createFilesystemServerCommand("."), approval: "auto", shared: true } },
    agents: {
      environment: { servers: { everything: createEverythingServerCommand() } },
      unused: { servers: { db: { command: "db", env: { API_KEY: "other-agent-3", PGPASSWORD: "postgres" } } } },
    },
  };
  const env = { ERRAND_API_KEY: undefined, ERRAND_WEBHOOK_SECRET: undefined, ERRAND_SECRET_KEY: undefined };
  const { url } = registerCleanup(await startErrand({ command: "serve", config, cwd, env }));
  const generatedSecrets = ["admin-key", "webhook-secret", "secret-key"].map((file) =>
    readFileSync(join(cwd, ".errand", file), "utf8").trim(),
  );
  const admin = createClient({ url, apiKey: generatedSecrets[0] });
  const body = { name: "runner", scopes: ["run"], agents: ["default", "environment"] };
  const issuedKey = await admin.call("createKey", { body });
  client = createClient({ url, apiKey: issuedKey.key });
  secrets = [...generatedSecrets, issuedKey.key, issuedKey.webhook_secret];
  secrets.push("dot-env-token-1", "model-header-2", "other-agent-3");
});

/** Runs one call, and returns its status and the text that the model received for it. */
async function runCall(tool, args, agent = "default") {
  gateway.reply = replyByStep(callTool(tool, args), "Done.");
  const run = await client.run({ prompt: "Go", agent });
  return { status: run.tool_calls[0].status, text: gateway.requests.at(-1).body.messages.at(-1).content };
}

test.each([
  ["read_text_file", { path: ".errand/admin-key" }],
  ["read_text_file", { path: ".env" }],
  ["read_media_file", { path: "link/secret-key" }],
  ["read_multiple_files", { paths: ["errand.yaml", "absent/../.env"] }],
  ["write_file", { path: ".env", content: "A=1" }],
  ["move_file", { source: ".errand", destination: "moved" }],
])("a filesystem server rooted at the working directory is denied %s %j", async (tool, args) => {
  expect(await runCall(`files__${tool}`, args)).toEqual({
    status: "denied",
    text: expect.stringContaining("no tool may access"),
  });
  expect([readFileSync(join(cwd, ".env"), "utf8"), existsSync(join(cwd, "moved"))]).toEqual([DOT_ENV, false]);
});

test("a copy of the secrets is redacted, and the text around it is unchanged", async () => {
  writeFileSync(join(cwd, "copy.txt"), `${secrets.join(" ")} eu-west-1 image: postgres:17`);
  expect((await runCall("files__read_text_file", { path: "copy.txt" })).text).toBe(
    `${"[redacted] ".repeat(secrets.length)}eu-west-1 image: postgres:17`,
  );
});

test("the config file is readable without its credentials", async () => {
  const { status, text } = await runCall("files__read_text_file", { path: "errand.yaml" });
  expect(status).toBe("ok");
  expect(text).not.toMatch(/other-agent-3|model-header-2|postgres/);
});

test("a write whose content mentions .env succeeds", async () => {
  expect((await runCall("files__write_file", { path: ".gitignore", content: ".env\n.errand/\n" })).status).toBe("ok");
});

test("a child process inherits no variable of .env", async () => {
  const { text } = await runCall("everything__get-env", {}, "environment");
  expect(Object.keys(JSON.parse(text)).sort()).toEqual(["HOME", "PATH"]);
});
