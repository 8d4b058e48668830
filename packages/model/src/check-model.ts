import { type Cost, type Model, NO_TOKENS } from "@errand/protocol";
import type { ModelCatalog } from "./catalog.ts";

export interface ModelCheck {
  model: string;
  /** The error message, or null if the call succeeded. */
  error: string | null;
  /** Whether `/models` lists the model; null if the endpoint returned no list. */
  listed: boolean | null;
  /** Whether the model has a price, which a key with a budget requires. */
  priced: boolean;
  /** The cost of the probe request. */
  cost: Cost;
  duration_ms: number;
}

const PROBE_REQUEST = {
  messages: [{ role: "user", content: "Reply with the word OK." }],
  // Includes a tool, because Errand requires tool calling.
  tools: [{ name: "noop", description: "Never call this.", parameters: { type: "object", properties: {} } }],
  cacheKey: "check",
  estimate: { ...NO_TOKENS, input_tokens: 50, output_tokens: 10 },
} as const;

/** Sends one minimal completion request, because a gateway may serve `/models` to an invalid key. */
export async function checkModel(model: Model, catalog: ModelCatalog, name: string): Promise<ModelCheck> {
  const sendRequest = await model.prepareCall({ ...PROBE_REQUEST, model: name, serializedMessages: [] });
  const attempt = await sendRequest(new AbortController().signal);
  return {
    model: name,
    error: attempt.type === "model.failed" ? attempt.error.message : null,
    listed: catalog.isListed(name) ?? null,
    priced: catalog.getRates([name], 0) !== undefined,
    cost: attempt.cost,
    duration_ms: attempt.duration_ms,
  };
}
