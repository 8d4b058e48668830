import { waitUntil } from "@errand/testkit";
import { startTestApi, summarizeProblem } from "./harness.ts";

let api;
beforeEach(async () => {
  api = await startTestApi();
});
afterEach(() => api.close());

const listRunIds = async (query) =>
  (await api.get(`/v1/runs?${new URLSearchParams(query)}`)).body.data.map(({ id }) => id);

test("pages are ordered newest first, and are stable when runs are submitted between them", async () => {
  const ids = [await api.submitRun(), await api.submitRun(), await api.submitRun()].reverse();
  const { body } = await api.get("/v1/runs?limit=2");
  await api.submitRun();
  const secondPage = (await api.get(`/v1/runs?limit=2&cursor=${body.next_cursor}`)).body;

  expect([...body.data, ...secondPage.data].map(({ id }) => id)).toEqual(ids);
  expect(secondPage.next_cursor).toBeNull();
  expect(summarizeProblem(await api.get("/v1/runs?limit=0"))).toEqual([400, "invalid_request", "limit"]);
});

test("filters combine", async () => {
  const tenant = await api.issueKey();
  const succeededId = await api.turns.finishRun(await api.submitRun({ customer: "a & b" }));
  const triageId = await api.submitRun({ agent: "triage", customer: "a & b" });
  const tenantRunId = await tenant.submitRun();

  expect(await listRunIds({ status: "succeeded" })).toEqual([succeededId]);
  expect(await listRunIds({ agent: "triage" })).toEqual([triageId]);
  expect(await listRunIds({ key: tenant.id })).toEqual([tenantRunId]);
  expect(await listRunIds({ customer: "a & b" })).toEqual([triageId, succeededId]);
  expect(await listRunIds({ customer: "a & b", status: "queued" })).toEqual([triageId]);
});

test("from and to are inclusive, and a date covers its whole day", async () => {
  const { id, created_at } = (await api.post("/v1/runs", { prompt: "a" })).body;
  const day = created_at.slice(0, 10);
  const offsetTimestamp = (offsetMs) => new Date(Date.parse(created_at) + offsetMs).toISOString();

  expect(await listRunIds({ from: day, to: day })).toEqual([id]);
  expect(await listRunIds({ from: created_at, to: offsetTimestamp(7_200_000).replace("Z", "+02:00") })).toEqual([id]);
  expect(await listRunIds({ from: offsetTimestamp(1) })).toEqual([]);
  expect(await listRunIds({ to: offsetTimestamp(-1) })).toEqual([]);
});

async function readAllPages(client, path) {
  const pages = [];
  for (let cursor = ""; cursor !== null; cursor = pages.at(-1).next_cursor) {
    pages.push((await client.get(cursor ? `${path}?cursor=${cursor}` : path)).body);
  }
  return pages;
}

test("a page of large runs is short, and the cursors reach every run", async () => {
  const tenant = await api.issueKey();
  const ids = [];
  for (const length of [10, 400_000, 400_000, 400_000, 1_048_500, 10]) {
    ids.unshift(await tenant.submitRun({ prompt: "x".repeat(length) }));
  }
  for (const client of [api, tenant]) {
    const pages = await readAllPages(client, "/v1/runs");
    expect(pages.map(({ data }) => data.length)).toEqual([1, 1, 2, 2]);
    expect(pages.flatMap(({ data }) => data.map(({ id }) => id))).toEqual(ids);
  }
});

test("metadata is limited to 64 kB of UTF-8", async () => {
  const createMetadata = (byteCount) => ({ a: `é${"x".repeat(byteCount - '{"a":"é"}'.length - 1)}` });
  await api.submitRun({ metadata: createMetadata(65_536) });
  const response = await api.post("/v1/runs", { prompt: "a", metadata: createMetadata(65_537) });
  expect(summarizeProblem(response)).toEqual([400, "invalid_request", "metadata"]);
  expect(response.body.detail).toContain("65537 bytes");
});

test("a body with over 50,000 values is rejected", async () => {
  const response = await api.post("/v1/runs", { prompt: "a", tools: Array(50_000).fill(0) });
  expect(summarizeProblem(response)).toEqual([400, "invalid_request", "tools"]);
  expect(response.body.detail).toContain("50000 JSON values");
});

test("a key's bodies past 32 MiB wait for its open requests, and another key's do not", async () => {
  const tenant = await api.issueKey();
  const request = { prompt: "x".repeat(1_048_000) };
  const responses = Array.from({ length: 30 }, () => api.post("/v1/runs?wait=60", request));
  // An unread body of this size reserves about 4 MiB.
  await api.waitForOpenWaits(28);
  await tenant.submitRun(request);
  const listAdminRunIds = async () =>
    (await readAllPages(api, "/v1/runs"))
      .flatMap(({ data }) => data.filter(({ key }) => key !== tenant.id))
      .map(({ id }) => id);
  const ids = await listAdminRunIds();
  expect(ids).toHaveLength(28);

  await api.store.cancelRun(ids[0]);
  await waitUntil(async () => (await listAdminRunIds()).length === 29);
  await api.closeApi();
  await Promise.allSettled(responses);
});
