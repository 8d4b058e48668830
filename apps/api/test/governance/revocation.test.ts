import { once } from "node:events";
import { request as createRequest } from "node:http";
import { callTool, replyByStep, startReceiver, waitUntil } from "@errand/testkit";
import { createTurnDriver } from "../turns.ts";
import {
  createMcpServer,
  createTenantFixture,
  expectSuccess,
  registerCleanup,
  summarizeResponse,
} from "./tenant-fixture.ts";

const ACTOR = { id: "admin", name: "Admin" };

async function createFixture(options?) {
  const fixture = await createTenantFixture(options);
  const key = await fixture.issueKey({ scopes: ["run", "approve"] });
  const { accounts, config } = fixture.createDependencies();
  const fetchWithKey = (path, token, headers = {}) =>
    fetch(fixture.url + path, { headers: { authorization: `Bearer ${token}`, ...headers } });
  const metricsKey = await fixture.issueKey({ scopes: ["metrics"] });
  return {
    ...fixture,
    key,
    accounts,
    turns: createTurnDriver(fixture.store),
    submitRun: async (request = {}, caller = key) =>
      expectSuccess(await caller.post("/v1/runs", { prompt: "Go.", ...request })).id,
    storeRun: () =>
      fixture.store.createRun({
        key: key.id,
        agent: "default",
        model: "small",
        fallbacks: [],
        limits: config.limits,
        request: { prompt: "Go." },
      }),
    readRun: async (id) => expectSuccess(await fixture.admin.get(`/v1/runs/${id}`)),
    openStream: (id) => fetchWithKey(`/v1/runs/${id}/events`, key.key, { accept: "text/event-stream" }),
    waitForOpenWaits: (count) =>
      waitUntil(async () =>
        (await (await fetchWithKey("/metrics", metricsKey.key)).text()).includes(`errand_http_open_waits ${count}\n`),
      ),
  };
}

describe("open waits", () => {
  test.each([
    ["revoked", "401 unauthorized", (admin, path) => admin.delete(path)],
    ["revoked with keep_runs", "401 unauthorized", (admin, path) => admin.delete(`${path}?keep_runs=true`)],
    ["rotated", "401 unauthorized", (admin, path) => admin.post(`${path}/rotate`)],
    ["past its grace period", "401 unauthorized", (admin, path) => admin.post(`${path}/rotate`, { grace_s: 1 })],
    ["without the scope", "403 forbidden", (admin, path) => admin.patch(path, { scopes: ["usage"] })],
  ])("of a key that is %s end with %s, on every route", async (_, expectedProblem, removeAccess) => {
    const { admin, key, turns, submitRun, openStream, waitForOpenWaits } = await createFixture();
    const [queuedId, runningId, waitingId] = [await submitRun(), await submitRun(), await submitRun()];
    const failedId = await turns.finishRun(await submitRun(), { status: "failed" });
    await turns.startTurn(runningId);
    await (await turns.startTurn(waitingId)).parkForApproval();
    const pendingWaits = [
      key.get(`/v1/runs/${queuedId}?wait=3600`),
      key.post("/v1/runs?wait=3600", { prompt: "Go." }),
      key.post("/run", { prompt: "Go." }),
      key.post(`/v1/runs/${runningId}/cancel?wait=3600`),
      key.post(`/v1/runs/${failedId}/retry?wait=3600`),
      key.post(`/v1/runs/${waitingId}/approvals/apr_1?wait=3600`, { decision: "approve" }),
    ];
    const stream = await openStream(queuedId);
    await waitForOpenWaits(7);

    expectSuccess(await removeAccess(admin, `/v1/keys/${key.id}`));
    expect((await Promise.all(pendingWaits)).map(summarizeResponse)).toEqual(Array(6).fill(expectedProblem));
    expect(await stream.text()).toBe("retry: 1000\n\n");
    await waitForOpenWaits(0);
  });

  test("continue during a rotation's grace period", async () => {
    const { admin, key, turns, submitRun, waitForOpenWaits } = await createFixture();
    const id = await submitRun();
    const pendingWait = key.get(`/v1/runs/${id}?wait=3600`);
    await waitForOpenWaits(1);
    expectSuccess(await admin.post(`/v1/keys/${key.id}/rotate`, { grace_s: 600 }));
    await turns.finishRun(id);
    expect((await pendingWait).body).toMatchObject({ status: "succeeded", output: "Hello." });
    expect((await key.get("/v1/me")).body).not.toHaveProperty("expiresInMs");
  });

  test("for another key's run end when the role is lost", async () => {
    const { createAgent, submitRun, waitForOpenWaits } = await createFixture();
    const { id: agent, path, full, edit, coEditor } = await createAgent();
    const id = await submitRun({ agent }, full);
    const pendingWaits = [edit, coEditor].map((member) => member.get(`/v1/runs/${id}?wait=3600`));
    await waitForOpenWaits(2);
    expectSuccess(await full.put(`${path}/members/${edit.id}`, { role: "interact" }));
    expectSuccess(await full.delete(`${path}/members/${coEditor.id}`));
    expect((await Promise.all(pendingWaits)).map(summarizeResponse)).toEqual(["404 not_found", "404 not_found"]);
  });
});

