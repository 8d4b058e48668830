import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  callTool,
  neverReply,
  replyWithError,
  runErrand,
  startErrand,
  startGateway,
  startMcpServer,
  startReceiver,
  startRedis,
  useCleanup,
  WEBHOOK_SECRET,
  waitUntil,
} from "@errand/testkit";

const { registerCleanup } = useCleanup(afterEach);

const ROWS = JSON.stringify(Array.from({ length: 30 }, (_, id) => ({ id, name: `Café 顧客 ${id}` })));
const REASONING = { reasoning_details: [{ type: "reasoning.encrypted", data: "c2ln" }] };

/** Each run reads from `auto`, writes its prompt to the server that the prompt starts with, and answers. */
function replyNormally({ prompt, step }) {
  if (step === 0) return callTool("auto__echo", { text: ROWS }, { fields: REASONING });
  return step === 1 ? callTool(`${prompt.split(" ")[0]}__append`, { text: prompt }) : "Done.";
}

async function startEnvironment() {
  const redis = registerCleanup(await startRedis());
  const gateway = registerCleanup(await startGateway({ reply: replyNormally }));
  const mcpServer = registerCleanup(await startMcpServer());
  async function start(release, command, fallbacks = []) {
    const config = {
      model: { ...gateway.config, fallbacks },
      servers: { auto: { url: mcpServer.url, approval: "auto" }, ask: { url: mcpServer.url } },
      network: { allow: ["127.0.0.1"] },
    };
    const errand = registerCleanup(await startErrand({ ...getOptions(release, command), config }));
    return { ...errand, client: errand.url && createClient({ url: errand.url, apiKey: ADMIN_KEY }) };
  }
  const getOptions = (release, command) => ({
    command,
    binPath: release === "old" ? process.env.RELEASE_BIN : undefined,
    env: { REDIS_URL: redis.url },
  });
  const getWrites = () => mcpServer.calls.filter(({ tool }) => tool === "append").map((call) => call.arguments.text);
  return { gateway, mcpServer, start, getOptions, getWrites };
}

const request = (url, path, init = {}) =>
  fetch(url + path, { ...init, headers: { "x-api-key": ADMIN_KEY, ...init.headers } });
const readAll = (url, paths) => Promise.all(paths.map(async (path) => (await request(url, path)).json()));

