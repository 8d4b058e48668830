import { setTimeout as sleep } from "node:timers/promises";
import { GATEWAY_MODEL, startGateway } from "@errand/testkit";
import { createWorkerFixture, registerCleanup } from "./worker-fixture.ts";

const RUN_COUNT = 20;

/** At the default `outputPrice`, each call is estimated at $0.012: 200 output tokens at $60 per million. */
async function runInParallel({ budgetUsd, maxOutputTokens, reply, outputPrice = 60 }) {
  const gateway = registerCleanup(await startGateway({ reply }));
  const prices = { [GATEWAY_MODEL]: { input: 0, output: outputPrice } };
  const { store, submitRun, waitForEnd } = await createWorkerFixture({
    config: {
      model: { ...gateway.config, prices, max_output_tokens: maxOutputTokens },
      worker: { concurrency: RUN_COUNT },
    },
  });
  await store.redis.hset(`${store.prefix}key:tenant`, "budget_nanos", budgetUsd * 1e9);
  const ids = await Promise.all(Array.from({ length: RUN_COUNT }, () => submitRun({}, { key: "tenant" })));
  const runs = await Promise.all(ids.map(waitForEnd));
  return { runs, spentUsd: (await store.readSpend()).get("tenant") };
}

test.each([
  ["replies are longer than estimated", 4096, 333],
  ["the gateway charges more than the price", 201, 200],
])("parallel runs spend a daily budget to within one call when %s", async (_, maxOutputTokens, completion_tokens) => {
  const usage = { prompt_tokens: 100, completion_tokens, cost: 0.02 };
  const reply = () => sleep(50, { content: "Done.", usage });
  const { runs, spentUsd } = await runInParallel({ budgetUsd: 0.1, maxOutputTokens, reply });
  expect(spentUsd).toBe(0.1);
  expect(runs.find(({ error }) => error).error).toEqual({
    code: "budget_exceeded",
    message:
      "The key has spent $0.1 today, and the next step, at about $0.012, would exceed its daily budget of $0.1 (daily_budget_usd). It resets at 00:00 UTC.",
  });
});

test("a charge far above a low price passes a daily budget by at most one call", async () => {
  const reply = () => sleep(50, { content: "Done.", usage: { prompt_tokens: 100, completion_tokens: 5, cost: 0.02 } });
  const { spentUsd } = await runInParallel({ budgetUsd: 0.09, maxOutputTokens: 4096, outputPrice: 0.1, reply });
  expect(spentUsd).toBe(0.1);
});

test("far from the end of a daily budget, all calls are in flight at once", async () => {
  const { promise: allCallsStarted, resolve } = Promise.withResolvers();
  const reply = ({ index }) => {
    if (index === RUN_COUNT - 1) resolve("Done.");
    return allCallsStarted;
  };
  const { runs } = await runInParallel({ budgetUsd: 25, maxOutputTokens: 4096, reply });
  expect(runs.map(({ status }) => status)).toEqual(Array(RUN_COUNT).fill("succeeded"));
});
