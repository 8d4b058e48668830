import type { Consumer, QueueName } from "@errand/store";
import { configureGarbageCollector } from "./configure-garbage-collector.ts";
import { createServices, type WorkerDependencies } from "./create-services.ts";
import { startHealthServer } from "./health-server.ts";
import { deliverWebhook } from "./processors/deliver-webhook.ts";
import { inspectServer } from "./processors/inspect-server.ts";
import { startMaintenanceLoop } from "./processors/maintenance-loop.ts";
import { processRunJob } from "./processors/process-run-job.ts";
import type { Services } from "./services.ts";
import { waitWithTimeout } from "./wait-with-timeout.ts";

const WEBHOOK_CONCURRENCY = 1000;
const INSPECTION_CONCURRENCY = 20;
/** After a stop, the time for model calls and reads to finish, and then the time for their runs to be requeued. */
const DRAIN_TIMEOUT_MS = 5000;
const REQUEUE_TIMEOUT_MS = 1500;
const DEREGISTER_TIMEOUT_MS = 300;

export interface WorkerOptions extends WorkerDependencies {
  /** Stop once nothing is due. */
  untilIdle?: boolean;
  /** Where to serve health and metrics. Without a port they are not served. */
  host?: string;
  port?: number;
}

export interface RunningWorker {
  url?: string;
  stopped: Promise<void>;
  /** Resolves within about seven seconds, with Redis down too. A write in flight adds up to `shutdown_timeout_s`. */
  stop(): Promise<void>;
  /** In Prometheus's text format. */
  renderMetrics(): Promise<string>;
}

export async function startWorker({ untilIdle, host = "127.0.0.1", port, ...dependencies }: WorkerOptions) {
  configureGarbageCollector();
  const { services, close } = await createServices(dependencies);
  const healthServer = port === undefined ? undefined : await startHealthServer(services, host, port);
  const stopWatching = await watchCancels(services);

  const { promise: stopRequested, resolve: requestStop } = Promise.withResolvers<void>();
  const consumers = startConsumers(services);
  const maintenanceLoop = await startMaintenanceLoop(services, untilIdle ? requestStop : undefined);

  const stopped = stopRequested.then(async () => {
    const { turns, pool, config } = services;
    turns.isDraining = true;
    const writeTimer = setTimeout(() => turns.abortWrites(), config.worker.shutdown_timeout_s * 1000);
    const drained = Promise.allSettled([
      maintenanceLoop.startDraining(),
      pool.dropHeldSessions(),
      ...consumers.map((consumer) => consumer.drain()),
    ]);
    await waitWithTimeout(DRAIN_TIMEOUT_MS, drained);
    turns.interrupt("shutdown");
    await turns.waitForWrites();
    clearTimeout(writeTimer);
    await waitWithTimeout(REQUEUE_TIMEOUT_MS, drained);
    await waitWithTimeout(DEREGISTER_TIMEOUT_MS, maintenanceLoop.deregisterWorker());
    for (const consumer of consumers) consumer.disconnect();
    stopWatching();
    healthServer?.close();
    await close();
  });

  const worker: RunningWorker = {
    url: healthServer?.url,
    stopped,
    stop() {
      requestStop();
      return stopped;
    },
    renderMetrics: services.metrics.render,
  };
  return worker;
}

function startConsumers(services: Services): Consumer[] {
  const { workerId, store, config, turns } = services;
  const leaseMs = Math.ceil(config.worker.lease_s * 1000);
  const consumeRuns = (queue: QueueName) =>
    store.consume(queue, {
      concurrency: config.worker.concurrency,
      leaseMs,
      process: (job) => processRunJob(services, job),
      onLeaseLost: (id, turn) => turns.interrupt("superseded", (job) => job.id === id && job.turn === turn),
    });
  return [
    consumeRuns("run"),
    consumeRuns(`run-${workerId}`),
    store.consume("msg", {
      concurrency: WEBHOOK_CONCURRENCY,
      leaseMs,
      process: (job) => deliverWebhook(services, job),
    }),
    store.consume("ask", {
      concurrency: INSPECTION_CONCURRENCY,
      leaseMs,
      process: (job) => inspectServer(services, job),
    }),
  ];
}

function watchCancels({ store, turns, pool }: Services): Promise<() => void> {
  const cancelTurn = (id: string) => turns.interrupt("cancelled", (job) => job.id === id);
  return store.watchCancels((id) => {
    if (id !== null) {
      cancelTurn(id);
      void pool.releaseSessions(id);
      return;
    }
    // Messages may have been missed. If this read fails too, the run's next start event is still rejected.
    for (const job of turns.listJobs()) {
      store
        .retryWhileUnavailable(() => store.isCancelRequested(job.id))
        .then(
          (requested) => requested && cancelTurn(job.id),
          () => {},
        );
    }
  });
}
