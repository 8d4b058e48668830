import type { Run } from "../../packages/protocol/src/index.ts";
import { ADMIN_KEY, startErrand } from "../../packages/testkit/src/index.ts";
import type { ContenderOptions } from "./contender.ts";
import type { Outcome } from "./jobs.ts";

/** Starts the built `errand serve` on its private Redis, with default settings except `approval: auto`. */
export async function serveErrand(
  options: { model: object; notion: ContenderOptions["notion"] },
  preset: "notion" | "none",
) {
  const config = { model: options.model, servers: { notion: { ...options.notion, preset, approval: "auto" } } };
  const errand = await startErrand({ command: "serve", config });
  return {
    async run(prompt: string, model?: string): Promise<Outcome & Pick<Run, "usage" | "cost" | "error">> {
      const response = await fetch(`${errand.url}/run`, {
        method: "POST",
        headers: { authorization: `Bearer ${ADMIN_KEY}`, "content-type": "application/json" },
        body: JSON.stringify({ prompt, model }),
      });
      const body = await response.text();
      // An ended run has HTTP status 200, or 422 if it did not succeed.
      if (![200, 422].includes(response.status)) throw new Error(`POST /run returned ${response.status}: ${body}`);
      const { status, output, usage, cost, error }: Run = JSON.parse(body);
      return { status, output: String(output ?? ""), usage, cost, error };
    },
    close: errand.stop,
  };
}
