import { Gauge, Histogram, Registry } from "prom-client";
import type { ActiveTurns } from "../active-turns.ts";
import type { Observer } from "./observer.ts";

const CALL_BUCKETS = [0.01, 0.05, 0.25, 1, 2.5, 5, 10, 30, 60];
const RUN_BUCKETS = [0.05, 0.25, 1, 5, 15, 30, 60, 120, 600, 3600];

export type Metrics = ReturnType<typeof createMetrics>;

/** Latencies as this worker sees them. Counts of runs, tokens and cost come from the ledger, through the API. */
export function createMetrics(turns: ActiveTurns) {
  const registry = new Registry();
  const createHistogram = (name: string, help: string, buckets: number[], labelNames: string[] = []) =>
    new Histogram({ name: `errand_${name}_seconds`, help, buckets, labelNames, registers: [registry] });
  const runDuration = createHistogram("run_duration", "From acceptance to the end of a run", RUN_BUCKETS, ["status"]);
  const startDelay = createHistogram("run_start_delay", "From acceptance to the first turn of a run", RUN_BUCKETS);
  const modelCallDuration = createHistogram("model_call_duration", "One attempt at a model call", CALL_BUCKETS, [
    "outcome",
  ]);
  const toolCallDuration = createHistogram("tool_call_duration", "One tool call", CALL_BUCKETS, ["status"]);
  const webhookDuration = createHistogram("webhook_attempt_duration", "One webhook attempt", CALL_BUCKETS, ["outcome"]);
  new Gauge({
    name: "errand_worker_active_runs",
    help: "Runs that this worker is executing",
    registers: [registry],
    collect() {
      this.set(turns.size);
    },
  });

  const observer: Observer = ({ spec, events }) => {
    const getRunAgeSeconds = () => (Date.now() - Date.parse(spec.created_at)) / 1000;
    if (events.length === 1) startDelay.observe(getRunAgeSeconds());
    return (event) => {
      if (event.type === "model.replied") modelCallDuration.observe({ outcome: "replied" }, event.duration_ms / 1000);
      else if (event.type === "model.failed")
        modelCallDuration.observe({ outcome: event.error.kind }, event.duration_ms / 1000);
      else if (event.type === "tool.ended")
        toolCallDuration.observe({ status: event.status }, event.duration_ms / 1000);
      else if (event.type === "run.ended") runDuration.observe({ status: event.status }, getRunAgeSeconds());
    };
  };

  return {
    observer,
    recordWebhookAttempt: (outcome: string, durationMs: number) =>
      webhookDuration.observe({ outcome }, durationMs / 1000),
    render: () => registry.metrics(),
  };
}
