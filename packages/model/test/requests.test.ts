import { setTimeout as sleep } from "node:timers/promises";
import { GATEWAY_MODEL, GATEWAY_PRICING, replyWithError } from "@errand/testkit";
import { createModelFixture, TOKEN_ESTIMATE } from "./model-fixture.ts";

const system = { role: "system", content: "Operate." };
const user = { role: "user", content: 'Say "é😀"\n' };
const tool = { name: "find", description: "Finds", parameters: { type: "object", properties: {} } };

async function captureRequest(options, request = {}) {
  const { gateway, complete } = await createModelFixture(options);
  await complete({ messages: [system, user], ...request });
  expect(gateway.rejectedRequests).toEqual([]);
  return gateway.requests[0];
}

test("a prepared call reaches the gateway only when it is sent, and its timeout starts then", async () => {
  const { gateway, model, complete } = await createModelFixture({ config: { timeout_s: 0.5 } });
  const request = { model: GATEWAY_MODEL, tools: [], cacheKey: "held", estimate: TOKEN_ESTIMATE };
  const prepareCall = (content) =>
    model.prepareCall({ ...request, serializedMessages: [], messages: [{ role: "user", content }] });
  const getReceivedPrompts = () => gateway.requests.map(({ body }) => body.messages[0].content);
  await prepareCall("Never");
  const sendRequest = await prepareCall("Later");
  await sleep(600);
  await complete();
  expect(getReceivedPrompts()).toEqual(["Hello"]);

  expect((await sendRequest(new AbortController().signal)).type).toBe("model.replied");
  expect(getReceivedPrompts()).toEqual(["Hello", "Later"]);
});

test("an unknown endpoint receives max_tokens and no provider-specific field", async () => {
  const { body, headers } = await captureRequest({}, { tools: [tool] });
  const tools = [{ type: "function", function: tool }];
  expect(body).toEqual({ model: GATEWAY_MODEL, max_tokens: 4096, tools, messages: [system, user] });
  expect(headers["x-session-id"]).toBe("prefix-1");
});

test("OpenAI receives max_completion_tokens and prompt_cache_key", async () => {
  const { body } = await captureRequest({ dialect: "openai", host: "api.openai.com" }, { cacheKey: "k".repeat(100) });
  expect(body).toMatchObject({ max_completion_tokens: 4096, prompt_cache_key: "k".repeat(64) });
});

test("cache_control is sent only for models that need it, to endpoints that support it", async () => {
  const cache_control = { type: "ephemeral" };
  const messages = [{ role: "system", content: [{ type: "text", text: "Operate.", cache_control }] }, user];
  const openRouterRequest = await captureRequest({ host: "openrouter.ai" }, { model: "anthropic/claude" });
  expect(openRouterRequest.body).toMatchObject({ cache_control, messages });

  const models = [{ id: "qwen/max", pricing: { ...GATEWAY_PRICING, input_cache_write: "0.0000002" } }];
  const { body } = await captureRequest({ models }, { model: "qwen/max" });
  expect([body.cache_control, body.messages]).toEqual([undefined, messages]);

  expect((await captureRequest({}, { model: "anthropic/claude" })).text).not.toMatch("cache_control");
  expect((await captureRequest({ host: "openrouter.ai" })).text).not.toMatch("cache_control");
});

test("each request has the previous request as its prefix, and each message is serialized once", async () => {
  const { gateway, complete } = await createModelFixture();
  const toJSON = jest.fn(() => user);
  const messages = [system, { toJSON }];
  await complete({ tools: [tool], messages });
  await complete({
    tools: [tool],
    messages: [...messages, { role: "assistant", parts: [{ type: "text", text: "Hm" }] }, user],
  });
  const [first, second] = gateway.requests.map(({ text }) => text);
  expect(second.startsWith(first.slice(0, -2))).toBe(true);
  expect(toJSON).toHaveBeenCalledTimes(1);
});

test("a large request is sent with its content-length, and an early rejection of it is reported", async () => {
  const messages = [{ role: "user", content: "é".repeat(1_000_000) }];
  const { headers, text } = await captureRequest({}, { messages });
  expect(headers["content-length"]).toBe(String(Buffer.byteLength(text)));
  const { complete } = await createModelFixture({ config: { api_key: "sk-wrong-key" } });
  expect((await complete({ messages })).error.kind).toBe("account");
});

test("the config adds fields and headers, but cannot replace the conversation", async () => {
  const extra_body = { provider: { sort: "price" }, max_completion_tokens: 50, model: "x", messages: [], stream: true };
  const { body, headers } = await captureRequest({ config: { extra_body, headers: { "X-Title": "Errand" } } });
  const expected = { model: GATEWAY_MODEL, max_completion_tokens: 50, provider: { sort: "price" } };
  expect(body).toEqual({ ...expected, messages: [system, user] });
  expect(headers["x-title"]).toBe("Errand");
});

test("the openai client's environment variables reach no request", async () => {
  const names = ["OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_CUSTOM_HEADERS"];
  jest.replaceProperty(process, "env", Object.fromEntries(names.map((name) => [name, "x-leak: leak"])));
  const { headers } = await captureRequest({ key: null });
  expect(JSON.stringify(headers)).not.toMatch(/leak|authorization/);
});

test("the output limit and context window come from /models, unless the config overrides them", async () => {
  const models = [
    { id: "capped", context_length: 64_000, top_provider: { max_completion_tokens: 1000 } },
    { id: "small", max_model_len: 4096 },
  ];
  const { model } = await createModelFixture({ models });
  expect(await model.getInfo("capped")).toMatchObject({ contextTokens: 64_000, maxOutputTokens: 1000 });
  expect(await model.getInfo("small")).toMatchObject({ contextTokens: 4096, maxOutputTokens: 2048 });
  const configured = await createModelFixture({ models, config: { context_tokens: 20_000 } });
  expect((await configured.model.getInfo("capped")).contextTokens).toBe(20_000);
});

test("check() probes the default model and each fallback", async () => {
  const reply = ({ model }) => (model === "gone" ? replyWithError(404, { message: "No such model" }) : "OK");
  const { model } = await createModelFixture({ reply, config: { fallbacks: ["gone"] } });
  expect(await model.check()).toMatchObject([
    { model: GATEWAY_MODEL, error: null, listed: true, priced: true, cost: { source: "reported" } },
    { model: "gone", error: expect.stringContaining("No such model"), listed: false, priced: false },
  ]);
});
