import { getEventListeners } from "node:events";
import { ModelConfig } from "@errand/protocol";
import {
  createRawReply,
  dropSocket,
  GATEWAY_KEY,
  GATEWAY_MODEL,
  neverReply,
  replyInOrder,
  replyWithError,
  stallBody,
  waitUntil,
} from "@errand/testkit";
import { createMessageRedactor } from "../src/redact.ts";
import {
  completeWithReply,
  createModelFixture,
  ESTIMATED_CHARGE,
  TOKEN_ESTIMATE,
  ZERO_CHARGE,
} from "./model-fixture.ts";

const createErrorTypeOptions = (error_type, metadata = {}) => ({ metadata: { error_type, ...metadata } });

describe.each([false, true])("an error (inside a 200: %s)", (useStatus200) => {
  test.each([
    ...[408, 429, 500, 502, 503, 504].map((status) => [status, {}, "transient"]),
    ...[400, 403, 404, 422].map((status) => [status, {}, "rejected"]),
    [401, {}, "account"],
    [402, { message: "This request requires more credits. You can only afford 3000" }, "model_access"],
    [402, { message: "Prompt tokens limit exceeded: 9000 > 800" }, "model_access"],
    [402, { message: "Insufficient credits" }, "account"],
    [402, { metadata: { limit_source: "openrouter_in_flight_budget" } }, "transient"],
    [403, { message: "Key limit exceeded (total limit)" }, "account"],
    [403, { message: "Your input was flagged", metadata: { flagged_input: "Key limit exceeded" } }, "rejected"],
    [401, { metadata: { provider_name: "Upstream" } }, "rejected"],
    [400, createErrorTypeOptions("context_length_exceeded"), "context"],
    [400, { message: "Provider returned error", metadata: { raw: "prompt is too long: 210000 tokens" } }, "context"],
    [413, {}, "context"],
  ])("%d with %j is %s, and free", async (status, options, kind) => {
    expect(await completeWithReply(replyWithError(status, { ...options, useStatus200 }))).toMatchObject({
      error: { kind, status },
      ...ZERO_CHARGE,
    });
  });
});

test.each([
  [200, { error: { error_type: "not_found", message: "Gone" } }, "rejected", "Gone"],
  [200, { error: { http_status: 404, message: "Soon", availability: { retryable: true } } }, "transient", "Soon"],
  [200, { error: "Overloaded" }, "transient", "Overloaded"],
  [429, { error: { code: "insufficient_quota", message: "Quota" } }, "account", "Quota"],
  [400, [{ error: { code: 400, message: "API key not valid." } }], "account", "API key"],
  [400, { object: "error", message: "The maximum context length is 4096" }, "context", "4096"],
  [422, { detail: [{ loc: ["tools"] }] }, "rejected", "tools"],
  [502, "<h1>Bad\n\u001b[0m gateway</h1>", "transient", "<h1>Bad [0m gateway</h1>"],
  [301, "", "rejected", "model.base_url"],
])("%d with the body %j is %s", async (status, body, kind, expectedText) => {
  const { error } = await completeWithReply(createRawReply(status, body, { location: "/elsewhere" }));
  expect(error).toMatchObject({ kind, message: expect.stringContaining(expectedText) });
});

test("an error inside a choice discards the partial reply and keeps its usage", async () => {
  const choice = { message: { content: "Half" }, finish_reason: "error", error: { code: 429, message: "Slow down" } };
  const usage = { prompt_tokens: 500, completion_tokens: 5, cost: 0.001 };
  expect(await completeWithReply(createRawReply(200, { choices: [choice], usage }))).toMatchObject({
    error: { kind: "transient", status: 429 },
    usage: { input_tokens: 500 },
    cost: { nanos: 1_000_000, source: "reported" },
  });
});

test("a long Retry-After is returned unchanged, and the request is not retried", async () => {
  const { gateway, complete } = await createModelFixture({ reply: () => replyWithError(429, { retryAfterS: 900 }) });
  expect((await complete()).error.retry_after_ms).toBe(900_000);
  expect(gateway.requests).toHaveLength(1);
  gateway.reply = () => createRawReply(503, { error: { availability: { retryable: true, retry_after: 7 } } });
  expect((await complete()).error.retry_after_ms).toBe(7000);
});

test("an echoed model name is not classified as an account error", async () => {
  const { complete } = await createModelFixture({
    reply: ({ model }) => replyWithError(400, { message: `${model} is not a valid model` }),
  });
  expect((await complete({ model: "Key limit exceeded" })).error.kind).toBe("rejected");
});

