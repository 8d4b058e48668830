import {
  createRawReply,
  GATEWAY_MODEL,
  GATEWAY_PRICING,
  neverReply,
  replyWithError,
  replyWithText,
  waitUntil,
} from "@errand/testkit";
import { completeWithReply, createModelFixture, ESTIMATED_CHARGE, TOKEN_ESTIMATE } from "./model-fixture.ts";

const TOKEN_COUNTS = { prompt_tokens: 1000, completion_tokens: 100 };
const completeWithUsage = (usage, options) =>
  completeWithReply(replyWithText("Hi", { usage: usage && { ...TOKEN_COUNTS, ...usage } }), options);
const createListingOptions = (pricing) => ({ models: [{ id: GATEWAY_MODEL, pricing }] });
const getEstimatedCost = async (model, name = GATEWAY_MODEL) => (await model.getInfo(name)).estimate(TOKEN_ESTIMATE);
const mockCurrentTime = (ms) => jest.spyOn(Date, "now").mockReturnValue(ms);

test.each([
  { prompt_tokens_details: { cached_tokens: 900 } },
  { prompt_cache_hit_tokens: 900, prompt_cache_miss_tokens: 100 },
  { prompt_tokens_details: { cached_tokens: 900 }, prompt_cache_hit_tokens: 900 },
  { prompt_tokens_details: { cached_tokens: 0 }, prompt_cache_hit_tokens: 900 },
])("cached tokens are charged once, when reported as %j", async (usage) => {
  expect(await completeWithUsage(usage)).toMatchObject({
    usage: { input_tokens: 1000, cached_input_tokens: 900 },
    cost: { nanos: 100 * 150 + 900 * 3 + 100 * 600, source: "priced" },
  });
});

test.each([
  [{ cost: 0, is_byok: true }, 30_000_000],
  [{ cost: 0.0015, is_byok: true }, 31_500_000],
  [{ cost: 0.03, is_byok: false }, 30_000_000],
  [{ cost: 0 }, 0],
])("%j with an upstream cost of 0.03 is %d nanos", async (usage, nanos) => {
  const { cost } = await completeWithUsage({ ...usage, cost_details: { upstream_inference_cost: 0.03 } });
  expect(cost).toEqual({ nanos, source: "reported" });
});

test("a BYOK fee without an upstream cost is not used as the reported cost", async () => {
  expect((await completeWithUsage({ cost: 0, is_byok: true })).cost).toEqual({ nanos: 210_000, source: "priced" });
});

test("reasoning is part of the output, even if only total_tokens includes it", async () => {
  const includedInCompletion = await completeWithUsage({
    total_tokens: 1100,
    completion_tokens_details: { reasoning_tokens: 60 },
  });
  expect(includedInCompletion).toMatchObject({
    usage: { output_tokens: 100, reasoning_tokens: 60 },
    cost: { nanos: 210_000 },
  });
  const onlyInTotal = await completeWithUsage({ total_tokens: 1400 });
  expect(onlyInTotal).toMatchObject({ usage: { output_tokens: 400, reasoning_tokens: 300 }, cost: { nanos: 390_000 } });
});

test("a reply without usage, or with zeros for it, is charged the estimate", async () => {
  expect(await completeWithUsage(null)).toMatchObject({
    type: "model.replied",
    generation_id: "gen-0",
    ...ESTIMATED_CHARGE,
  });
  expect(await completeWithUsage({ prompt_tokens: 0, completion_tokens: 0 })).toMatchObject(ESTIMATED_CHARGE);
});

test("an empty reply's usage still counts", async () => {
  expect(await completeWithReply(createRawReply(200, { choices: [], usage: TOKEN_COUNTS }))).toMatchObject({
    type: "model.failed",
    cost: { nanos: 210_000, source: "priced" },
  });
});

test("a configured price overrides a listed price, and a reported cost overrides both", async () => {
  const config = { prices: { [GATEWAY_MODEL]: { input: 1, output: 2 } } };
  expect((await completeWithUsage({ prompt_cache_hit_tokens: 500 }, { config })).cost.nanos).toBe(1_200_000);
  expect((await completeWithUsage({ cost: 0.5 }, { config })).cost.nanos).toBe(500_000_000);
});

