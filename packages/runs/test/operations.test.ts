import { Config, ROUTES } from "@errand/protocol";
import { openAccountStore, openStore } from "@errand/store";
import { ADMIN_KEY, getSharedRedis, SECRET_KEY, waitUntil } from "@errand/testkit";
import { pino } from "pino";
import { createTurnDriver, WRITE } from "../../../apps/api/test/turns.ts";
import {
  acceptRun,
  cancelRun,
  decideApproval,
  findRun,
  followEvents,
  listEvents,
  listRuns,
  ProblemError,
  RunWatchers,
  redeliverWebhook,
  retryRun,
  waitForRun,
} from "../src/index.ts";

const config = Config.parse({
  model: { base_url: "http://127.0.0.1:1/v1", default: "small" },
  agents: { triage: { model: "large", limits: { max_steps: 3 } } },
});

let context;
let admin;
let turns;
beforeEach(async () => {
  const store = await openStore({ ...(await getSharedRedis()), retention: config.retention });
  const accounts = openAccountStore({ store, config, adminKey: ADMIN_KEY, secretKey: SECRET_KEY });
  const runContext = { config, store, accounts, log: pino({ level: "silent" }) };
  context = { ...runContext, watchers: new RunWatchers(runContext) };
  admin = await accounts.authenticate(ADMIN_KEY);
  turns = createTurnDriver(store);
});
afterEach(() => context.store.close());

async function createCaller() {
  const { key } = await context.accounts.keys.issue(admin, ROUTES.createKey.body.parse({ name: "Tenant" }));
  return context.accounts.authenticate(key);
}

const submitRun = async (caller = admin) => (await acceptRun(context, caller, { prompt: "Go." })).run;
const reauthorize = async () => admin;
const waitAsAdmin = (run, options) => waitForRun(context, admin, run, { reauthorize, ...options });

async function expectProblem(operation, code) {
  await expect(operation).rejects.toBeInstanceOf(ProblemError);
  await expect(operation).rejects.toMatchObject({ code });
}

describe("acceptRun", () => {
  test("stores a run with its agent's model and limits, without watchers", async () => {
    const { watchers, ...runContext } = context;
    const { run, isReplay } = await acceptRun(runContext, admin, { prompt: "Go.", agent: "triage" });
    expect(isReplay).toBe(false);
    expect(run).toMatchObject({ status: "queued", key: admin.id, model: "large", limits: { max_steps: 3 } });
    expect(await findRun(runContext, admin, run.id)).toEqual(run);
  });

  test("replays an idempotency key for the same caller and request only", async () => {
    const submitOnce = (caller, prompt) => acceptRun(context, caller, { prompt }, { idempotencyKey: "tick-1" });
    const { run } = await submitOnce(admin, "a");
    expect(await submitOnce(admin, "a")).toMatchObject({ run: { id: run.id }, isReplay: true });
    await expectProblem(submitOnce(admin, "b"), "idempotency_key_reused");
    expect((await submitOnce(await createCaller(), "a")).isReplay).toBe(false);
  });

  test("rejects an unauthorized agent and invalid fields, and stores nothing", async () => {
    await expectProblem(acceptRun(context, await createCaller(), { prompt: "a", agent: "triage" }), "forbidden");
    const request = { prompt: "a", agent: "triage", servers: ["mail"], limits: { max_steps: 4 } };
    await expect(acceptRun(context, admin, request)).rejects.toMatchObject({
      code: "invalid_request",
      errors: [{ path: "servers.0" }, { path: "limits.max_steps" }],
    });
    expect((await listRuns(context, admin, { limit: 10 })).data).toEqual([]);
  });
});

test("every operation reports another caller's run as not_found", async () => {
  const [owner, nonOwner] = [await createCaller(), await createCaller()];
  const { id } = await submitRun(owner);
  const options = { after: 0, limit: 10, id: "apr_1", decision: "approve" };
  for (const operation of [findRun, cancelRun, retryRun, decideApproval, redeliverWebhook, listEvents, followEvents]) {
    await expectProblem(operation(context, nonOwner, id, options), "not_found");
  }
  expect((await listRuns(context, nonOwner, { limit: 10 })).data).toEqual([]);
  expect((await listRuns(context, owner, { limit: 10 })).data).toMatchObject([{ id, status: "queued" }]);
});