describe("losing access to an agent", () => {
  test("as a member cancels that key's open runs of that agent only", async () => {
    const { createAgent, turns, submitRun, readRun } = await createFixture();
    const { id: agent, path, full, edit, interact } = await createAgent();
    const ids = await Promise.all(Array.from({ length: 120 }, () => submitRun({ agent }, edit)));
    await (await turns.startTurn(ids[0])).parkForApproval();
    await turns.startTurn(ids[1]);
    const keptIds = [await submitRun({}, edit), await submitRun({ agent }, full), await submitRun({ agent }, interact)];

    expectSuccess(await full.delete(`${path}/members/${edit.id}`));
    expectSuccess(await full.delete(`${path}/members/${interact.id}?keep_runs=true`));
    const readStatuses = async (runIds) => (await Promise.all(runIds.map(readRun))).map(({ status }) => status);
    expect(await readRun(ids[1])).toMatchObject({ status: "running", cancel_requested: true });
    expect(await readStatuses(ids.toSpliced(1, 1))).toEqual(Array(119).fill("cancelled"));
    expect(await readStatuses(keptIds)).toEqual(Array(3).fill("queued"));
  });

  test.each([
    [{ agents: [] }, "", ["cancelled", "cancelled"]],
    [{ agents: [] }, "?keep_runs=true", ["queued", "queued"]],
    [{}, "", ["queued", "cancelled"]],
  ])("by removing the scope admin with %j%s leaves its runs %j", async (change, query, expectedStatuses) => {
    const { admin, issueKey, createAgent, submitRun, readRun } = await createFixture();
    const key = await issueKey({ scopes: ["admin"] });
    const ids = [await submitRun({}, key), await submitRun({ agent: (await createAgent()).id }, key)];
    expectSuccess(await admin.patch(`/v1/keys/${key.id}${query}`, { scopes: ["run"], ...change }));
    expect((await Promise.all(ids.map(readRun))).map(({ status }) => status)).toEqual(expectedStatuses);
  });

  test("through the key's agents cancels its runs, and another change does not", async () => {
    const { admin, key, submitRun, readRun } = await createFixture();
    const id = await submitRun();
    expectSuccess(await admin.patch(`/v1/keys/${key.id}`, { name: "Renamed", agents: ["default"] }));
    expect((await readRun(id)).status).toBe("queued");
    expectSuccess(await admin.patch(`/v1/keys/${key.id}`, { agents: [] }));
    expect((await readRun(id)).status).toBe("cancelled");
  });
});