describe.each([
  ["another model", { model: "premium" }],
  ["a large prompt", { estimate: { ...TOKEN_ESTIMATE, input_tokens: 50_000 } }],
])("an account error for %s", (_, request) => {
  test.each([401, 402])("(%d) is model_access if the default model answers a minimal request", async (status) => {
    const { gateway, complete } = await createModelFixture({ reply: replyInOrder(replyWithError(status), "OK") });
    expect(await complete(request)).toMatchObject({
      error: { kind: "model_access", status },
      cost: { nanos: Math.round(gateway.usageRecords[0].cost * 1e9), source: "reported" },
    });
    expect(JSON.parse(gateway.requests[1].text)).toMatchObject({ model: GATEWAY_MODEL, max_tokens: 16 });
  });

  test.each([401, 402])("(%d) keeps its kind if the minimal request gets it too", async (status) => {
    const { complete } = await createModelFixture({ reply: () => replyWithError(status) });
    expect(await complete(request)).toMatchObject({ error: { kind: "account", status }, ...ZERO_CHARGE });
  });
});

test("tools with reasoning are rejected with the setting to change", async () => {
  const config = { extra_body: { reasoning_effort: "low" } };
  const { complete } = await createModelFixture({ dialect: "openai", host: "api.openai.com", config });
  const tools = [{ name: "find", description: "", parameters: { type: "object", properties: {} } }];
  const { error } = await complete({ tools });
  expect(error).toMatchObject({ kind: "rejected", message: expect.stringContaining("extra_body.reasoning_effort") });
});

test("credentials that the gateway echoes are redacted from the error message", async () => {
  const wrongKeyAttempt = await completeWithReply("Hi", { config: { api_key: "sk-wrong-but-secret" } });
  expect(wrongKeyAttempt.error).toMatchObject({
    kind: "account",
    message: expect.stringMatching(/Bearer \[redacted\]$/),
  });

  const message = `header-secret ${`${GATEWAY_KEY} `.repeat(500)}`;
  const config = { headers: { "X-Auth": "Bearer header-secret" } };
  const { error } = await completeWithReply(replyWithError(500, { message }), { config });
  expect(error.message).not.toMatch(/sk-|header-secret/);
  expect(error.message.length).toBeLessThan(700);

  const malformedKeyAttempt = await completeWithReply("Hi", { config: { api_key: "sk-line\nbreak" } });
  expect(malformedKeyAttempt).toMatchObject({
    error: { kind: "account", message: expect.not.stringContaining("sk-") },
    ...ZERO_CHARGE,
  });
});

test("credentials in the gateway's URL are redacted in every encoding that was sent", () => {
  const redact = createMessageRedactor(ModelConfig.parse({ base_url: "http://ops:p%40ss-word@127.0.0.1:1/v1" }));
  expect(redact(`Refused p@ss-word in Basic ${btoa("ops:p@ss-word")}`)).toBe("Refused [redacted] in Basic [redacted]");
});

test.each([
  ["never responds", neverReply(), "model.timeout_s"],
  ["never ends its response body", stallBody(), "model.timeout_s"],
  ["drops the socket", dropSocket(), "other side closed"],
])("a gateway that %s is transient, and charged the estimate", async (_, reply, expectedText) => {
  expect(
    await completeWithReply(reply, { config: { timeout_s: expectedText === "model.timeout_s" ? 0.2 : 60 } }),
  ).toMatchObject({
    error: { kind: "transient", message: expect.stringContaining(expectedText) },
    ...ESTIMATED_CHARGE,
  });
});

test("a gateway that is unreachable costs nothing", async () => {
  const { gateway, complete } = await createModelFixture();
  await gateway.close();
  const error = { kind: "transient", message: expect.stringContaining("ECONNREFUSED") };
  expect(await complete()).toMatchObject({ error, ...ZERO_CHARGE });
});

test("an abort closes the connection and is charged the estimate, unless nothing was sent", async () => {
  const { gateway, complete } = await createModelFixture({ reply: neverReply });
  const abort = new AbortController();
  const attempt = complete({}, abort.signal);
  await waitUntil(() => gateway.requests.length);
  abort.abort("cancelled");
  expect(await attempt).toMatchObject({ error: { kind: "lost" }, ...ESTIMATED_CHARGE });
  await waitUntil(() => gateway.requests[0].aborted);
  expect(await complete({}, abort.signal)).toMatchObject({ error: { kind: "lost" }, ...ZERO_CHARGE });
  expect(getEventListeners(abort.signal, "abort")).toEqual([]);
});
