import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type AppendContext,
  type AppendResult,
  foldProgress,
  getTimestamp,
  type Journal,
  type Outcome,
  type Progress,
  type RunEvent,
  type RunSpec,
} from "@errand/protocol";
import type { Db } from "../db.ts";
import type { Job } from "../queue/jobs.ts";
import { HOUR_MS } from "../queue/retention.ts";
import { defineScript } from "../redis/define-script.ts";
import { retryWhileUnavailable } from "../redis/retry-while-unavailable.ts";
import { createSerialQueue } from "../serial-queue.ts";
import { appendEvents, applyOutcome } from "./append-events.ts";
import { decodeEvents, decodeSpec } from "./encoding.ts";
import { readHistory } from "./read-events.ts";

/**
 * An outage expires every lease, including those of live workers that hold a reply or a write's result. A takeover
 * waits this long after a reconnect, so that they can store it.
 */
const TAKEOVER_DELAY_MS = 1500;
/** A takeover within this time of a Redis reconnect does not increment `takeovers`. */
const OUTAGE_GRACE_PERIOD_MS = 30_000;

type ClaimReply = [
  spec: string,
  journal: string[],
  cancelRequested: string | null,
  takeovers: number,
  hasConfigTimedOut: number | null,
];
const runScript = defineScript<ClaimReply | null>("claim-run");

/** `progress` includes `event`, and possibly later events that are not stored yet. */
export type EventListener = (event: RunEvent, progress: Progress) => void;

export interface Claim {
  spec: RunSpec;
  /** The journal at the time of the claim. */
  events: RunEvent[];
  journal: Journal;
  /** Each is called for every event of this turn once it is stored. */
  listeners: EventListener[];
  cancelRequested: boolean;
  /** How many times the run was taken over since its last reply or tool result. */
  takeovers: number;
  /** No worker with the run's config appeared in time. This one lacks it too, and must only end the run. */
  hasConfigTimedOut: boolean;
  /** Ends the run from outside the loop, closing any open call. */
  end(outcome: Outcome): Promise<AppendResult>;
}

export interface ClaimOptions {
  /** The hash of the worker's config. */
  configHash?: string;
  /** Called when the run parks. Returns the worker's id if it will keep MCP sessions open for the run. */
  getSessionWorker?(): string | undefined;
}

/** Claims the run for one turn. Returns null if the job is stale, or if the run needs a worker with another config. */
export async function claimRun(
  db: Db,
  { id, turn, attempt }: Job,
  { configHash = "", getSessionWorker }: ClaimOptions = {},
): Promise<Claim | null> {
  const startedEvent: RunEvent = { type: "turn.started", at: getTimestamp(), turn, attempt };
  const args = [id, turn, attempt, randomUUID(), JSON.stringify(startedEvent)];
  const configTimeoutMs = Math.ceil(db.retention.approvals_hours * HOUR_MS);
  const reply = await retryWhileUnavailable(async () => {
    const delayMs = attempt > 1 ? TAKEOVER_DELAY_MS - db.msSinceOutage() : 0;
    if (delayMs > 0) await sleep(delayMs);
    return runScript(db, [...args, db.msSinceOutage() < OUTAGE_GRACE_PERIOD_MS ? 1 : 0, configHash, configTimeoutMs]);
  }, db.closed);
  if (!reply) return null;

  const spec = decodeSpec(reply[0]);
  const epoch = `${turn}.${attempt}`;
  const listeners: EventListener[] = [];
  let sequence = 1;
  // Appends are serial, so Redis needs only its last result to recognize a resent command.
  const runSerially = createSerialQueue();

  async function append(events: readonly RunEvent[], { progress, toolLists }: AppendContext): Promise<AppendResult> {
    const sessionWorker = events.at(-1)?.type === "run.parked" ? getSessionWorker?.() : undefined;
    const request = { spec, events, epoch, sequence, progress, toolLists, sessionWorker };
    const result = await retryWhileUnavailable(() => appendEvents(db, request), db.closed);
    sequence += 1;
    if (result === "superseded") return result;
    for (const event of result === "stored" ? events : events.slice(0, -1)) {
      for (const listener of listeners) listener(event, progress);
    }
    return result;
  }

  async function endRun(outcome: Outcome): Promise<AppendResult> {
    const history = await retryWhileUnavailable(() => readHistory(db, id), db.closed);
    const progress = foldProgress(history?.events ?? []);
    return append(applyOutcome(progress, outcome), { progress });
  }

  return {
    spec,
    events: decodeEvents(reply[1]),
    listeners,
    journal: { append: (events, context) => runSerially(() => append(events, context)) },
    cancelRequested: reply[2] !== null,
    takeovers: reply[3],
    hasConfigTimedOut: reply[4] === 1,
    end: (outcome) => runSerially(() => endRun(outcome)),
  };
}
