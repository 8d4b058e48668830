import { createHttp } from "@errand/net";
import { ModelConfig, RunEvent } from "@errand/protocol";
import { GATEWAY_MODEL, replyInOrder, startGateway } from "@errand/testkit";
import { createModel } from "../src/index.ts";

export const TOKEN_ESTIMATE = { input_tokens: 1000, cached_input_tokens: 0, output_tokens: 100, reasoning_tokens: 0 };
/** At the mock gateway's listed price. */
export const ESTIMATED_CHARGE = { usage: TOKEN_ESTIMATE, cost: { nanos: 210_000, source: "estimated" } };
export const ZERO_CHARGE = { usage: { input_tokens: 0, output_tokens: 0 }, cost: { nanos: 0 } };

const openResources = [];
afterEach(() => {
  jest.restoreAllMocks();
  return Promise.all(openResources.splice(0).map((resource) => resource.close()));
});

/** `host` sets the hostname in `base_url`; requests still go to the mock gateway. */
export async function createModelFixture({ config = {}, host = undefined, ...options } = {}) {
  const gateway = await startGateway(options);
  const http = createHttp({ env: {} });
  openResources.push(gateway, http);
  const base_url = host ? `https://${host}/v1` : gateway.url;
  const model = createModel({
    config: ModelConfig.parse({ ...gateway.config, base_url, ...config }),
    fetch: (url, init) => http.fetch(String(url).replace(base_url, gateway.url), init),
  });
  const serializedMessages = [];
  async function complete(request = {}, signal = new AbortController().signal) {
    const messages = [{ role: "user", content: "Hello" }];
    const defaults = { model: GATEWAY_MODEL, messages, tools: [], cacheKey: "prefix-1", estimate: TOKEN_ESTIMATE };
    const sendRequest = await model.prepareCall({ ...defaults, serializedMessages, ...request });
    const attempt = await sendRequest(signal);
    RunEvent.parse(attempt);
    return attempt;
  }
  return { gateway, model, complete };
}

export const completeWithReply = async (reply, options = {}) =>
  (await createModelFixture({ reply: replyInOrder(reply), ...options })).complete();