test("the price is that of the response's model, or else of the requested model", async () => {
  const models = [
    { id: GATEWAY_MODEL, pricing: GATEWAY_PRICING },
    { id: "expensive", pricing: { prompt: "0.000001", completion: "0.000001" } },
  ];
  const getCostForResponseModel = async (model) =>
    (await completeWithReply(replyWithText("Hi", { model, usage: TOKEN_COUNTS }), { models })).cost.nanos;
  expect([await getCostForResponseModel("expensive"), await getCostForResponseModel(`${GATEWAY_MODEL}-1214`)]).toEqual([
    1_100_000, 210_000,
  ]);
});

test("without a price the cost is unknown, never 0", async () => {
  const unknown = { nanos: null, source: "unknown" };
  expect((await completeWithUsage({}, { models: [] })).cost).toEqual(unknown);
  expect((await completeWithUsage({}, createListingOptions({ prompt: "-1", completion: "-1" }))).cost).toEqual(unknown);
  const { model } = await createModelFixture();
  for (const name of ["constructor", `${GATEWAY_MODEL}:free`])
    expect(await getEstimatedCost(model, name)).toEqual(unknown);
  expect(await getEstimatedCost(model, `${GATEWAY_MODEL}:nitro`)).toEqual(ESTIMATED_CHARGE.cost);
});

test("cache writes and requests are charged at their own rates", async () => {
  const options = createListingOptions({ ...GATEWAY_PRICING, input_cache_write: "0.0000002", request: "0.001" });
  const { cost } = await completeWithUsage({ prompt_tokens_details: { cache_write_tokens: 400 } }, options);
  expect(cost.nanos).toBe(600 * 150 + 400 * 200 + 100 * 600 + 1_000_000);
});

test.each([
  [{ min_prompt_tokens: 999 }, true],
  [{ min_prompt_tokens: 1000 }, false],
  [{ utc_start: 100, utc_end: 400 }, true],
  [{ utc_start: 1630, utc_end: 300 }, true],
  [{ utc_start: 600, utc_end: 1000 }, false],
  [{ utc_start: 100, utc_end: 400, moon: ["full"] }, false],
])("at 02:30 UTC the price for %j applies: %s", async (condition, isApplicable) => {
  const { model } = await createModelFixture(
    createListingOptions({ ...GATEWAY_PRICING, overrides: [{ ...condition, prompt: "0.0000003" }] }),
  );
  mockCurrentTime(Date.parse("2027-01-04T02:30:00Z"));
  expect((await getEstimatedCost(model)).nanos).toBe(isApplicable ? 360_000 : 210_000);
});

describe("the model catalog", () => {
  const createListReply = (pricing) => createRawReply(200, { data: [{ id: GATEWAY_MODEL, pricing }] });

  test("is fetched once for many runs", async () => {
    const { gateway, complete } = await createModelFixture();
    await Promise.all(Array.from({ length: 20 }, () => complete()));
    expect(gateway.modelListRequestCount).toBe(1);
  });

  test("does not block runs when it hangs", async () => {
    expect((await completeWithReply("Hi", { models: neverReply })).message.parts).toContainEqual({
      type: "text",
      text: "Hi",
    });
  });

  test("is refetched after a failure, retained if a refresh fails, and refreshed when stale", async () => {
    const listReplies = [
      replyWithError(500),
      createListReply(GATEWAY_PRICING),
      replyWithError(500),
      createListReply({ prompt: "0", completion: "0" }),
    ];
    const { model, gateway } = await createModelFixture({ models: () => listReplies.shift() });
    const estimatedCosts = [(await getEstimatedCost(model)).nanos];
    for (const expectedRequestCount of [2, 3, 4]) {
      mockCurrentTime(Date.now() + 3_600_000);
      for (let callIndex = 0; callIndex < 10; callIndex++) await model.getInfo(GATEWAY_MODEL);
      await waitUntil(() => gateway.modelListRequestCount === expectedRequestCount);
      await model.check();
      estimatedCosts.push((await getEstimatedCost(model)).nanos);
    }
    expect(estimatedCosts).toEqual([null, 210_000, 210_000, 0]);
  });
});