test("everything that 0.1.2 stored reads the same, and each open run finishes with its write sent once", async () => {
  const { gateway, mcpServer, start, getOptions, getWrites } = await startEnvironment();
  let isUpgraded = false;
  const receiver = registerCleanup(
    await startReceiver({ secret: WEBHOOK_SECRET, respond: () => (isUpgraded ? 204 : 503) }),
  );
  gateway.reply = (modelRequest) => {
    const { prompt, step, body } = modelRequest;
    if (body.model === "retired/model") return replyWithError(404);
    if (!isUpgraded && prompt === "auto in model call" && step === 2) return neverReply();
    if (!isUpgraded && prompt === "auto rate-limited" && step === 1) return replyWithError(429, { retryAfterS: 4 });
    if (prompt === "auto in write" && step === 1) return callTool("auto__append", { text: prompt, fault: "hang" });
    return replyNormally(modelRequest);
  };
  const oldFallbacks = [gateway.config.default];
  const [oldApi, oldWorker] = await Promise.all(
    ["api", "worker"].map((command) => start("old", command, oldFallbacks)),
  );
  const old = oldApi.client;

  const ended = await old.run({ prompt: "auto ended", customer: "acme", webhook: { url: receiver.url } });
  const waiting = await old.run({ prompt: "ask after fallback", model: "retired/model" });
  const inModelCall = await old.submit({ prompt: "auto in model call" });
  const inWrite = await old.submit({ prompt: "auto in write" });
  const rateLimited = await old.submit({ prompt: "auto rate-limited" });
  await waitUntil(() => gateway.requests.some(({ prompt, step }) => prompt === "auto in model call" && step === 2));
  await waitUntil(() => getWrites().includes("auto in write"));
  await waitUntil(async () => (await old.get(ended.id)).webhook.attempts > 0);
  await waitUntil(async () => {
    const { status, usage } = await old.get(rateLimited.id);
    return status === "queued" && usage.steps === 1;
  });
  await oldWorker.kill();
  const queuedRequest = { prompt: "auto queued", metadata: { b: 1, 10: 2, 9: 3, a: [] } };
  const queued = await old.submit(queuedRequest, { idempotencyKey: "queued" });

  const runs = [ended, waiting, inModelCall, inWrite, rateLimited, queued];
  const paths = ["/v1/runs", "/v1/runs?customer=acme", "/v1/usage", ...runs.map(({ id }) => `/v1/runs/${id}/events`)];
  const before = await readAll(oldApi.url, paths);
  expect(before[0].data.map(({ status }) => status)).toEqual([
    "queued",
    "queued",
    "running",
    "running",
    "waiting",
    "succeeded",
  ]);

  const doctor = await runErrand({ ...getOptions("new", "doctor"), config: { model: gateway.config } });
  expect(doctor.stdout).toContain("needs a migration to format 2");
  expect(await readAll(oldApi.url, paths)).toEqual(before);
  await oldApi.stop();

  // Two processes migrate at once, with a config that no longer has the fallback.
  isUpgraded = true;
  const [api] = await Promise.all([start("new", "api"), start("new", "api")]);
  // Responses have gained fields.
  expect(await readAll(api.url, paths)).toMatchObject(before);
  expect((await api.client.submit(queuedRequest, { idempotencyKey: "queued" })).id).toBe(queued.id);

  await start("new", "worker");
  await api.client.approve(waiting.id, waiting.approvals[0].id);
  const results = await Promise.all(runs.map(({ id }) => api.client.wait(id)));
  expect(results.map(({ finished_at }) => typeof finished_at)).toEqual(runs.map(() => "string"));
  expect(results.map(({ tool_calls }) => tool_calls.at(-1).status)).toEqual(["ok", "ok", "ok", "unknown", "ok", "ok"]);
  expect(getWrites().sort()).toEqual(runs.map((run) => run.request.prompt).sort());
  expect(mcpServer.calls.filter(({ tool }) => tool === "echo")).toHaveLength(runs.length);
  await waitUntil(async () => (await api.client.get(ended.id)).webhook.status === "delivered");

  const [oldRequest, resumedRequest] = gateway.requests.filter(
    ({ prompt, step }) => prompt === "auto in model call" && step === 2,
  );
  expect(resumedRequest.body.messages).toEqual(oldRequest.body.messages);
  const [{ total }] = await readAll(api.url, ["/v1/usage"]);
  expect(total.cost_usd).toBeCloseTo(
    results.reduce((sum, { cost }) => sum + cost.usd, 0),
    9,
  );
  await waitUntil(async () => (await readAll(api.url, ["/v1/status"]))[0].due === 0);
});

test("0.1.2 processes that are still running stop safely, and do not start again", async () => {
  const { gateway, start, getOptions, getWrites } = await startEnvironment();
  const migrated = Promise.withResolvers();
  gateway.reply = async (modelRequest) => {
    if (modelRequest.step === 1) await migrated.promise;
    return replyNormally(modelRequest);
  };
  const [oldApi, oldWorker] = await Promise.all([start("old", "api"), start("old", "worker")]);
  const running = await oldApi.client.submit({ prompt: "auto running" });
  await waitUntil(() => gateway.requests.length === 2);

  const api = await start("new", "api");
  // The old worker now receives a reply that asks for the write.
  migrated.resolve();
  await waitUntil(() => oldWorker.getLogs().includes("WRONGTYPE"));

  const submission = { method: "POST", headers: { "idempotency-key": "late" }, body: '{"prompt": "auto late"}' };
  const statuses = [];
  for (const [path, init] of [
    ["/v1/runs", submission],
    ["/v1/runs", submission],
    [`/v1/runs/${running.id}`],
    [`/v1/runs/${running.id}/cancel`, { method: "POST" }],
  ]) {
    statuses.push((await request(oldApi.url, path, init)).status);
  }
  expect(statuses).toEqual([500, 500, 500, 500]);
  expect(getWrites()).toEqual([]);

  await start("new", "worker");
  const late = await api.client.submit({ prompt: "auto late" }, { idempotencyKey: "late" });
  for (const { id } of [running, late]) expect((await api.client.wait(id)).status).toBe("succeeded");
  expect(getWrites().sort()).toEqual(["auto late", "auto running"]);
  expect((await readAll(api.url, ["/v1/runs"]))[0].data).toHaveLength(2);

  const restart = await runErrand({ ...getOptions("old", "worker"), config: { model: gateway.config } });
  expect([restart.code, restart.stderr]).toEqual([1, expect.stringContaining("has format 2")]);
});
