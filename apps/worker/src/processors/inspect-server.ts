import { countToolTokens } from "@errand/loop";
import type { Inspection } from "@errand/protocol";
import { INSPECTION_TIMEOUT_MS, type InspectionRequest, type Job } from "@errand/store";
import type { Services } from "../services.ts";

/** Connects to a server for the API, which spawns no child itself. */
export async function inspectServer(services: Services, job: Job): Promise<void> {
  await services.store.answerInspection(job, await createInspection(services, job.data as InspectionRequest));
}

async function createInspection({ accounts, pool }: Services, { agent, name }: InspectionRequest): Promise<Inspection> {
  const connection = (await accounts.getAgent(agent))?.connections.find((candidate) => candidate.name === name);
  if (!connection)
    return {
      status: "unreachable",
      error: `The worker has no connection "${name}" for the agent "${agent}".`,
      tools: [],
    };
  // A blocked connection has no credentials, and the pool would cache it without them.
  if (connection.blockedReason) return { status: "unreachable", error: connection.blockedReason, tools: [] };
  const inspection = await pool.inspectServer(connection, AbortSignal.timeout(INSPECTION_TIMEOUT_MS));
  const tools = inspection.tools.map((tool) => ({
    name: tool.name,
    description: tool.description,
    kind: tool.kind,
    repeatable: tool.repeatable ?? tool.idempotent,
    tokens: countToolTokens(tool),
  }));
  return { ...inspection, tools };
}
