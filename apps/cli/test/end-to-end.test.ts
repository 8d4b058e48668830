import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  callTool,
  callTools,
  createEverythingServerCommand,
  createFilesystemServerCommand,
  replyByStep,
  startErrand,
  startGateway,
  startReceiver,
  startRedis,
  useCleanup,
  WEBHOOK_SECRET,
  waitUntil,
} from "@errand/testkit";

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterAll);
let gateway;
let receiver;
let filesDirectory;
let api;
let client;

beforeAll(async () => {
  filesDirectory = createTemporaryDirectory();
  gateway = registerCleanup(await startGateway());
  receiver = registerCleanup(await startReceiver({ secret: WEBHOOK_SECRET }));
  const env = { REDIS_URL: registerCleanup(await startRedis()).url, OTHER_SECRET: "not-for-children" };
  const config = {
    model: gateway.config,
    network: { allow: ["127.0.0.1"] },
    servers: {
      files: createFilesystemServerCommand(filesDirectory),
      everything: { ...createEverythingServerCommand(), env: { GIVEN: "yes" } },
    },
  };
  [api] = await Promise.all(
    ["api", "worker"].map((command) => startErrand({ command, config, env }).then(registerCleanup)),
  );
  client = createClient({ url: api.url, apiKey: ADMIN_KEY });
});

afterEach(() => expect(gateway.rejectedRequests).toEqual([]));

const getLastToolResults = () =>
  gateway.requests.at(-1).messages.flatMap(({ role, content }) => (role === "tool" ? content : []));

test("a job reads a file, waits for approval, writes, and reports by polling and by webhook", async () => {
  const [notes, digest] = [join(filesDirectory, "notes.md"), join(filesDirectory, "digest.md")];
  writeFileSync(notes, "Ship on Friday. 金曜日に出荷。");
  gateway.reply = replyByStep(
    callTool("files__read_text_file", { path: notes }),
    ({ messages }) => callTool("files__write_file", { path: digest, content: `Digest: ${messages.at(-1).content}` }),
    "The digest is written.",
  );
  const billedBefore = gateway.usageRecords.length;
  const { id } = await client.submit({ prompt: "Digest notes.md", servers: ["files"], webhook: { url: receiver.url } });

  const waiting = await waitUntil(async () => ((run) => run.status === "waiting" && run)(await client.get(id)));
  expect(waiting.approvals).toMatchObject([{ server: "files", tool: "write_file", arguments: { path: digest } }]);
  expect(existsSync(digest)).toBe(false);
  await waitUntil(() => receiver.deliveries.some(({ message }) => message.type === "run.waiting"));

  await client.approve(id, waiting.approvals[0].id);
  const run = await client.wait(id, { until: "ended" });
  expect(readFileSync(digest, "utf8")).toBe("Digest: Ship on Friday. 金曜日に出荷。");
  expect(run).toMatchObject({
    status: "succeeded",
    output: "The digest is written.",
    tool_calls: [
      { tool: "read_text_file", kind: "read", status: "ok" },
      { tool: "write_file", kind: "write", status: "ok" },
    ],
  });
  const sumBilled = (field) => gateway.usageRecords.slice(billedBefore).reduce((sum, usage) => sum + usage[field], 0);
  expect(run.usage).toMatchObject({ steps: 3, input_tokens: sumBilled("prompt_tokens") });
  expect(run.cost).toEqual({ usd: expect.closeTo(sumBilled("cost"), 8), source: "reported" });

  const delivery = await waitUntil(() => receiver.deliveries.find(({ message }) => message.type === "run.succeeded"));
  expect(delivery.message.data).toMatchObject({ id, output: run.output, cost: run.cost });
  expect(receiver.rejectedDeliveries).toEqual([]);
});

test("a denied write is not sent, and the model receives the reason", async () => {
  const path = join(filesDirectory, "denied.md");
  gateway.reply = replyByStep(callTool("files__write_file", { path, content: "x" }), "I left it.");
  const { id, approvals } = await client.run({ prompt: "Write", servers: ["files"] });
  await client.deny(id, approvals[0].id, "Wrong directory");
  expect((await client.wait(id, { until: "ended" })).tool_calls).toMatchObject([{ status: "denied" }]);
  expect(getLastToolResults()[0]).toContain("Wrong directory");
  expect(existsSync(path)).toBe(false);
});

test("one run uses both servers, with every kind of result and a tool that fails", async () => {
  gateway.reply = replyByStep(
    callTools(
      ["everything__get-sum", { a: 19, b: 23 }],
      ["everything__get-tiny-image"],
      ["everything__get-structured-content", { location: "Chicago" }],
      ["everything__get-resource-links", { count: 2 }],
      ["everything__get-env"],
      ["files__read_text_file", { path: join(filesDirectory, "missing.md") }],
    ),
    "All tried.",
  );
  const run = await client.run({ prompt: "Try them" });
  expect(run.tool_calls.map(({ status }) => status).sort()).toEqual(["error", "ok", "ok", "ok", "ok", "ok"]);
  const [sum, image, structured, links, env, missing] = getLastToolResults();
  expect(sum).toContain("42");
  expect(image).not.toMatch(/[A-Za-z0-9+/]{200}/);
  expect(structured).toContain("temperature");
  expect(links).toContain("demo://");
  expect(env).toContain("GIVEN");
  expect(env).not.toMatch(/OTHER_SECRET|ERRAND_|REDIS_URL/);
  expect(missing).toContain("ENOENT");
});

test("POST /run returns the result in one request, and fails rather than waits on a write", async () => {
  const postRun = () =>
    fetch(`${api.url}/run`, {
      method: "POST",
      headers: { "x-api-key": ADMIN_KEY, "content-type": "application/json" },
      body: JSON.stringify({ prompt: "Go", servers: ["files"] }),
    });
  gateway.reply = () => "Fine.";
  expect(await (await postRun()).json()).toMatchObject({ status: "succeeded", output: "Fine." });

  gateway.reply = () => callTool("files__write_file", { path: join(filesDirectory, "cron.md"), content: "x" });
  const failedResponse = await postRun();
  expect(failedResponse.status).toBe(422);
  expect((await failedResponse.json()).error.code).toBe("approval_required");
});