describe("revocation", () => {
  test("cancels the key's queued, waiting and running runs, and sends none of its webhooks", async () => {
    const { admin, key, store, gateway, turns, submitRun, readRun, addWorker } = await createFixture();
    const receiver = registerCleanup(await startReceiver());
    const submitWithWebhook = () => submitRun({ webhook: { url: receiver.url } });
    const ids = await Promise.all(Array.from({ length: 20 }, submitWithWebhook));
    const endedId = await turns.finishRun(await submitWithWebhook());
    await (await turns.startTurn(ids[0])).parkForApproval();
    const runningTurn = await turns.startTurn(ids[1]);
    const otherKeyRunId = await submitRun({}, admin);

    expectSuccess(await admin.delete(`/v1/keys/${key.id}`));
    expect(await readRun(ids[1])).toMatchObject({ status: "running", cancel_requested: true });
    await runningTurn.end("cancelled", null);
    expect((await Promise.all(ids.map(readRun))).map(({ status }) => status)).toEqual(Array(20).fill("cancelled"));

    await addWorker();
    expect((await admin.get(`/v1/runs/${otherKeyRunId}?wait=20`)).body.status).toBe("succeeded");
    await waitUntil(async () => (await store.readStatus()).webhooks_pending === 0);
    expect([receiver.deliveries.length, gateway.requests.length]).toEqual([0, 1]);
    expect(await readRun(endedId)).toMatchObject({
      status: "succeeded",
      webhook: { status: "failed", history: [{ error: `Not sent: the key ${key.id} was revoked.` }] },
    });
  });

  test("can be repeated without keep_runs to cancel the runs that were kept", async () => {
    const { admin, key, submitRun, readRun } = await createFixture();
    const id = await submitRun();
    expectSuccess(await admin.delete(`/v1/keys/${key.id}?keep_runs=true`));
    expect((await readRun(id)).status).toBe("queued");
    expectSuccess(await admin.delete(`/v1/keys/${key.id}`));
    expect((await readRun(id)).status).toBe("cancelled");
    const { data } = expectSuccess(await admin.get("/v1/audit?action=key.revoked"));
    expect(data.map(({ detail }) => detail)).toEqual([{ keep_runs: false }, { keep_runs: true }]);
  });

  test("cancels a backlog of 20,000 runs", async () => {
    const { admin, key, store, storeRun } = await createFixture();
    for (let batch = 0; batch < 100; batch++) await Promise.all(Array.from({ length: 200 }, storeRun));
    expect((await store.readStatus()).queued).toBe(20_000);
    expectSuccess(await admin.delete(`/v1/keys/${key.id}`));
    expect(await store.readStatus()).toMatchObject({ queued: 0, due: 0 });
  }, 180_000);

  test("is completed by a worker if the API stops after the commit", async () => {
    const { key, store, accounts, gateway, turns, submitRun, storeRun, addWorker } = await createFixture();
    await (await turns.startTurn(await submitRun())).parkForApproval();
    await Promise.all(Array.from({ length: 200 }, storeRun));
    await accounts.keys.revoke(ACTOR, key.id);
    expect(await store.cancelRevokedRuns(key.id, 1)).toBe(true);

    await addWorker();
    await waitUntil(async () => {
      const { queued, running, waiting } = await store.readStatus();
      return queued + running + waiting === 0;
    });
    expect(gateway.requests).toEqual([]);
  });

  test("stops a run that it has not reached yet at its claim or its next call", async () => {
    const server = await createMcpServer();
    const { admin, key, store, accounts, gateway, submitRun, addWorker } = await createFixture({
      config: { servers: { crm: { url: server.url, approval: "auto" } }, worker: { concurrency: 1 } },
    });
    const ids = [await submitRun(), await submitRun()];
    const replyWithWrite = replyByStep(callTool("crm__append", { text: "x" }), "Done.");
    gateway.reply = async (request) => {
      await accounts.keys.revoke(ACTOR, key.id);
      await store.redis.del(`${store.prefix}revoking`);
      return replyWithWrite(request);
    };
    await addWorker();
    for (const id of ids) expect((await admin.get(`/v1/runs/${id}?wait=20`)).body.status).toBe("cancelled");
    expect([gateway.requests.length, server.calls]).toEqual([1, []]);
  });

  test.each([true, false])(
    "with keep_runs=%s rejects a submission that was authenticated before it",
    async (keepRuns) => {
      const { admin, key, storeRun } = await createFixture();
      expectSuccess(await admin.delete(`/v1/keys/${key.id}?keep_runs=${keepRuns}`));
      await expect(storeRun()).rejects.toMatchObject({ code: "unauthorized" });
    },
  );

  test("rejects a request whose body arrives after it", async () => {
    const { url, admin, store, issueKey } = await createFixture();
    const secondAdmin = await issueKey({ scopes: ["admin"], requests_per_minute: 1 });
    const request = createRequest(`${url}/v1/keys`, { method: "POST", headers: { "x-api-key": secondAdmin.key } });
    request.write('{"name":');
    // The rate limit's counter shows that the request has been authenticated.
    await waitUntil(() => store.redis.exists(`${store.prefix}directory:rate:${secondAdmin.id}`));
    expectSuccess(await admin.delete(`/v1/keys/${secondAdmin.id}`));
    const [response] = await once(request.end('"Late"}'), "response");
    expect(response.resume().statusCode).toBe(401);
  });
});