test("cancelRun is idempotent, and rejects a run that ended with another status", async () => {
  const { id } = await submitRun();
  expect((await cancelRun(context, admin, id)).status).toBe("cancelled");
  expect((await cancelRun(context, admin, id)).status).toBe("cancelled");
  await expectProblem(cancelRun(context, admin, await turns.finishRun((await submitRun()).id)), "run_ended");
});

test("retryRun requires an ended run and force after a write, and an admin's retry keeps the owner", async () => {
  const owner = await createCaller();
  const { id } = await submitRun(owner);
  await expectProblem(retryRun(context, admin, id), "run_not_ended");
  const turn = await turns.startTurn(id);
  await turn.appendToolCall(WRITE, "ok");
  await turn.end("failed");

  await expectProblem(retryRun(context, admin, id), "run_wrote");
  expect((await retryRun(context, admin, id, { force: true })).run).toMatchObject({ retry_of: id, key: owner.id });
});

test("a wait ends at a pending approval, and decideApproval requeues the run", async () => {
  const run = await submitRun();
  const pendingWait = waitAsAdmin(run, { timeoutS: 600 });
  await (await turns.startTurn(run.id)).parkForApproval();
  expect((await pendingWait).status).toBe("waiting");

  const sendDecision = (decision) => decideApproval(context, admin, run.id, { id: "apr_1", decision });
  expect(await sendDecision("approve")).toMatchObject({ status: "queued", approvals: [] });
  await expectProblem(sendDecision("deny"), "approval_not_pending");
});

test("a timeout, an abort and a shutdown each end a wait without cancelling the run", async () => {
  const run = await submitRun();
  expect((await waitAsAdmin(run, { timeoutS: 0.01 })).status).toBe("queued");
  expect((await waitAsAdmin(run, { timeoutS: 600, signal: AbortSignal.abort() })).status).toBe("queued");

  const controller = new AbortController();
  const abortedWait = waitAsAdmin(run, { timeoutS: 600, signal: controller.signal });
  const closedWait = waitAsAdmin(run, { timeoutS: 600 });
  controller.abort();
  expect((await abortedWait).status).toBe("queued");
  expect(context.watchers.size).toBe(1);
  context.watchers.close();
  expect((await closedWait).status).toBe("queued");
  await waitUntil(async () => (await context.store.redis.pubsub("CHANNELS", `*${run.id}`)).length === 0);
});

test("a wait with failIfPaused fails its run when the gateway pauses", async () => {
  const run = await submitRun();
  const pendingWait = waitAsAdmin(run, { timeoutS: 600, failIfPaused: true });
  await (await turns.startTurn(run.id)).pauseGateway("No credit.");
  expect(await pendingWait).toMatchObject({ status: "failed", error: { code: "model_error", message: "No credit." } });
});

describe("followEvents", () => {
  const openStream = (id, options = {}) =>
    followEvents(context, admin, id, { after: 0, heartbeatMs: 600_000, reauthorize, ...options });

  test("yields the events that listEvents returns, and is null past the end", async () => {
    const { id } = await submitRun();
    const pendingBatches = Array.fromAsync(await openStream(id));
    await turns.finishRun(id);
    const events = (await pendingBatches).flat();

    expect(events.at(-1).type).toBe("run.ended");
    expect(await listEvents(context, admin, id, { after: 0, limit: 100 })).toEqual({ data: events, next_cursor: null });
    expect(await openStream(id, { after: events.length })).toBeNull();
  });

  test("yields an empty heartbeat batch, and closes its watcher when the consumer stops", async () => {
    const batches = await openStream((await submitRun()).id, { heartbeatMs: 1 });
    expect((await batches.next()).value).toEqual([]);
    expect(context.watchers.size).toBe(1);
    await batches.return();
    expect(context.watchers.size).toBe(0);
  });

  test("throws before its first batch if the caller is no longer authorized", async () => {
    const id = await turns.finishRun((await submitRun()).id);
    const batches = await openStream(id, {
      reauthorize: () => Promise.reject(new ProblemError("unauthorized", "Revoked.")),
    });
    await expectProblem(batches.next(), "unauthorized");
  });
});
