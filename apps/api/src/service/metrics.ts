import { FinalStatus, type QueueStatus, type UsageRow } from "@errand/protocol";
import type { RunWatchers } from "@errand/runs";
import { type Store, StoreUnavailableError } from "@errand/store";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { RequestObserver } from "../http/mount-endpoints.ts";

export interface Metrics {
  observeRequest: RequestObserver;
  contentType: string;
  scrape(): Promise<string>;
}

export function createMetrics(store: Store, watchers: RunWatchers): Metrics {
  const httpRegistry = new Registry();
  const requestDuration = new Histogram({
    name: "errand_http_request_duration_seconds",
    help: "Request duration, including waits and streams",
    labelNames: ["method", "route", "status"],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5, 30, 120],
    registers: [httpRegistry],
  });

  return {
    contentType: httpRegistry.contentType,
    observeRequest: ({ method, path }, status, durationS) =>
      requestDuration.observe({ method: method.toUpperCase(), route: path, status }, durationS),

    async scrape() {
      // A new registry for each scrape, so that during a Redis outage its metrics are absent instead of stale.
      const registry = new Registry();
      createGauge(registry, "errand_http_open_waits", "Waits and event streams open on this process").set(
        watchers.size,
      );
      const redisUp = createGauge(registry, "errand_redis_up", "1 if Redis responded during this scrape");
      try {
        const [status, totals] = await Promise.all([store.readStatus(), store.readModelTotals()]);
        addQueueMetrics(registry, status);
        addUsageMetrics(registry, totals);
        redisUp.set(1);
      } catch (error) {
        if (!(error instanceof StoreUnavailableError)) throw error;
      }
      return Registry.merge([registry, httpRegistry]).metrics();
    },
  };
}

const createGauge = (registry: Registry, name: string, help: string, labelNames: string[] = []) =>
  new Gauge({ name, help, labelNames, registers: [registry] });

function addQueueMetrics(registry: Registry, queue: QueueStatus): void {
  const queueDepth = createGauge(registry, "errand_queue_depth", "Runs that have not ended", ["status"]);
  for (const status of ["queued", "running", "waiting"] as const) queueDepth.set({ status }, queue[status]);
  createGauge(registry, "errand_queue_oldest_age_seconds", "Age of the oldest queued run").set(queue.oldest_queued_s);
  createGauge(registry, "errand_queue_due", "Work that needs a worker now").set(queue.due);
  createGauge(registry, "errand_queue_paused", "1 while the model gateway rejects the account's key or credit").set(
    queue.paused ? 1 : 0,
  );
  createGauge(registry, "errand_workers", "Live workers").set(queue.workers);
  createGauge(registry, "errand_worker_slots", "Runs that the live workers can execute concurrently").set(queue.slots);
  createGauge(registry, "errand_webhooks_pending", "Webhooks that are neither delivered nor permanently failed").set(
    queue.webhooks_pending,
  );
}

function addUsageMetrics(registry: Registry, rows: UsageRow[]): void {
  const createCounter = (name: string, help: string, ...labels: string[]) =>
    new Counter({ name, help, labelNames: ["model", ...labels], registers: [registry] });
  const runs = createCounter("errand_runs_total", "Runs that have ended", "status");
  const tokens = createCounter(
    "errand_tokens_total",
    "Cached input is part of input, and reasoning part of output",
    "type",
  );
  const cost = createCounter("errand_cost_usd_total", "The sum of the costs that are known");
  const unpricedRuns = createCounter("errand_unpriced_runs_total", "Runs with a call whose cost is unknown");

  for (const { model = "", ...row } of rows) {
    for (const status of FinalStatus.options) runs.inc({ model, status }, row[status]);
    for (const type of ["input", "cached_input", "output", "reasoning"] as const) {
      tokens.inc({ model, type }, row[`${type}_tokens`]);
    }
    cost.inc({ model }, row.cost_usd);
    unpricedRuns.inc({ model }, row.unpriced_runs);
  }
}
