import { setTimeout as sleep } from "node:timers/promises";
import { asObject, getRetryDelayMs, type JsonObject, type ModelConfig, RETRY_POLICIES } from "@errand/protocol";
import { asCount, asNonEmptyString } from "./json.ts";
import { getConfiguredRates, getListedRates, type Rates } from "./pricing.ts";
import type { GatewayClient } from "./providers/chat/gateway-client.ts";

const INITIAL_LOAD_TIMEOUT_MS = 2000;
const REQUEST_TIMEOUT_MS = 20_000;
const CACHE_TTL_MS = 10 * 60_000;

export interface ModelListing {
  contextTokens?: number;
  maxOutputTokens?: number;
  pricing: JsonObject;
}

/** Model limits and prices from the config and the endpoint's `/models`. */
export interface ModelCatalog {
  /** Waits up to `INITIAL_LOAD_TIMEOUT_MS` for the first list. Later, a stale list is used while a new one loads. */
  waitUntilReady(): Promise<unknown>;
  /** Undefined until a list has loaded. */
  isListed(model: string): boolean | undefined;
  getListing(model: string): ModelListing | undefined;
  /** The rates of the first of `modelNames` that has a price. A configured price overrides any listed price. */
  getRates(modelNames: readonly string[], promptTokens: number): Rates | undefined;
}

export function createModelCatalog(client: GatewayClient, prices: ModelConfig["prices"]): ModelCatalog {
  const configuredRatesByModel = new Map(
    Object.entries(prices).map(([model, price]) => [model, getConfiguredRates(price)]),
  );
  let listings: Map<string, ModelListing> | undefined;
  let initialLoad: Promise<unknown> | undefined;
  let nextLoadAt = 0;
  let failureCount = 0;

  async function loadListings(): Promise<void> {
    nextLoadAt = Number.POSITIVE_INFINITY;
    try {
      listings = parseListings(await client.get("/models", { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }));
      failureCount = 0;
      nextLoadAt = Date.now() + CACHE_TTL_MS;
    } catch {
      // Many endpoints have no `/models`. Runs continue without listed limits and prices.
      nextLoadAt = Date.now() + getRetryDelayMs(RETRY_POLICIES.modelCatalog, failureCount++);
    }
  }

  // A routing suffix such as `:nitro` is not listed. `:free` is, and is never the paid model.
  const getListing = (model: string) => listings?.get(model) ?? listings?.get(model.replace(/:(?!free$)\w+$/, ""));

  return {
    waitUntilReady() {
      initialLoad ??= Promise.race([loadListings(), sleep(INITIAL_LOAD_TIMEOUT_MS, undefined, { ref: false })]);
      if (Date.now() >= nextLoadAt) void loadListings();
      return initialLoad;
    },
    isListed: (model) => listings && getListing(model) !== undefined,
    getListing,
    getRates(modelNames, promptTokens) {
      const configuredRates = modelNames.map((name) => configuredRatesByModel.get(name)).find(Boolean);
      const listing = modelNames.map(getListing).find(Boolean);
      return configuredRates ?? (listing && getListedRates(listing.pricing, promptTokens));
    },
  };
}

function parseListings(body: unknown): Map<string, ModelListing> {
  const entries = asObject(body).data ?? body;
  if (!Array.isArray(entries)) throw new Error("The /models response contains no array of models");
  return new Map(
    entries.map(asObject).map((entry) => [
      asNonEmptyString(entry.id) ?? "",
      {
        // The field names of OpenRouter, vLLM, Groq and Mistral.
        contextTokens: asCount(
          entry.context_length ?? entry.max_model_len ?? entry.context_window ?? entry.max_context_length,
        ),
        maxOutputTokens: asCount(asObject(entry.top_provider).max_completion_tokens ?? entry.max_completion_tokens),
        pricing: asObject(entry.pricing),
      },
    ]),
  );
}
