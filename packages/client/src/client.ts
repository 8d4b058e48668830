import type { Approval, JournalEntry, RouteName, Run, RunRequest, Usage } from "@errand/protocol";
import { getMediaType } from "./errand-error.ts";
import { type EventOptions, followEvents } from "./events.ts";
import type { Abortable, Arguments, Item, ListName, Output, Query } from "./operations.ts";
import { type Call, type ClientOptions, createTransport } from "./transport.ts";
import { type WaitOptions, waitForRun } from "./wait.ts";

export interface SubmitOptions extends Abortable {
  /** Default: a random key, which deduplicates this call's retries. Set it to deduplicate across calls too. */
  idempotencyKey?: string;
  /** A W3C trace context for the run's spans to continue. */
  traceparent?: string;
}

type UsageQuery = Omit<Query<"getUsage">, "format">;

/** An approval as it was reviewed, or only its id. */
type ApprovalReference = string | Pick<Approval, "id" | "session_reset">;

export interface Client {
  /** Resolves once the run is stored. */
  submit(request: RunRequest, options?: SubmitOptions): Promise<Run>;
  /** Resolves once the run has any terminal status or needs an approval. Aborting does not cancel the run. */
  wait(id: string, options?: WaitOptions): Promise<Run>;
  /** `submit`, then `wait`. */
  run(request: RunRequest, options?: SubmitOptions & WaitOptions): Promise<Run>;
  get(id: string, options?: Abortable): Promise<Run>;
  /** Every matching run, newest first. `limit` is the size of a page. */
  runs(query?: Query<"listRuns">, options?: Abortable): AsyncGenerator<Run, void>;
  /** Streams past and live journal events, each once, up to `run.ended`. */
  events(id: string, options?: EventOptions): AsyncGenerator<JournalEntry, void>;
  /** Given the approval instead of its id, also sends the `session_reset` that was reviewed. */
  approve(id: string, approval: ApprovalReference, options?: Abortable): Promise<Run>;
  /** `reason` is sent to the model. */
  deny(id: string, approval: ApprovalReference, reason?: string, options?: Abortable): Promise<Run>;
  cancel(id: string, options?: Abortable): Promise<Run>;
  /** Returns the new run. `force` is required if the original run may have sent a write. */
  retry(id: string, options?: SubmitOptions & { force?: boolean }): Promise<Run>;
  usage(query?: UsageQuery, options?: Abortable): Promise<Usage>;
  usageCsv(query?: UsageQuery, options?: Abortable): Promise<string>;
  /** Any route, by its operation id in `/openapi.json`. */
  call<Name extends RouteName>(name: Name, ...input: Arguments<Name>): Promise<Output<Name>>;
  /** Every item of any list, fetched a page at a time. */
  iterate<Name extends ListName>(name: Name, ...input: Arguments<Name>): AsyncGenerator<Item<Name>, void>;
}

export function createClient(options: ClientOptions): Client {
  const transport = createTransport(options);
  const call = <Result>(name: RouteName, input: Call = {}) => transport.send(name, input, readBody) as Promise<Result>;

  async function* iterate<Element>(name: ListName, input: Call = {}): AsyncGenerator<Element, void> {
    let cursor = input.query?.cursor;
    do {
      const query = { ...input.query, cursor };
      const page = await call<{ data: Element[]; next_cursor: string | null }>(name, { ...input, query });
      yield* page.data;
      cursor = page.next_cursor;
    } while (cursor);
  }

  const submit: Client["submit"] = (body, options) => call("createRun", { body, ...toSubmitCall(options) });
  const wait: Client["wait"] = (id, options) => waitForRun(transport, id, options);
  function decideApproval(id: string, approval: ApprovalReference, decision: object, options?: Abortable) {
    const { id: approval_id, session_reset } =
      typeof approval === "string" ? { id: approval, session_reset: undefined } : approval;
    return call<Run>("decideApproval", {
      params: { id, approval_id },
      body: { ...decision, session_reset },
      signal: options?.signal,
    });
  }

  return {
    submit,
    wait,
    run: async (request, options) => wait((await submit(request, options)).id, options),
    get: (id, options) => call("getRun", { params: { id }, signal: options?.signal }),
    runs: (query, options) => iterate("listRuns", { query, signal: options?.signal }),
    events: (id, options) => followEvents(transport, id, options),
    approve: (id, approval, options) => decideApproval(id, approval, { decision: "approve" }, options),
    deny: (id, approval, reason, options) => decideApproval(id, approval, { decision: "deny", reason }, options),
    cancel: (id, options) => call("cancelRun", { params: { id }, signal: options?.signal }),
    retry: (id, options) =>
      call("retryRun", { params: { id }, body: { force: options?.force }, ...toSubmitCall(options) }),
    usage: (query, options) => call("getUsage", { query, signal: options?.signal }),
    usageCsv: (query, options) => call("getUsage", { query: { ...query, format: "csv" }, signal: options?.signal }),
    call: (name, ...[input]) => call(name, input as Call),
    iterate: (name, ...[input]) => iterate(name, input as Call),
  };
}

function toSubmitCall({ idempotencyKey, traceparent, signal }: SubmitOptions = {}): Call {
  return {
    signal,
    headers: {
      ...(idempotencyKey !== undefined && { "idempotency-key": idempotencyKey }),
      ...(traceparent !== undefined && { traceparent }),
    },
  };
}

async function readBody(response: Response): Promise<unknown> {
  if (response.status === 204 || response.status === 304) return undefined;
  return getMediaType(response) === "application/json" ? response.json() : response.text();
}
