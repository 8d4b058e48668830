import { createTextOutput, getTimestamp, NO_TOKENS } from "@errand/protocol";
import { createFoldingJournal, waitUntil } from "@errand/testkit";

export const WRITE = { server: "crm", tool: "create_lead", kind: "write", arguments: { name: "Acme" } };

/** Acts as the worker: claims runs and appends the events that a test specifies. */
export function createTurnDriver(store) {
  const runMaintenance = () => store.runMaintenance({ worker: "test", slots: 1000, leaseMs: 600_000 });

  async function startTurn(id) {
    const turn = await waitUntil(async () => {
      await runMaintenance();
      const [admitted, turn] = await store.redis.hmget(store.prefix + id, "admitted", "turn");
      return admitted && Number(turn);
    });
    const claim = await store.claimRun(
      { id, turn, attempt: 1 },
      { configHash: (await store.redis.hget(store.prefix + id, "config")) ?? "" },
    );
    const journal = createFoldingJournal(claim);
    const append = (...events) => journal.append(events.map((event) => ({ at: getTimestamp(), ...event })));
    return {
      spec: claim.spec,
      append,
      end: (status = "succeeded", output = "Hello.") => claim.end({ status, output, error: null }),
      async appendModelCall({ nanos = 1000, model = "small" } = {}) {
        const usage = { ...NO_TOKENS, input_tokens: 100, cached_input_tokens: 40, output_tokens: 10 };
        const cost = { nanos, source: nanos === null ? "unknown" : "reported" };
        const split = { prompt: 100, tool_definitions: 0, results: 0 };
        const message = { role: "assistant", api: "chat", model, parts: [{ type: "text", text: "Hello." }] };
        await append({ type: "model.started", model, estimate: { usage, cost }, split });
        await append({ type: "model.replied", model, usage, cost, message, duration_ms: 1, finish_reason: "stop" });
      },
      async appendToolCall(call, status, result = "Done.") {
        await append({ type: "tool.started", call: "1.0", ...call });
        await append({ type: "tool.ended", call: "1.0", status, output: createTextOutput(result), duration_ms: 1 });
      },
      parkForApproval: (id = "apr_1") =>
        append(
          { type: "approval.asked", call: "1.0", id, ...WRITE, reason: "It writes." },
          { type: "run.parked", reason: "approval" },
        ),
      pauseGateway: (message) => append({ type: "run.parked", reason: "gateway_paused", message }),
    };
  }

  async function finishRun(id, { status, ...reply } = {}) {
    const turn = await startTurn(id);
    await turn.appendModelCall(reply);
    await turn.end(status);
    return id;
  }

  const waitForQueuedRun = async () =>
    (await waitUntil(async () => (await store.listRuns({ status: "queued", limit: 1 })).data[0])).id;

  return { startTurn, finishRun, waitForQueuedRun, runMaintenance };
}
