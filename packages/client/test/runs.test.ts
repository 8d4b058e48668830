import { ROUTES } from "@errand/protocol";
import { waitUntil } from "@errand/testkit";
import { ADMIN_KEY, startTestApi } from "../../../apps/api/test/harness.ts";
import { WRITE } from "../../../apps/api/test/turns.ts";
import { createClient, ErrandError } from "../src/index.ts";
import { OPERATIONS } from "../src/operations.ts";

let api;
let client;
let requestedUrls;
beforeEach(async () => {
  api = await startTestApi();
  requestedUrls = [];
  const recordingFetch = (url, init) => requestedUrls.push(url) && fetch(url, init);
  client = createClient({ url: `${api.url}/`, apiKey: ADMIN_KEY, fetch: recordingFetch });
});
afterEach(() => api.close());

const submitRun = async (request = {}) => (await client.submit({ prompt: "Hello", ...request })).id;

test("run submits and waits for any terminal status", async () => {
  const result = client.run({ prompt: "Hello" });
  await api.turns.finishRun(await api.turns.waitForQueuedRun(), { status: "declined" });
  expect(await result).toMatchObject({ status: "declined", output: "Hello." });
  expect(requestedUrls).toHaveLength(2);
});

test("the same idempotency key returns the same run, and no key creates a new one", async () => {
  const submitWithKey = () => client.submit({ prompt: "Hello" }, { idempotencyKey: "monday" });
  expect((await submitWithKey()).id).toBe((await submitWithKey()).id);
  expect(await submitRun()).not.toBe(await submitRun());
});

test("a lost response does not create a duplicate run", async () => {
  let remainingFailures = 1;
  const lossyFetch = async (url, init) => {
    const response = await fetch(url, init);
    if (remainingFailures-- > 0) throw new TypeError("fetch failed");
    return response;
  };
  const { id } = await createClient({ url: api.url, apiKey: ADMIN_KEY, fetch: lossyFetch }).submit({ prompt: "Hello" });
  expect((await Array.fromAsync(client.runs())).map((run) => run.id)).toEqual([id]);
});

test("wait returns at an approval, or long-polls past it with until: ended", async () => {
  const id = await submitRun();
  await (await api.turns.startTurn(id)).parkForApproval();
  const { status, approvals } = await client.wait(id);
  expect(status).toBe("waiting");

  requestedUrls.length = 0;
  const ended = client.wait(id, { until: "ended" });
  await api.waitForOpenWaits(1);
  expect(requestedUrls).toHaveLength(2);
  await client.approve(id, approvals[0].id);
  await api.turns.finishRun(id);
  expect((await ended).status).toBe("succeeded");
});

test("wait reports a paused gateway once, keeps polling, and can be aborted", async () => {
  const id = await submitRun();
  await (await api.turns.startTurn(id)).pauseGateway("No credit");
  const abort = new AbortController();
  const onPause = jest.fn();
  const waiting = client.wait(id, { onPause, signal: abort.signal }).catch((reason) => reason);
  await waitUntil(() => onPause.mock.calls.length);
  await api.waitForOpenWaits(1);
  abort.abort("enough");
  expect([await waiting, onPause.mock.calls]).toEqual(["enough", [["No credit"]]]);
  await api.waitForOpenWaits(0);
});

test("events stream a run to its end, and can start after a given seq", async () => {
  const id = await submitRun();
  const pendingEvents = Array.fromAsync(client.events(id));
  await (await api.turns.startTurn(id)).parkForApproval();
  await client.deny(id, "apr_1", "Not today");
  await api.turns.finishRun(id);
  const events = await pendingEvents;
  expect(events).toEqual(await Array.fromAsync(client.iterate("listEvents", { params: { id }, query: { limit: 2 } })));
  expect(events).toContainEqual(expect.objectContaining({ decision: "deny", reason: "Not today" }));
  expect(events.at(-1).type).toBe("run.ended");
  expect(await Array.fromAsync(client.events(id, { after: 3 }))).toEqual(events.slice(3));
  expect(await Array.fromAsync(client.events(id, { after: events.length }))).toEqual([]);
});

test("break and abort both close the event stream", async () => {
  const id = await submitRun();
  await api.turns.startTurn(id);
  for await (const _ of client.events(id)) break;
  await api.waitForOpenWaits(0);

  const abort = new AbortController();
  const pendingEvents = Array.fromAsync(client.events(id, { signal: abort.signal })).catch((reason) => reason);
  await api.waitForOpenWaits(1);
  abort.abort("enough");
  expect(await pendingEvents).toBe("enough");
  await api.waitForOpenWaits(0);
});

test("lists are paginated with their filters", async () => {
  const customer = "a&b=ü /?";
  const ids = [];
  for (let count = 0; count < 5; count++) ids.unshift(await submitRun({ customer }));
  await submitRun();
  const runs = await Array.fromAsync(client.runs({ customer, limit: 2, agent: undefined }));
  expect(runs.map(({ id }) => id)).toEqual(ids);
});

test("cancel, retry and usage", async () => {
  expect((await client.cancel(await submitRun())).status).toBe("cancelled");
  const id = await submitRun();
  const turn = await api.turns.startTurn(id);
  await turn.appendToolCall(WRITE, "ok");
  await turn.end();
  await expect(client.retry(id)).rejects.toMatchObject({ status: 409, code: "run_wrote" });
  expect((await client.retry(id, { force: true })).retry_of).toBe(id);
  expect((await client.usage({ group_by: "agent" })).total).toMatchObject({ succeeded: 1, cancelled: 1 });
  expect(await client.usageCsv({ group_by: "agent" })).toMatch(/^agent,/m);
});

test("an error response carries its code and the invalid fields, and is not retried", async () => {
  const error = await submitRun({ limits: { max_steps: 0 } }).catch((error) => error);
  expect(error).toBeInstanceOf(ErrandError);
  expect(error).toMatchObject({ status: 400, code: "invalid_request", errors: [{ path: "limits.max_steps" }] });
  expect(requestedUrls).toHaveLength(1);
});

test("call covers every route, and returns JSON, text or undefined", async () => {
  const routeEntries = Object.entries(ROUTES).map(([name, { method, path }]) => [
    name,
    `${method.toUpperCase()} ${path}`,
  ]);
  expect(OPERATIONS).toEqual(Object.fromEntries(routeEntries));
  const { id, key } = await client.call("createKey", { body: { name: "Cron" } });
  expect(await client.call("getMetrics")).toMatch("errand_");
  await client.call("revokeKey", { params: { id } });
  await expect(createClient({ url: api.url, apiKey: key }).call("getStatus")).rejects.toMatchObject({ status: 401 });
});

test("runAndWait returns the unfinished run when the wait times out", async () => {
  const run = await client.call("runAndWait", { query: { wait: 0.05 }, body: { prompt: "Hello" } });
  expect([run.status, requestedUrls.length]).toEqual(["queued", 1]);
});

test("an id cannot select another route", async () => {
  await expect(client.get("../status")).rejects.toMatchObject({ code: "not_found" });
  for (const id of ["", ".", ".."]) await expect(client.get(id)).rejects.toThrow("Invalid path parameter id");
});
