import { hash } from "node:crypto";
import { type Run, type RunSpec, toCanonicalJson } from "@errand/protocol";
import type { Db } from "../db.ts";
import { mapRedisErrors } from "../redis/errors.ts";
import { readRun } from "./read-run.ts";

type Submission = Pick<RunSpec, "key" | "request" | "retry_of">;

/** Holds a run's id and the fingerprint of its request, with a space between them. */
export const getIdempotencyRedisKey = (key: string, idempotencyKey: string) =>
  `idempotency:${hashJson([key, idempotencyKey])}`;

export const getFingerprint = ({ request, retry_of }: Submission) => hashJson([request, retry_of]);

/** The run that an identical submission already created, if any. */
export async function findIdempotentRun(db: Db, submission: Submission, idempotencyKey: string): Promise<Run | null> {
  const stored = await mapRedisErrors(db.redis.get(db.prefix + getIdempotencyRedisKey(submission.key, idempotencyKey)));
  const [id = "", fingerprint] = stored?.split(" ") ?? [];
  return fingerprint === getFingerprint(submission) ? readRun(db, id) : null;
}

const hashJson = (value: unknown): string => hash("sha256", toCanonicalJson(value), "base64url");
