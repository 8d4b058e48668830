import { createModelReplied, createModelStarted, createStoreFixture } from "./store-fixture.ts";

const startCall = (journal, estimateNanos, max_nanos) =>
  journal.append([{ ...createModelStarted(estimateNanos), max_nanos }]);

async function createBudgetFixture(budget_nanos) {
  const { submitRun, claimRun, setKeyLimits } = await createStoreFixture();
  await setKeyLimits("admin", { budget_nanos });
  return Promise.all([1, 2, 3].map(async () => (await claimRun(await submitRun())).journal));
}

test("in-flight calls reserve their maximum cost, and the unused part is released", async () => {
  const [a, b, c] = await createBudgetFixture(2500);
  await startCall(a, 100, 1000);
  // The charge ratio is unknown until the first reply.
  expect(await startCall(b, 100, 1000)).toBe("budget_reserved");
  await a.append([createModelReplied(500)]);

  expect(await Promise.all([a, b, c].map((journal) => startCall(journal, 100, 1000)))).toEqual([
    "stored",
    "stored",
    "budget_reserved",
  ]);
  await a.append([createModelReplied(500)]);
  expect(await startCall(c, 100, 1000)).toBe("stored");
  await Promise.all([b.append([createModelReplied(650)]), c.append([createModelReplied(650)])]);
  expect(await startCall(a, 201, 1000)).toEqual({ budgetNanos: 2500, spentNanos: 2300 });
  expect(await startCall(a, null)).toBe("budget_needs_price");
  expect(await startCall(a, 200, 1000)).toBe("stored");
});

test.each([
  ["three times the price", 300, 100, 3000],
  ["a flat fee", 300, 1, 4000],
  ["more than the maximum", 9000, 100, 9000],
])("after a charge of %s, a call reserves more", async (_, nanos, priced_nanos, expectedReservation) => {
  const [a, b] = await createBudgetFixture(nanos + expectedReservation + 100);
  await startCall(a, 100, 1000);
  await a.append([{ ...createModelReplied(nanos), priced_nanos }]);
  await startCall(a, 100, 1000);
  expect([await startCall(b, 101, 1000), await startCall(b, 100, 1000)]).toEqual(["budget_reserved", "stored"]);
});

test("usage totals are equal for every groupBy, with any characters in the labels", async () => {
  const { store, submitRun, finishRun } = await createStoreFixture();
  const unusualLabel = 'a" b/{x}\n__proto__ 顧客';
  await finishRun(await submitRun({ customer: unusualLabel }, { key: "k1" }), 100, "m1");
  await finishRun(await submitRun({ customer: unusualLabel }, { key: "k2", agent: "triage" }), 250, "m2");
  await finishRun(await submitRun({}, { key: "k1" }), null, "m1");

  const total = { runs: 3, input_tokens: 300, cached_input_tokens: 120, cost_usd: 3.5e-7, unpriced_runs: 1 };
  const readRunCountsBy = async (groupBy, filters) => {
    const usage = await store.readUsage({ groupBy, ...filters });
    if (!filters) expect(usage.total).toMatchObject(total);
    return usage.data.map((row) => [row[groupBy], row.runs]);
  };
  expect(await readRunCountsBy("day")).toEqual([[new Date().toISOString().slice(0, 10), 3]]);
  expect(await readRunCountsBy("model")).toEqual([
    ["m2", 1],
    ["m1", 2],
  ]);
  expect(await readRunCountsBy("agent")).toEqual([
    ["triage", 1],
    ["default", 2],
  ]);
  expect(await readRunCountsBy("customer")).toEqual([
    [unusualLabel, 2],
    [null, 1],
  ]);
  expect(await readRunCountsBy("key", { customer: unusualLabel, key: "k1" })).toEqual([["k1", 1]]);
  expect(await readRunCountsBy("day", { to: "2020-01-01" })).toEqual([]);
});

test("the totals equal the ledger, and name only a hundred models, all of which have used tokens", async () => {
  const { store, submitRun, finishRun } = await createStoreFixture();
  await store.cancelRun(await submitRun());
  for (let index = 0; index < 105; index++) await finishRun(await submitRun(), 1000, `model-${index}`);
  await finishRun(await submitRun(), 1000, "model-0");

  const rows = await store.readModelTotals();
  expect(rows).toHaveLength(100);
  expect(rows.find(({ model }) => model === "model-0")).toMatchObject({ runs: 2, input_tokens: 200, cost_usd: 2e-6 });
  expect(rows.find(({ model }) => model === "other")).toMatchObject({ succeeded: 6, cancelled: 1, cost_usd: 6e-6 });
  expect(rows.reduce((sum, { runs }) => sum + runs, 0)).toBe((await store.readUsage()).total.runs);
});
