import { z } from "zod";
import { Limits } from "./config.ts";

const Name = z.string().min(1).max(256);
const ToolNames = z.array(Name).max(1000);

export const RunRequest = z.strictObject({
  prompt: z.string().regex(/\S/, "must not be blank"),
  system: z.string().optional().describe("Appended to Errand's system prompt and the agent's instructions"),
  agent: Name.optional(),
  servers: z.array(Name).max(100).optional().describe("Default: all of the agent's; [] for none"),
  tools: ToolNames.optional().describe("As SERVER.TOOL. Restricts the enabled tools; cannot enable others"),
  read_only: z.boolean().optional().describe("Write tools are neither offered nor run"),
  dry_run: z.boolean().optional().describe("Writes are recorded as skipped, not sent"),
  on_approval: z.enum(["wait", "fail"]).optional(),
  require_tools: ToolNames.optional().describe("The run succeeds only if each of these ran"),
  output_schema: z.record(z.string(), z.unknown()).optional().describe("A JSON Schema that the output must match"),
  model: Name.optional(),
  limits: Limits.partial().optional().describe("At most the agent's limits"),
  priority: z.enum(["normal", "batch"]).optional().describe("A batch run has lower priority than the key's other runs"),
  customer: Name.optional().describe("A label for the ledger"),
  webhook: z.strictObject({ url: z.url({ protocol: /^https?$/ }).max(2048) }).optional(),
  metadata: z.record(z.string(), z.unknown()).optional().describe("Returned with the run. At most 64 kB as JSON"),
});
export type RunRequest = z.infer<typeof RunRequest>;

/** Fixed when a run is accepted. The spec and the journal are the only inputs of the fold. */
export interface RunSpec {
  id: string;
  /** The id of the API key that submitted it. */
  key: string;
  agent: string;
  model: string;
  /** The models to use after `model`, in priority order. */
  fallbacks: readonly string[];
  limits: Limits;
  request: RunRequest;
  created_at: string;
  retry_of?: string;
  traceparent?: string;
}
