import { ROUTES } from "@errand/protocol";
import { waitUntil } from "@errand/testkit";
import { createParser } from "eventsource-parser";
import { startTestApi, summarizeProblem } from "./harness.ts";
import { WRITE } from "./turns.ts";

let api;
beforeEach(async () => {
  api = await startTestApi();
});
afterEach(() => api.close());

const SSE_HEADERS = { accept: "text/event-stream" };

async function openEventStream(id, headers = {}) {
  const response = await api.fetchRaw(`/v1/runs/${id}/events`, { headers: { ...SSE_HEADERS, ...headers } });
  const [events, comments] = [[], []];
  const parser = createParser({
    onEvent: ({ id, data }) => events.push({ id, ...JSON.parse(data) }),
    onComment: (comment) => comments.push(comment),
  });
  const readToEnd = async () => {
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) parser.feed(text);
    return events;
  };
  return { response, events, comments, readToEnd };
}

test("the journal is paginated, oldest first", async () => {
  const id = await api.turns.finishRun(await api.submitRun());
  const firstPage = ROUTES.listEvents.response.parse((await api.get(`/v1/runs/${id}/events?limit=3`)).body);
  const secondPage = (await api.get(`/v1/runs/${id}/events?cursor=${firstPage.next_cursor}`)).body;

  expect(firstPage.data.map(({ type }) => type)).toEqual(["turn.started", "model.started", "model.replied"]);
  expect(secondPage).toMatchObject({ data: [{ seq: 4, type: "run.ended" }], next_cursor: null });
});

test("a page of large events is short, and a stream still sends every event", async () => {
  const id = await api.submitRun();
  const turn = await api.turns.startTurn(id);
  for (const length of [600_000, 1_200_000]) await turn.appendToolCall(WRITE, "ok", "x".repeat(length));
  await turn.end();
  const readPage = async (cursor) => {
    const { data, next_cursor } = (await api.get(`/v1/runs/${id}/events?cursor=${cursor}`)).body;
    return [data.map(({ seq }) => seq), next_cursor];
  };

  expect(await readPage(0)).toEqual([[1, 2, 3, 4], "4"]);
  expect(await readPage(4)).toEqual([[5], "5"]);
  expect(await readPage(5)).toEqual([[6], null]);
  expect((await (await openEventStream(id)).readToEnd()).map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a stream sends each event as it is appended, and ends with the run", async () => {
  const id = await api.submitRun();
  const { response, events, readToEnd } = await openEventStream(id);
  const pendingEvents = readToEnd();
  expect(response.headers.get("content-type")).toContain("text/event-stream");

  const turn = await api.turns.startTurn(id);
  await waitUntil(() => events.length === 1);
  const sseFormattedText = "a\r\n\r\nid: 99\ndata: {}\n\n";
  await turn.appendToolCall(WRITE, "ok", sseFormattedText);
  await turn.end();

  expect((await pendingEvents).map(({ id }) => id)).toEqual(["1", "2", "3", "4"]);
  expect(events[2].result).toBe(sseFormattedText);
});

test("a stream resumes after Last-Event-ID, and returns 204 past the last event", async () => {
  const id = await api.turns.finishRun(await api.submitRun());
  const resumed = await openEventStream(id, { "last-event-id": "2" });
  expect((await resumed.readToEnd()).map(({ seq }) => seq)).toEqual([3, 4]);

  const resumeStream = (lastEventId) =>
    api.get(`/v1/runs/${id}/events`, { ...SSE_HEADERS, "last-event-id": lastEventId });
  expect((await resumeStream("4")).status).toBe(204);
  expect(summarizeProblem(await resumeStream("x"))).toEqual([400, "invalid_request", "Last-Event-ID"]);
});

test("a stalled reader applies backpressure, and then receives every event", async () => {
  const id = await api.submitRun();
  const turn = await api.turns.startTurn(id);
  for (let call = 0; call < 150; call++) await turn.appendToolCall(WRITE, "ok", "x".repeat(200_000));
  await turn.end();
  const readEventsSpy = jest.spyOn(api.store, "readEvents");

  const { readToEnd } = await openEventStream(id);
  for (let requestIndex = 0; requestIndex < 30; requestIndex++) await api.get("/readyz");
  expect(readEventsSpy.mock.lastCall[1].after).toBeLessThan(200);
  expect((await readToEnd()).map(({ seq }) => seq)).toEqual(Array.from({ length: 302 }, (_, index) => index + 1));
});

test("an idle stream sends keep-alive comments", async () => {
  const setTimeoutSpy = jest.spyOn(globalThis, "setTimeout");
  const id = await api.submitRun();
  const { comments, readToEnd } = await openEventStream(id);
  const pendingEvents = readToEnd();
  const [fireTimer] = await waitUntil(() => setTimeoutSpy.mock.calls.find(([, ms]) => ms === 15_000));
  setTimeoutSpy.mockRestore();
  fireTimer();

  await waitUntil(() => comments.length === 1);
  await api.post(`/v1/runs/${id}/cancel`);
  expect(await pendingEvents).toMatchObject([{ type: "run.ended", status: "cancelled" }]);
});

test("an expired journal returns 410 instead of an empty list", async () => {
  await api.close();
  api = await startTestApi({ config: { retention: { journals_days: 1e-8 } } });
  const id = await api.turns.finishRun(await api.submitRun());
  const response = await waitUntil(async () => {
    await api.turns.runMaintenance();
    const response = await api.get(`/v1/runs/${id}/events`);
    return response.status !== 200 && response;
  });
  expect(summarizeProblem(response)).toEqual([410, "journal_expired"]);
  expect((await api.get(`/v1/runs/${id}`)).body.output).toBe("Hello.");
});

test("a stream counts once against the rate limit, and ends when its key is revoked", async () => {
  const { body: issued } = await api.post("/v1/keys", { name: "Tenant", requests_per_minute: 3 });
  const tenant = api.createClient(issued.key);
  const id = await tenant.submitRun();
  const { events, readToEnd } = await openEventStream(id, { authorization: `Bearer ${issued.key}` });
  const pendingEvents = readToEnd();
  const turn = await api.turns.startTurn(id);
  await turn.appendModelCall();
  await waitUntil(() => events.length === 3);
  expect((await tenant.get(`/v1/runs/${id}`)).status).toBe(200);

  await api.sendRequest("DELETE", `/v1/keys/${issued.id}`);
  await turn.appendToolCall(WRITE, "ok", "Private.");
  expect(await pendingEvents).toHaveLength(3);
});
