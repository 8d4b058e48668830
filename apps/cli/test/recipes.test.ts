import { spawn } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { json } from "node:stream/consumers";
import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  callTool,
  createNotionServerCommand,
  findFreePort,
  getErrandBinPath,
  NOTION_IDS,
  replyByStep,
  startErrand,
  startGateway,
  startHttpServer,
  startMcpServer,
  startNotionApi,
  useCleanup,
  waitUntil,
} from "@errand/testkit";
import { parse } from "yaml";

const EXAMPLES_DIRECTORY = join(__dirname, "../../../examples");
const readExample = (path) => readFileSync(join(EXAMPLES_DIRECTORY, path), "utf8");
const computeHmac = (secret, content) => createHmac("sha256", secret).update(content).digest("hex");

const appendToDigest = replyByStep(
  callTool("notion__API-post-search", { query: "Digest" }),
  callTool("notion__API-patch-block-children", {
    block_id: NOTION_IDS.digest,
    children: [{ paragraph: { rich_text: [{ text: { content: "A summary." } }] } }],
  }),
  "Appended.",
);

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterAll);
let gateway;
let notion;
let cronConfig;
let admin;
let url;

beforeAll(async () => {
  gateway = registerCleanup(await startGateway());
  notion = registerCleanup(await startNotionApi());
  const getTicket = { name: "get_ticket", annotations: { readOnlyHint: true } };
  const tickets = registerCleanup(await startMcpServer({ tools: [getTicket] }));
  cronConfig = { ...parse(readExample("cron/errand.yaml")), model: gateway.config };
  Object.assign(cronConfig.servers.notion, createNotionServerCommand(notion));
  const servers = { ...cronConfig.servers, tickets: { url: tickets.url } };
  const config = { ...cronConfig, servers, network: { allow: ["127.0.0.1"] } };
  ({ url } = registerCleanup(await startErrand({ command: "serve", config })));
  admin = createClient({ url, apiKey: ADMIN_KEY });
});
beforeEach(() => {
  notion.reset();
  gateway.reply = appendToDigest;
});

/** A recipe gets a key with the default scope, as the docs advise. */
async function issueKey() {
  const { id, key, webhook_secret } = await admin.call("createKey", { body: { name: "Recipe" } });
  return {
    env: { ERRAND_URL: url, ERRAND_API_KEY: key, ERRAND_WEBHOOK_SECRET: webhook_secret },
    listRuns: async () => (await admin.call("listRuns", { query: { key: id } })).data,
  };
}

function spawnProcess([command, ...args], env, stdin = "") {
  const child = spawn(command, args, { env: { PATH: process.env.PATH, ...env } });
  child.stdin.on("error", () => {}).end(stdin);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (output[name] += text));
  const exited = once(child, "close").then(([code]) => ({ code, ...output }));
  return registerCleanup({ output, exited, stop: () => child.kill() && exited });
}

const getExampleCommand = (path) => [process.execPath, join(EXAMPLES_DIRECTORY, path)];

async function startHandler(path, env) {
  const { output } = spawnProcess(getExampleCommand(path), { PORT: "0", ...env });
  const [address] = await waitUntil(() => /http:\S+(?=\n)/.exec(output.stderr), { timeoutMs: 30_000 });
  return { address, output };
}

test("cron: the job prints nothing after a write, and fails when the model only claims one", async () => {
  const home = createTemporaryDirectory();
  mkdirSync(join(home, "digest"));
  writeFileSync(join(home, "digest/errand.yaml"), JSON.stringify(cronConfig));
  symlinkSync(getErrandBinPath(), join(home, "errand"));
  const [, job] = /^0 8 \* \* 1 (.*)$/m.exec(readExample("cron/crontab"));
  const runJob = () =>
    spawnProcess(["/bin/sh", "-c", job], { HOME: home, PATH: home + delimiter + process.env.PATH }).exited;

  expect(await runJob()).toEqual({ code: 0, stdout: "", stderr: "" });
  gateway.reply = () => "I have appended the summary.";
  expect(await runJob()).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining("required_tool_missing") });
  expect(notion.getWriteRequests()).toHaveLength(1);
  expect(readFileSync(join(home, "digest/digest.log"), "utf8")).toBe("Appended.\n");
}, 120_000);

