import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  callTool,
  createFilesystemServerCommand,
  neverReply,
  replyByStep,
  replyWithError,
  runErrand,
  spawnErrand,
  startErrand,
  startGateway,
  useCleanup,
  waitUntil,
} from "@errand/testkit";
import { spawnInTerminal } from "./terminal.ts";

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterEach);
let gateway;

beforeEach(async () => {
  gateway = registerCleanup(await startGateway());
});

const runCommand = (args, options = {}) =>
  runErrand({ command: ["run", ...args], config: { model: gateway.config }, ...options });

function setUpWriteJob() {
  const cwd = createTemporaryDirectory();
  const path = join(cwd, "out.md");
  const config = { model: gateway.config, servers: { files: createFilesystemServerCommand(cwd) } };
  writeFileSync(join(cwd, "errand.yaml"), JSON.stringify(config));
  gateway.reply = replyByStep(callTool("files__write_file", { path, content: "Hi\u200b" }), "Finished.");
  return { cwd, path };
}

test("prints the output on stdout, and the steps and the cost on stderr", async () => {
  const { code, stdout, stderr } = await runCommand(["Say", "hello"]);
  expect({ code, stdout }).toEqual({ code: 0, stdout: "Done.\n" });
  expect(stderr).toMatch(/model .*\nsucceeded .*tokens in.*cost \$0\.0\d+ \(reported\)/);
  expect(gateway.requests[0].prompt).toContain("Say hello");
});

test("reads the prompt from stdin, passes its options on, and prints the run with --json", async () => {
  const { stdout } = await runCommand(["--json", "--read-only", "--max-cost", "0.05", "--customer", "acme"], {
    stdin: "\ufeffTwo\nlines\n",
  });
  expect(JSON.parse(stdout)).toMatchObject({
    status: "succeeded",
    request: { prompt: "Two\nlines", read_only: true, limits: { max_cost_usd: 0.05 }, customer: "acme" },
  });
});

test("a declined run exits 1 and leaves stdout empty", async () => {
  gateway.reply = () => callTool("decline", { reason: "Two pages have that name." });
  const stderr = expect.stringContaining("Two pages have that name.");
  expect(await runCommand(["Go"])).toEqual({ code: 1, stdout: "", stderr });
});

test("a gateway that rejects the key ends the command with the reason", async () => {
  gateway.reply = () => replyWithError(401, { message: "No such key" });
  expect(await runCommand(["Go"])).toMatchObject({ code: 1, stderr: expect.stringContaining("No such key") });
});

test.each([
  [[], {}, "The prompt is empty"],
  [["Go"], { config: undefined }, "Set OPENROUTER_API_KEY"],
  [["Go", "--max-cost", "1,5"], {}, "must be a plain number"],
  [["Go", "--max-steps", "500"], {}, "limits.max_steps"],
  [["Go", "--on-approval", "wait"], {}, "needs a terminal or ERRAND_URL"],
])("%j is rejected before any model call", async (args, options, message) => {
  expect(await runCommand(args, options)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(gateway.requests).toEqual([]);
});

test("a model's escape codes are shown as text, and survive in --json", async () => {
  const modelOutput = "a\x1b]0;title\x07\x9b2J\rb\u202e";
  gateway.reply = () => modelOutput;
  expect((await runCommand(["Go"])).stdout).toBe("a\\u001b]0;title\\u0007\\u009b2J\\u000db\\u202e\n");
  const { stdout } = await runCommand(["Go", "--json"]);
  expect(stdout).toMatch(/^[\n -~]+$/);
  expect(JSON.parse(stdout).output).toBe(modelOutput);
});

test("with ERRAND_URL it runs there, and Ctrl-C cancels the run", async () => {
  const { url } = registerCleanup(await startErrand({ command: "serve", config: { model: gateway.config } }));
  gateway.reply = neverReply;
  const command = registerCleanup(spawnErrand({ command: ["run", "--json", "Go"], env: { ERRAND_URL: url } }));
  await waitUntil(() => gateway.requests.length === 1);
  command.child.kill("SIGINT");
  const { code, stdout } = await command.exited;
  expect(code).toBe(1);
  expect(JSON.parse(stdout).status).toBe("cancelled");
});

test("a repeat with the same --idempotency-key prints the first run, and calls no model", async () => {
  const { url } = registerCleanup(await startErrand({ command: "serve", config: { model: gateway.config } }));
  const runWithKey = () => runCommand(["Go", "--idempotency-key", "monday"], { env: { ERRAND_URL: url } });
  const first = await runWithKey();
  expect(first).toMatchObject({ code: 0, stdout: "Done.\n" });
  expect(await runWithKey()).toEqual(first);
  expect(gateway.requests).toHaveLength(1);
});

test("without a terminal, a write that needs approval fails and names the setting", async () => {
  const { cwd, path } = setUpWriteJob();
  const { code, stderr } = await runErrand({ command: ["run", "Write"], cwd });
  expect(code).toBe(1);
  expect(stderr).toMatch(/approval_required.*approval/);
  expect(existsSync(path)).toBe(false);
});

test("on a terminal it shows the exact call, and sends it after a yes", async () => {
  const { cwd, path } = setUpWriteJob();
  const terminal = registerCleanup(spawnInTerminal(["run", "Write"], { cwd }));
  await terminal.waitForOutput(/"content": "Hi\\u200b"[\s\S]*Send this call\?/);
  expect(existsSync(path)).toBe(false);
  terminal.sendInput("y\n");
  expect(await terminal.exited).toBe(0);
  expect(readFileSync(path, "utf8")).toBe("Hi\u200b");
});

test.each([
  ["any other input denies the call and becomes the reason", "yesterday's file\n", /denied .*yesterday's file/],
  ["Ctrl-C cancels the run", "\x03", /cancelled/],
])("at the approval prompt, %s", async (_description, input, expectedPattern) => {
  const { cwd, path } = setUpWriteJob();
  const terminal = registerCleanup(spawnInTerminal(["run", "Write"], { cwd }));
  await terminal.waitForOutput(/Send this call\?/);
  terminal.sendInput(input);
  await terminal.exited;
  expect(terminal.getScreen()).toMatch(expectedPattern);
  expect(existsSync(path)).toBe(false);
});

test("it warns when no worker is running, and --max-wait then cancels the run", async () => {
  const { url } = registerCleanup(
    await startErrand({ command: ["serve", "--no-worker"], config: { model: gateway.config } }),
  );
  const { code, stderr } = await runCommand(["--max-wait", "3", "Hello"], { env: { ERRAND_URL: url } });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^No worker is running.*not ended after 3 s.*\ncancelled /s);
  expect(gateway.requests).toEqual([]);
});
