import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  callTool,
  createFilesystemServerCommand,
  replyByStep,
  runErrand,
  startErrand,
  startGateway,
  startReceiver,
  useCleanup,
  waitUntil,
} from "@errand/testkit";

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterAll);
let gateway;
let filesDirectory;
let client;
let url;

beforeAll(async () => {
  filesDirectory = createTemporaryDirectory();
  gateway = registerCleanup(await startGateway());
  const config = {
    model: gateway.config,
    servers: { files: createFilesystemServerCommand(filesDirectory) },
    network: { allow: ["127.0.0.1"] },
  };
  ({ url } = registerCleanup(await startErrand({ command: "serve", config })));
  client = createClient({ url, apiKey: ADMIN_KEY });
});

const runCommand = (command, env = {}) => runErrand({ command, env: { ERRAND_URL: url, ...env } });
const runJsonCommand = async (...command) => JSON.parse((await runCommand([...command, "--json"])).stdout);

async function createWaitingRun(name) {
  const path = join(filesDirectory, name);
  gateway.reply = replyByStep(callTool("files__write_file", { path, content: "x" }), "Finished.");
  const { id, approvals } = await client.run({ prompt: `Write ${name}` });
  return { id, path, approval: approvals[0].id };
}

test("runs lists, filters and shows, with each prompt kept to its row", async () => {
  gateway.reply = () => "The answer.";
  const { id } = await client.run({ prompt: "First\nline\x1b[2J", customer: "listed", servers: [] });
  await client.run({ prompt: "Other", servers: [] });

  const rows = (await runCommand(["runs", "--customer", "listed"])).stdout.trimEnd().split("\n");
  expect(rows).toEqual([expect.stringMatching(/^ID/), expect.stringMatching(/succeeded.*First line\\u001b\[2J$/)]);
  expect(await runJsonCommand("runs", "--limit", "1")).toMatchObject([{ request: { prompt: "Other" } }]);
  expect((await runCommand(["runs", "show", id])).stdout).toMatch(/model .*\nThe answer\.\nsucceeded/);
  expect(await runCommand(["runs", "--status", "done"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching("status"),
  });
});

test("runs show --full prints all model input and output, with a prefix on each line", async () => {
  const path = join(filesDirectory, "long.md");
  const longLine = "x".repeat(1000);
  writeFileSync(path, `${longLine}\nsucceeded\x1b[2J`);
  gateway.reply = replyByStep(callTool("files__read_text_file", { path }, { content: "Reading first." }), "Read.");
  const { id } = await client.run({ prompt: "One\nTwo", system: "Be brief." });

  const { stdout } = await runCommand(["runs", "show", "--full", id]);
  const quoted = stdout.split("\n").flatMap((line) => line.split("    | ").slice(1));
  const call = `files__read_text_file ${JSON.stringify({ path })}`;
  expect(quoted).toEqual(
    expect.arrayContaining(["One", "Two", "Be brief.", "Reading first.", call, longLine, "succeeded\\u001b[2J"]),
  );
  expect((await runCommand(["runs", "show", id])).stdout).not.toContain(longLine);
});

test("runs show reports why a webhook delivery failed", async () => {
  const receiver = registerCleanup(await startReceiver({ respond: () => 410 }));
  gateway.reply = () => "The answer.";
  const { id } = await client.run({ prompt: "Hello", servers: [], customer: "hooked", webhook: { url: receiver.url } });
  await waitUntil(async () => (await client.get(id)).webhook.status === "failed");
  expect((await runCommand(["runs", "show", id])).stdout).toMatch(/^webhook failed: .*410/m);
  expect((await runJsonCommand("usage", "--customer", "hooked")).total.runs).toBe(1);
});

test("runs cancel and runs retry", async () => {
  const { id } = await createWaitingRun("cancelled.md");
  expect((await runJsonCommand("runs", "cancel", id)).status).toBe("cancelled");
  const retried = await runJsonCommand("runs", "retry", id);
  expect(retried.retry_of).toBe(id);
  await client.cancel(retried.id);
});

test("approve lists the exact call, and a script must name the approval", async () => {
  const { id, path, approval } = await createWaitingRun("approved.md");
  const { stdout } = await runCommand(["approve"]);
  expect(stdout).toContain(JSON.stringify(path));
  expect(stdout).toContain(`errand approve ${id} ${approval}`);
  expect(await runCommand(["approve", id])).toMatchObject({ code: 1, stderr: expect.stringContaining(approval) });

  expect((await runCommand(["approve", id, approval])).stdout).toBe("Approved files.write_file\n");
  await client.wait(id, { until: "ended" });
  expect(existsSync(path)).toBe(true);
});

test("approve --deny passes the reason on", async () => {
  const { id, path } = await createWaitingRun("denied.md");
  await runCommand(["approve", id, "--deny", "--reason", "Not today"]);
  await client.wait(id, { until: "ended" });
  expect(gateway.requests.at(-1).messages.at(-1).content).toContain("Not today");
  expect(existsSync(path)).toBe(false);
});

test("keys create uses the API's default for all_usage without a flag", async () => {
  const getAllUsage = async (...flags) =>
    (await runJsonCommand("keys", "create", "Reader", "--scope", ...flags)).all_usage;
  const allUsageValues = [
    getAllUsage("usage"),
    getAllUsage("usage", "--no-all-usage"),
    getAllUsage("run,usage"),
    getAllUsage("run,usage", "--all-usage"),
  ];
  expect(await Promise.all(allUsageValues)).toEqual([true, false, false, true]);
});

test("keys are issued, listed, rotated and revoked", async () => {
  const issued = await runJsonCommand("keys", "create", "Nightly", "--scope", "run,usage", "--daily-budget", "5");
  const isKeyAccepted = async (key) => (await runCommand(["runs"], { ERRAND_API_KEY: key })).code === 0;
  expect(await isKeyAccepted(issued.key)).toBe(true);
  const { stdout } = await runCommand(["keys"]);
  expect(stdout).toMatch(/Nightly .* run,usage +\$5\.00/);
  expect(stdout).not.toContain(issued.key);

  const rotated = await runJsonCommand("keys", "rotate", issued.id);
  expect([await isKeyAccepted(issued.key), await isKeyAccepted(rotated.key)]).toEqual([false, true]);
  await runCommand(["keys", "revoke", issued.id, "--keep-runs"]);
  expect((await client.call("listAudit")).data[0].detail).toEqual({ keep_runs: true });
  expect(await isKeyAccepted(rotated.key)).toBe(false);
});

test("usage prints the report as a table, JSON and CSV", async () => {
  gateway.reply = () => "Done.";
  const { usage } = await client.run({ prompt: "Count me", customer: "acme", servers: [] });
  const command = ["usage", "--group-by", "customer"];
  expect((await runCommand(command)).stdout).toMatch(new RegExp(`^acme +1 +1 +${usage.input_tokens} .*\\$0\\.0`, "m"));
  expect((await runJsonCommand(...command)).data).toContainEqual(
    expect.objectContaining({ customer: "acme", runs: 1 }),
  );
  expect((await runCommand([...command, "--csv"])).stdout).toMatch(/^"?acme"?,1,/m);
});

test("in the working directory of `errand serve`, commands need no key and no URL", async () => {
  const env = { ERRAND_API_KEY: undefined };
  const serve = registerCleanup(await startErrand({ command: "serve", config: { model: gateway.config }, env }));
  const local = { cwd: serve.cwd, env: { ...env, PORT: new URL(serve.url).port } };
  expect(await runErrand({ command: "runs", ...local })).toEqual({ code: 0, stdout: "", stderr: "No runs.\n" });
  await serve.stop();
  const resultAfterStop = await runCommand(["runs"], { ERRAND_URL: serve.url });
  expect(resultAfterStop).toMatchObject({ code: 1, stderr: expect.stringContaining(serve.url) });
});
