import { executeTurn } from "@errand/loop";
import { type RunToolProvider, renderToolOutput } from "@errand/mcp";
import {
  type Agent,
  CANCELLED_OUTCOME,
  createFailedOutcome,
  KeyedSemaphore,
  type Outcome,
  type RunEvent,
  type RunRequest,
} from "@errand/protocol";
import { type Claim, HOUR_MS, hashConfig, type Job, StoreUnavailableError } from "@errand/store";
import type { Services } from "../services.ts";

const MAX_TAKEOVERS = 5;
/** A resumed run's whole journal is on the heap from its claim until the loop has folded it. */
const MAX_LOADED_JOURNALS = 4;

const loadedJournals = new KeyedSemaphore(MAX_LOADED_JOURNALS);

interface TurnState {
  signal: AbortSignal;
  /** Releases this turn's permit of `loadedJournals`. Idempotent, and undefined for a new run. */
  releaseJournal?: () => void;
  toolProvider?: RunToolProvider;
}

const canHoldSessions = ({ config, turns }: Services, { toolProvider }: TurnState): boolean =>
  config.worker.session_hold_s > 0 && !turns.isDraining && toolProvider?.hasSessions() === true;

/** Executes one turn of a run, until the run ends or parks. */
export function processRunJob(services: Services, job: Job): Promise<void> {
  // The turn is registered before the claim, so that a cancel published right after the claim is not missed.
  return services.turns.runTurn(job, async (signal) => {
    const isResumed = job.turn > 1 || job.attempt > 1;
    const releaseJournal = isResumed ? await loadedJournals.acquire(services.workerId) : undefined;
    try {
      await claimAndExecuteTurn(services, job, { signal, releaseJournal });
    } finally {
      releaseJournal?.();
    }
  });
}

async function claimAndExecuteTurn(services: Services, job: Job, turnState: TurnState): Promise<void> {
  const claim = await services.store.claimRun(job, {
    configHash: hashConfig(services.config),
    getSessionWorker: () => (canHoldSessions(services, turnState) ? services.workerId : undefined),
  });
  if (!claim) return;
  claim.listeners.push(...services.observers.map((observer) => observer(claim)));
  try {
    const outcome = getEarlyOutcome(claim, services.config.retention.approvals_hours);
    await (outcome ? claim.end(outcome) : executeClaimedTurn(services, claim, turnState));
  } catch (error) {
    // The store stops retrying only at shutdown. Another worker then takes the run over.
    if (error instanceof StoreUnavailableError) return;
    services.log.error({ run: job.id, err: error }, "An internal error ended the run");
    await claim.end(
      createFailedOutcome("internal_error", "An internal error ended the run. The worker's log has the details."),
    );
  }
}

function getEarlyOutcome(
  { cancelRequested, takeovers, hasConfigTimedOut, events }: Claim,
  stallTimeoutHours: number,
): Outcome | undefined {
  if (cancelRequested) return CANCELLED_OUTCOME;
  if (hasConfigTimedOut) {
    return createFailedOutcome(
      "expired",
      `For ${stallTimeoutHours} hours no worker had the config that the run was accepted under.`,
    );
  }
  if (takeovers >= MAX_TAKEOVERS) {
    return createFailedOutcome(
      "worker_lost",
      `${MAX_TAKEOVERS} consecutive workers lost their lease on this run without making progress.`,
    );
  }
  const stallEvent = findFirstStallEvent(events);
  if (stallEvent && Date.now() - Date.parse(stallEvent.at) > stallTimeoutHours * HOUR_MS) {
    return createFailedOutcome(
      "expired",
      `The run made no progress for ${stallTimeoutHours} hours: ${stallEvent.message ?? stallEvent.reason}`,
    );
  }
  return undefined;
}

/** The first `run.parked` event, except for an approval or a shutdown, since the last model reply or decision. */
function findFirstStallEvent(events: RunEvent[]) {
  const lastProgressIndex = events.findLastIndex(({ type }) => type === "model.replied" || type === "approval.decided");
  return events
    .slice(lastProgressIndex + 1)
    .filter((event) => event.type === "run.parked")
    .find(({ reason }) => reason !== "approval" && reason !== "shutdown");
}

async function executeClaimedTurn(services: Services, claim: Claim, turnState: TurnState): Promise<void> {
  const { workerId, config, store, accounts, model, pool, turns } = services;
  const { spec, events, journal } = claim;
  const agent = await store.retryWhileUnavailable(() => accounts.getAgent(spec.agent));
  if (!agent) {
    await claim.end(
      createFailedOutcome("agent_not_found", `The agent "${spec.agent}" is unknown to the worker, or was deleted.`),
    );
    return;
  }
  const connections = selectConnections(agent, spec.request);
  const toolProvider = pool.createToolProvider({
    runId: spec.id,
    connections,
    getCurrentConnection: (connection) => store.retryWhileUnavailable(() => accounts.getConnection(connection)),
  });
  turnState.toolProvider = toolProvider;
  let isParked = false;
  claim.listeners.push(({ type }) => {
    isParked ||= type === "run.parked";
  });
  try {
    const execution = executeTurn({
      spec,
      instructions: agent.instructions,
      renderToolOutput,
      events,
      journal,
      model,
      toolProvider: agent.origin === "api" ? services.reportStatuses(toolProvider, connections) : toolProvider,
      signal: turnState.signal,
      runWrite: turns.runWrite,
      isDraining: () => turns.isDraining,
    });
    // The claim outlives the fold, and would retain every raw result.
    events.length = 0;
    turnState.releaseJournal?.();
    await execution;
  } finally {
    const reportDrop = () => store.dropSessions(spec.id, workerId).catch(() => {});
    if (isParked && canHoldSessions(services, turnState)) {
      await toolProvider.hold({ durationMs: config.worker.session_hold_s * 1000, onDropped: reportDrop });
    } else {
      // A session may have ended since the run was stored as parked.
      await Promise.all([toolProvider.close(), isParked && reportDrop()]);
    }
  }
}

/** If a request lists `servers` or `tools`, other servers are neither started nor reported as unavailable. */
function selectConnections({ connections }: Agent, { servers, tools }: RunRequest) {
  if (servers) return connections.filter(({ name }) => servers.includes(name));
  if (tools) return connections.filter(({ name }) => tools.some((tool) => tool.startsWith(`${name}.`)));
  return connections;
}