test("GitHub Actions: a job that is run again appends once, and a declined run fails the job", async () => {
  const { env, listRuns } = await issueKey();
  const [setupStep, step] = parse(readExample("github-actions/release-notes.yml")).jobs.errand.steps;
  expect(setupStep.with["node-version"]).toBe(26);
  const NOTES = '"; exit 3\n$(exit 4)';
  const runStep = (RELEASE_ID) => {
    const values = { ...env, RELEASE_ID, NOTES };
    const stepEnv = Object.fromEntries(Object.keys(step.env).map((name) => [name, values[name]]));
    return spawnProcess(["/bin/sh", "-ec", step.run], stepEnv).exited;
  };

  expect([await runStep("1"), await runStep("1")]).toMatchObject([{ code: 0 }, { code: 0 }]);
  expect(notion.getWriteRequests()).toHaveLength(1);
  expect(await listRuns()).toMatchObject([{ request: { prompt: expect.stringContaining(NOTES) } }]);
  gateway.reply = () => callTool("decline", { reason: "There is no such page." });
  expect(await runStep("2")).toMatchObject({ code: 1, stdout: expect.stringContaining("declined") });
});

test("Slack: a signed mention is answered once in its thread, as plain text", async () => {
  const { env, listRuns } = await issueKey();
  const postedMessages = [];
  const slack = registerCleanup(
    await startHttpServer(async (request, response) => {
      const ok = request.url === "/chat.postMessage" && request.headers.authorization === "Bearer xoxb-token";
      if (ok) postedMessages.push(await json(request));
      response.end(JSON.stringify(ok ? { ok } : { ok, error: "invalid_auth" }));
    }),
  );
  const PORT = await findFreePort();
  const { address } = await startHandler("slack/handler.mjs", {
    ...env,
    PORT,
    HANDLER_URL: `http://127.0.0.1:${PORT}`,
    SLACK_API_URL: slack.url,
    SLACK_BOT_TOKEN: "xoxb-token",
    SLACK_SIGNING_SECRET: "signing",
  });
  function sendEvent(payload, { secret = "signing", ageS = 0 } = {}) {
    const [body, time] = [JSON.stringify(payload), String(Math.floor(Date.now() / 1000) - ageS)];
    const signature = `v0=${computeHmac(secret, `v0:${time}:${body}`)}`;
    const headers = { "x-slack-request-timestamp": time, "x-slack-signature": signature };
    return fetch(`${address}/slack`, { method: "POST", headers, body });
  }
  const event = { type: "app_mention", text: "<@U1> Quoi de prévu?", channel: "C1", ts: "1.2" };
  const mention = { type: "event_callback", event_id: "Ev1", event };
  gateway.reply = () => "Ask <!channel> & see.";

  expect(await (await sendEvent({ type: "url_verification", challenge: "abc" })).text()).toBe("abc");
  expect((await sendEvent(mention, { secret: "another" })).status).toBe(401);
  expect((await sendEvent(mention, { ageS: 600 })).status).toBe(401);
  expect((await fetch(`${address}/errand`, { method: "POST", body: "{}" })).status).toBe(401);
  expect(await listRuns()).toEqual([]);

  await waitUntil(async () => (await sendEvent(mention)).ok);
  await sendEvent(mention);
  await waitUntil(async () => (await listRuns())[0].webhook.status === "delivered", { timeoutMs: 30_000 });
  expect(await listRuns()).toMatchObject([{ request: { prompt: event.text, read_only: true } }]);
  expect(postedMessages).toMatchObject([{ channel: "C1", thread_ts: "1.2", text: "Ask &lt;!channel&gt; &amp; see." }]);

  async function deliverWebhook(id, run) {
    const [body, timestamp] = [JSON.stringify({ data: run }), String(Math.floor(Date.now() / 1000))];
    const secret = Buffer.from(env.ERRAND_WEBHOOK_SECRET.replace("whsec_", ""), "base64");
    const signature = createHmac("sha256", secret).update(`${id}.${timestamp}.${body}`).digest("base64");
    const headers = { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
    expect((await fetch(`${address}/errand`, { method: "POST", headers, body })).status).toBe(204);
  }
  const run = { id: "run_1", output: "Done.", metadata: { channel: "C1" }, warnings: [{ code: "tool_errors" }] };
  const failedRun = { ...run, status: "failed", error: { code: "write_failed" } };
  await Promise.all([deliverWebhook("msg_1", failedRun), deliverWebhook("msg_1", failedRun)]);
  await deliverWebhook("msg_2", { ...run, status: "declined" });
  await deliverWebhook("msg_3", { ...run, status: "succeeded" });
  expect(postedMessages.slice(1).map(({ text }) => text)).toEqual([
    "Run run_1: write_failed",
    "Run run_1 was declined: Done.",
    "Done.\n\nWarnings: tool_errors",
  ]);
});

test("Notion: a person's new page is summarised once, and a bot's or an unsigned one is not", async () => {
  const { env, listRuns } = await issueKey();
  const unverified = await startHandler("notion/handler.mjs", env);
  const { address } = await startHandler("notion/handler.mjs", { ...env, NOTION_VERIFICATION_TOKEN: "secret_1" });
  async function sendEvent(payload, { secret = "secret_1", to = address } = {}) {
    const body = JSON.stringify(payload);
    const headers = { "x-notion-signature": `sha256=${computeHmac(secret, body)}` };
    return (await fetch(to, { method: "POST", headers, body })).status;
  }
  const entity = { type: "page", id: NOTION_IDS.weeklySkill };
  const createPageEvent = (id, type = "person") => ({ id, type: "page.created", authors: [{ id: "1", type }], entity });

  expect(await sendEvent({ verification_token: "secret_1" }, { to: unverified.address })).toBe(200);
  await waitUntil(() => unverified.output.stdout.includes("secret_1"));
  expect(await sendEvent(createPageEvent("a"), { secret: "", to: unverified.address })).toBe(401);
  expect(await sendEvent(createPageEvent("b"), { secret: "another" })).toBe(401);
  for (const payload of [createPageEvent("c", "bot"), createPageEvent("d"), createPageEvent("d")])
    expect(await sendEvent(payload)).toBe(200);

  const createdRuns = await listRuns();
  expect(createdRuns).toMatchObject([{ request: { prompt: expect.stringContaining(entity.id) } }]);
  expect((await admin.wait(createdRuns[0].id)).status).toBe("succeeded");
  expect(notion.getWriteRequests()).toHaveLength(1);
});

test("bulk: each ticket gets one classification although the script is run twice, and cost is by customer", async () => {
  const { env } = await issueKey();
  const classification = { label: "bug", reason: "It crashes." };
  gateway.reply = replyByStep(callTool("tickets__get_ticket"), JSON.stringify(classification));
  const { address, output } = await startHandler("bulk/receive.mjs", env);
  const tickets = Array.from({ length: 20 }, (_, id) => ({ id, customer: id < 15 ? "acme" : "globex" }));
  const lines = tickets.map((ticket) => `${JSON.stringify(ticket)}\n`).join("");
  const runSubmitScript = () =>
    spawnProcess(getExampleCommand("bulk/submit.mjs"), { ...env, RESULTS_URL: address }, lines).exited;

  expect([await runSubmitScript(), await runSubmitScript()]).toMatchObject([{ code: 0 }, { code: 0 }]);
  await waitUntil(() => output.stdout.split("\n").length > tickets.length, { timeoutMs: 30_000 });
  const results = output.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(results.sort((a, b) => a.ticket - b.ticket)).toMatchObject(
    tickets.map(({ id }) => ({ ticket: id, status: "succeeded", output: classification, warnings: [] })),
  );
  const { data } = await admin.usage({ group_by: "customer" });
  expect(Object.fromEntries(data.map(({ customer, runs }) => [customer, runs]))).toMatchObject({ acme: 15, globex: 5 });
});
