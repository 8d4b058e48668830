import { type Agent, DEFAULT_AGENT, type Run, type RunRequest } from "@errand/protocol";
import { type Caller, hashConfig, isAdmin } from "@errand/store";
import { canUseAgent } from "./authorize.ts";
import type { RunContext } from "./context.ts";
import { createFieldError, ProblemError } from "./problem-error.ts";
import { validateRequest } from "./validate-request.ts";

const TRACEPARENT_PATTERN = /^00-(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}$/;

export interface SubmitOptions {
  /** Scoped to the caller. Repeating a request with the same key returns the first request's run. */
  idempotencyKey?: string;
  /** A W3C trace context. A malformed value is ignored, as that standard requires. */
  traceparent?: string;
}

interface RetryOptions {
  retriedRun?: Run;
  /** Throws if the retry is not allowed. Otherwise returns the size of the retry group that it checked. */
  checkRetryGroup?(): Promise<number>;
}

export interface Acceptance {
  run: Run;
  /** True if an earlier request with the same `idempotencyKey` created `run`. */
  isReplay: boolean;
}

/**
 * Authorizes `request`, validates it against its agent and stores the run. The transport has already parsed `request`
 * with the `RunRequest` schema and checked the caller's scope and rate limit.
 */
export async function acceptRun(
  context: RunContext,
  caller: Caller,
  request: RunRequest,
  options: SubmitOptions & RetryOptions = {},
): Promise<Acceptance> {
  const { store, log } = context;
  const { retriedRun } = options;
  const scopedIdempotencyKey = options.idempotencyKey && `${caller.id} ${options.idempotencyKey}`;
  const ownerKeyId = retriedRun ? await getRetryOwner(context, caller, retriedRun) : caller.id;
  const submission = { key: ownerKeyId, request, retry_of: retriedRun?.id };

  let agent: Agent;
  let retryGroupSize: number | undefined;
  try {
    retryGroupSize = await options.checkRetryGroup?.();
    agent = await findAuthorizedAgent(context, caller, request.agent ?? DEFAULT_AGENT);
    await validateRequest(context, ownerKeyId, agent, request);
  } catch (error) {
    // The agent may have changed since an earlier attempt was accepted. An error would hide that attempt's run.
    const run = scopedIdempotencyKey && (await store.findIdempotentRun(submission, scopedIdempotencyKey));
    if (!run) throw error;
    return { run, isReplay: true };
  }

  const creation = await store.createRun(
    {
      ...submission,
      agent: agent.id,
      model: request.model ?? agent.model,
      fallbacks: context.config.model.fallbacks,
      limits: { ...agent.limits, ...request.limits },
      traceparent: options.traceparent?.match(TRACEPARENT_PATTERN)?.[0],
    },
    {
      idempotencyKey: scopedIdempotencyKey,
      configHash: agent.origin === "config" ? hashConfig(context.config) : undefined,
      retryGroupSize,
    },
  );
  if (creation.outcome === "retry_group_changed") return acceptRun(context, caller, request, options);
  if (creation.outcome === "conflict") {
    throw new ProblemError(
      "idempotency_key_reused",
      `The idempotency key ${JSON.stringify(options.idempotencyKey)} was already used with a different request.`,
    );
  }
  const { run } = creation;
  const isReplay = creation.outcome === "repeated";
  if (!isReplay) log.debug({ run: run.id, key: ownerKeyId, agent: run.agent }, "Run accepted");
  return { run, isReplay };
}

async function findAuthorizedAgent(context: RunContext, caller: Caller, agentId: string): Promise<Agent> {
  const [agent, isAuthorized] = await Promise.all([
    context.accounts.getAgent(agentId),
    canUseAgent(context, caller, agentId),
  ]);
  if (!agent) throw createFieldError("agent", `there is no agent "${agentId}"`);
  if (!isAuthorized) throw new ProblemError("forbidden", `This key may not run the agent "${agentId}".`);
  return agent;
}

/** An admin's retry belongs to the original key, so that this key can read the new run and verify its webhook. */
async function getRetryOwner({ accounts }: RunContext, caller: Caller, retriedRun: Run): Promise<string> {
  const owner = isAdmin(caller) ? await accounts.keys.read(retriedRun.key) : undefined;
  return owner && !owner.revoked_at ? owner.id : caller.id;
}
