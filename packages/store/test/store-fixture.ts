import { Config, getTimestamp } from "@errand/protocol";
import { createFoldingJournal, getSharedRedis, useCleanup, waitUntil } from "@errand/testkit";
import { openStore } from "../src/index.ts";

export const { defer: deferCleanup } = useCleanup(afterEach);

export const TOKEN_USAGE = { input_tokens: 100, cached_input_tokens: 40, output_tokens: 10, reasoning_tokens: 3 };
const createCost = (nanos) => ({ nanos, source: nanos === null ? "unknown" : "reported" });
const WRITE_CALL = { server: "crm", tool: "add", kind: "write", arguments: { list: [], big: 9007199254740991 } };
const createEvent = (type, fields) => ({ type, at: getTimestamp(), ...fields });

export const createModelStarted = (nanos = 1000) =>
  createEvent("model.started", {
    model: "cheap",
    estimate: { usage: TOKEN_USAGE, cost: { nanos, source: nanos === null ? "unknown" : "estimated" } },
    split: { prompt: 1, tool_definitions: 1, results: 0 },
  });
export const createModelReplied = (nanos = 700, model = "cheap") =>
  createEvent("model.replied", {
    model,
    usage: TOKEN_USAGE,
    cost: createCost(nanos),
    duration_ms: 1,
    message: { role: "assistant", api: "chat", model, parts: [{ type: "text", text: "ok" }] },
    finish_reason: "stop",
  });
export const createWriteStarted = (callKey = "1.0") => createEvent("tool.started", { call: callKey, ...WRITE_CALL });
export const createApprovalAsked = (id) =>
  createEvent("approval.asked", { call: `1.${id.length}`, id, ...WRITE_CALL, reason: "It writes." });
export const createRunParked = (reason, fields = {}) => createEvent("run.parked", { reason, ...fields });
export const createRunEnded = (output = "done") =>
  createEvent("run.ended", { status: "succeeded", output, error: null });

/** A store with a unique key prefix. The test acts as the worker. */
export async function createStoreFixture({ slots = 10, retention = {}, ...storeOptions } = {}) {
  const config = Config.parse({ retention });
  const store = await openStore({ ...(await getSharedRedis()), ...storeOptions, retention: config.retention });
  deferCleanup(store.close);
  const runMaintenance = (slotCount = slots) =>
    store.runMaintenance({ worker: "test", slots: slotCount, leaseMs: 60_000 });
  await runMaintenance();
  const readRunField = (id, name) => store.redis.hget(store.prefix + id, name);

  const createRun = (request = {}, { key = "admin", agent = "default", idempotencyKey } = {}) =>
    store.createRun(
      { key, agent, model: "cheap", fallbacks: [], limits: config.limits, request: { prompt: "Go", ...request } },
      { idempotencyKey },
    );
  const submitRun = async (request, options) => (await createRun(request, options)).run.id;
  const getJob = async (id, attempt = 1) => ({ id, turn: Number(await readRunField(id, "turn")), attempt, data: null });
  async function claimRun(id, attempt) {
    const claimed = await store.claimRun(await getJob(id, attempt));
    return claimed && { ...claimed, journal: createFoldingJournal(claimed) };
  }

  return {
    store,
    runMaintenance,
    createRun,
    submitRun,
    getJob,
    claimRun,
    isAdmitted: async (id) => (await readRunField(id, "admitted")) !== null,
    setKeyLimits: (key, limits) => store.redis.hset(`${store.prefix}key:${key}`, limits),
    readEventTypes: async (id) => (await store.readEvents(id)).entries.map(({ type }) => type),
    runMaintenanceUntil: (condition) => waitUntil(async () => (await runMaintenance()) === false && condition()),
    async finishRun(id, nanos, model) {
      const { journal } = await claimRun(id);
      await journal.append([createModelStarted(nanos)]);
      await journal.append([createModelReplied(nanos, model), createRunEnded()]);
      return id;
    },
  };
}
