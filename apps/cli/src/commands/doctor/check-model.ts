import { createModel, type ModelCheck } from "@errand/model";
import type { Fetch } from "@errand/net";
import { type Config, getConfigAgents } from "@errand/protocol";
import { checkModelKey } from "../../config/load-config.ts";
import { type CheckOutcome, createFailure, createSuccess, createWarning } from "./check-result.ts";

/** Makes one minimal, billed call to each model in `config`. */
export async function checkModel(config: Config, fetch: Fetch): Promise<CheckOutcome[]> {
  const modelKeyError = checkModelKey(config);
  if (modelKeyError) return [createFailure(modelKeyError)];
  const gateway = createModel({ config: config.model, fetch });
  const modelIds = [...getConfigAgents(config).values()].map(({ model }) => model);
  return (await gateway.check([...modelIds, ...config.model.fallbacks])).map(toCheckOutcome);
}

function toCheckOutcome({ model, error, listed, priced, cost, duration_ms }: ModelCheck): CheckOutcome {
  if (error !== null) {
    const fix = listed === false ? "The endpoint lists no such model." : "Check model.base_url and model.api_key.";
    return createFailure(`${model}: ${error} (${fix})`);
  }
  if (priced) return createSuccess(`${model} responded in ${Math.round(duration_ms)} ms`);
  const costClause = cost.nanos === null ? "its cost is unknown and " : "";
  return createWarning(
    `${model} responded, but has no price, so ${costClause}keys with a budget cannot use it. Set model.prices.`,
  );
}
