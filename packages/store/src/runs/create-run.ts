import type { Run, RunSpec } from "@errand/protocol";
import { DomainError } from "../accounts/domain-error.ts";
import type { Db } from "../db.ts";
import { HOUR_MS } from "../queue/retention.ts";
import { defineScript } from "../redis/define-script.ts";
import { StoreUnavailableError } from "../redis/errors.ts";
import { retryWhileUnavailable } from "../redis/retry-while-unavailable.ts";
import { getReceiverPartition } from "../webhooks/receiver.ts";
import { encodeSpec } from "./encoding.ts";
import { getFingerprint, getIdempotencyRedisKey } from "./idempotency.ts";
import { createRunView, readRun } from "./read-run.ts";
import { createRunId, getCreationTimeMs } from "./run-id.ts";

/** Redis discards a submission that it executes later than this. The caller gets no error before then. */
const SUBMISSION_TIMEOUT_MS = 2000;
/** After that, how long a submission whose reply was lost waits for a reconnect. */
const RECONNECT_TIMEOUT_MS = 300;
const MAX_ATTEMPTS = 3;

type ScriptOutcome = "created" | "repeated" | "conflict" | "retry_group_changed" | "revoked" | "full" | "late";
type ScriptReply = [redisTimeMs: number, outcome: ScriptOutcome, detail: string | null];
const runScript = defineScript<ScriptReply>("create-run");

/** Redis's clock minus `performance.now()`, from the latest reply. Latency makes it too low, which is the safe side. */
const clockOffsets = new WeakMap<Db, number>();

export type NewRun = Omit<RunSpec, "id" | "created_at">;

export interface CreateOptions {
  /** Scoped to the API key. */
  idempotencyKey?: string;
  /** The hash of the config that defines the run's agent. Unset for a saved agent. */
  configHash?: string;
  /** For a retry: it is stored only if the retried run's group still has this many runs. */
  retryGroupSize?: number;
}

/** `conflict` is an idempotency key that was used with another request. */
export type Creation =
  { outcome: "created" | "repeated"; run: Run } | { outcome: "conflict" } | { outcome: "retry_group_changed" };

/** Redis did not answer a submission. Either the run `runId` is stored already, or it never will be. */
export class UnconfirmedRunError extends StoreUnavailableError {
  readonly runId: string;

  constructor(runId: string, cause: unknown) {
    super("unreachable", cause);
    this.runId = runId;
    this.message = `Redis did not confirm the submission. Resubmit only if GET /v1/runs/${runId} answers 404.`;
  }
}

export async function createRun(db: Db, newRun: NewRun, options: CreateOptions = {}): Promise<Creation> {
  const { idempotencyKey, configHash = "", retryGroupSize = "" } = options;
  const id = createRunId();
  const spec: RunSpec = { ...newRun, id, created_at: new Date(getCreationTimeMs(id)).toISOString() };
  const { key, agent, request, retry_of = "" } = spec;
  const [, outcome, detail] = await submit(db, id, [
    encodeSpec(spec),
    key,
    agent,
    request.customer ?? "",
    request.priority ?? "normal",
    request.webhook ? getReceiverPartition(key, request.webhook.url) : "",
    idempotencyKey === undefined ? "" : getIdempotencyRedisKey(key, idempotencyKey),
    idempotencyKey === undefined ? "" : getFingerprint(spec),
    Math.ceil(db.retention.idempotency_hours * HOUR_MS),
    configHash,
    retry_of,
    retryGroupSize,
  ]);

  if (outcome === "full" || outcome === "late")
    throw new StoreUnavailableError(outcome === "full" ? "full" : "unreachable");
  if (outcome === "revoked") throw new DomainError("unauthorized", `The key ${key} is revoked.`);
  if (outcome === "conflict" || outcome === "retry_group_changed") return { outcome };
  if (outcome === "created")
    return { outcome, run: createRunView(db, { spec, status: "queued", events: [], pause: detail }) };
  const run = await readRun(db, detail as string);
  // The earlier run can reach the end of its retention between the two reads.
  return run ? { outcome, run } : createRun(db, newRun, options);
}

/** The first submission of a process has no deadline that Redis can meet, and only learns the clock offset. */
async function submit(db: Db, runId: string, args: (string | number)[]): Promise<ScriptReply> {
  for (let attempt = 1; ; attempt++) {
    const deadline = performance.now() + SUBMISSION_TIMEOUT_MS;
    const clockOffset = clockOffsets.get(db);
    const send = () =>
      runScript(db, [runId, clockOffset === undefined ? 0 : Math.floor(deadline + clockOffset), ...args]);
    const reply = await send().catch((error) => {
      const wasSent = error instanceof StoreUnavailableError && error.reason === "unreachable" && error.cause;
      if (!wasSent) throw error;
      const timeoutMs = Math.ceil(Math.max(deadline - performance.now(), 0)) + RECONNECT_TIMEOUT_MS;
      return retryWhileUnavailable(send, AbortSignal.timeout(timeoutMs)).catch((cause) => {
        throw new UnconfirmedRunError(runId, cause);
      });
    });
    clockOffsets.set(db, reply[0] - performance.now());
    if (reply[1] !== "late" || attempt === MAX_ATTEMPTS) return reply;
  }
}
