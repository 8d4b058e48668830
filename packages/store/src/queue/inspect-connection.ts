import { randomUUID } from "node:crypto";
import type { Inspection } from "@errand/protocol";
import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";
import { mapRedisErrors } from "../redis/errors.ts";
import type { Job } from "./jobs.ts";
import { readStatus } from "./read-status.ts";

/** The worker's timeout for the server. It is shorter than the API's timeout for the worker, `REPLY_TIMEOUT_MS`. */
export const INSPECTION_TIMEOUT_MS = 45_000;
const REPLY_TIMEOUT_MS = INSPECTION_TIMEOUT_MS + 5000;

export interface InspectionRequest {
  agent: string;
  name: string;
}

const addInspectionJob = defineScript<null>("add-inspection-job");

/** Asks a worker to connect to a server and list its tools. Null if no worker is running or none answers. */
export async function inspectConnection(db: Db, agent: string, name: string): Promise<Inspection | null> {
  if ((await readStatus(db)).workers === 0) return null;
  const id = `ask_${randomUUID()}`;
  const { promise: reply, resolve: resolveReply } = Promise.withResolvers<string | null>();
  const unsubscribe = await db.channels.listen(id, resolveReply);
  const timer = setTimeout(() => resolveReply(null), REPLY_TIMEOUT_MS).unref();
  try {
    await addInspectionJob(db, [id, JSON.stringify({ agent, name } satisfies InspectionRequest)]);
    const message = await reply;
    return message === null ? null : JSON.parse(message);
  } finally {
    clearTimeout(timer);
    unsubscribe();
  }
}

export async function answerInspection(db: Db, job: Job, inspection: Inspection): Promise<void> {
  await mapRedisErrors(db.redis.publish(db.prefix + job.id, JSON.stringify(inspection)));
}
