import { hasEnded, ROUTES, type Run, type RunRequest } from "@errand/protocol";
import {
  type Acceptance,
  acceptRun,
  createFieldError,
  isEndedOrWaiting,
  retryRun,
  type SubmitOptions,
} from "@errand/runs";
import type { Request, Response } from "express";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import { type WaitingRequest, waitWhileConnected } from "./wait.ts";

/** Added to the default wait of `POST /run` for queueing and retries, which `timeout_s` does not count. */
const QUEUE_ALLOWANCE_S = 60;
const MAX_IDEMPOTENCY_KEY_LENGTH = 255;

export function createSubmitEndpoints(context: ApiContext): Endpoint[] {
  async function respondWithRun(
    input: WaitingRequest,
    acceptance: Acceptance,
    timeoutS: number | undefined,
  ): Promise<Run> {
    const { res } = input;
    setAcceptanceHeaders(res, acceptance);
    const run = await waitWhileConnected(context, input, acceptance.run, { timeoutS });
    if (timeoutS !== undefined && isEndedOrWaiting(run)) res.status(200);
    return run;
  }

  return [
    defineEndpoint(ROUTES.createRun, async (input) => {
      const { caller, query, body, req } = input;
      const acceptance = await acceptRun(context, caller, restoreMetadata(body, req), readSubmitOptions(req));
      return respondWithRun(input, acceptance, query.wait);
    }),

    defineEndpoint(ROUTES.runAndWait, async (input) => {
      const { caller, query, body, req, res } = input;
      const request: RunRequest = { on_approval: "fail", ...restoreMetadata(body, req) };
      const acceptance = await acceptRun(context, caller, request, readSubmitOptions(req));
      setAcceptanceHeaders(res, acceptance);
      const run = await waitWhileConnected(context, input, acceptance.run, {
        timeoutS: query.wait ?? acceptance.run.limits.timeout_s + QUEUE_ALLOWANCE_S,
        until: ({ status }) => hasEnded(status),
        failIfPaused: true,
      });
      res.status(run.status === "succeeded" ? 200 : hasEnded(run.status) ? 422 : 504);
      return run;
    }),

    defineEndpoint(ROUTES.retryRun, async (input) => {
      const { caller, params, query, body, req } = input;
      const options = { ...readSubmitOptions(req), force: body.force ?? query.force };
      return respondWithRun(input, await retryRun(context, caller, params.id, options), query.wait);
    }),
  ];
}

/** Schema parsing drops a record key named `__proto__`, which is valid in `metadata`. */
const restoreMetadata = (request: RunRequest, req: Request): RunRequest =>
  request.metadata ? { ...request, metadata: req.body.metadata } : request;

function readSubmitOptions(req: Request): SubmitOptions {
  // The IETF draft quotes the key, and most clients do not.
  const idempotencyKey = req.get("idempotency-key")?.replace(/^"(.*)"$/, "$1");
  if (idempotencyKey === "" || (idempotencyKey?.length ?? 0) > MAX_IDEMPOTENCY_KEY_LENGTH) {
    throw createFieldError("Idempotency-Key", `must be 1 to ${MAX_IDEMPOTENCY_KEY_LENGTH} characters`);
  }
  return { idempotencyKey, traceparent: req.get("traceparent") };
}

function setAcceptanceHeaders(res: Response, { run, isReplay }: Acceptance): void {
  res.setHeader("Location", `/v1/runs/${run.id}`);
  if (isReplay) res.setHeader("Idempotent-Replayed", "true");
}
