import { waitUntil } from "@errand/testkit";
import { createStoreFixture } from "./store-fixture.ts";

test("pages of a filtered list are full, newest first, and miss nothing", async () => {
  const { store, submitRun } = await createStoreFixture({ slots: 0 });
  // The two filters are each common and seldom hold together, so a page takes several scans.
  const submitRunByIndex = (index) =>
    submitRun({ customer: index % 2 || index % 1000 === 0 ? "acme" : "other" }, { key: index % 2 ? "k1" : "k2" });
  const ids = [];
  while (ids.length < 6000) {
    ids.push(...(await Promise.all(Array.from({ length: 250 }, (_, offset) => submitRunByIndex(ids.length + offset)))));
  }
  const query = { key: "k2", customer: "acme", status: "queued", limit: 4 };
  const first = await store.listRuns(query);
  const second = await store.listRuns({ ...query, cursor: first.next_cursor });
  expect([first.data.length, second.next_cursor]).toEqual([4, null]);
  expect([...first.data, ...second.data].map(({ id }) => id)).toEqual(
    ids.filter((_, index) => index % 1000 === 0).reverse(),
  );
});

test("from and to are inclusive", async () => {
  const { store, createRun } = await createStoreFixture();
  const runs = [];
  for (let count = 0; count < 3; count++) {
    const { run } = await createRun();
    runs.push(run);
    await waitUntil(() => Date.now() > Date.parse(run.created_at));
  }
  const at = new Date(runs[1].created_at);
  expect((await store.listRuns({ from: at, to: at, limit: 10 })).data.map(({ id }) => id)).toEqual([runs[1].id]);
});

test("an invalid run id cannot access other Redis keys", async () => {
  const { store } = await createStoreFixture();
  for (const id of ["slots", "due", "run_", "heartbeats"]) {
    expect([await store.readRun(id), await store.readEvents(id), await store.cancelRun(id)]).toEqual([
      null,
      null,
      "not_found",
    ]);
  }
});
