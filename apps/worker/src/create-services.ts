import { randomUUID } from "node:crypto";
import { createAuthProvider, createMcpPool } from "@errand/mcp";
import { createModel } from "@errand/model";
import { createHttp } from "@errand/net";
import { ActiveTurns } from "./active-turns.ts";
import { listSecretSources, type OwnSecrets } from "./secret-sources.ts";
import type { Services } from "./services.ts";
import { createStatusReporter } from "./status-reporter.ts";
import { createMetrics } from "./telemetry/metrics.ts";
import { createRunLogObserver } from "./telemetry/run-log.ts";
import { waitWithTimeout } from "./wait-with-timeout.ts";

const TRACE_FLUSH_TIMEOUT_MS = 1000;

export type WorkerDependencies = Pick<Services, "config" | "store" | "accounts" | "log"> & { ownSecrets?: OwnSecrets };

const isTracingEnabled = (env: NodeJS.ProcessEnv) =>
  env.OTEL_SDK_DISABLED !== "true" &&
  Boolean(env.OTEL_EXPORTER_OTLP_ENDPOINT || env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT);

export async function createServices({ ownSecrets, ...dependencies }: WorkerDependencies) {
  const { config, accounts, log } = dependencies;
  const http = createHttp();
  const guardedHttp = createHttp({ guard: config.network });
  const turns = new ActiveTurns();
  const metrics = createMetrics(turns);
  const pool = createMcpPool({
    fetch: http.fetch,
    guardedFetch: guardedHttp.fetch,
    maxChildren: config.worker.max_children,
    maxHeldChildren: config.worker.max_held_children,
    secretSources: listSecretSources(config, ownSecrets),
    protectedPaths: ownSecrets?.paths,
    idleMs: config.worker.idle_s * 1000,
    log,
    authProvider: (connection) => createAuthProvider({ connection, grants: accounts.grants, fetch: guardedHttp.fetch }),
  });
  const tracing = isTracingEnabled(process.env)
    ? (await import("./telemetry/tracing.ts")).startTracing(config.model.base_url)
    : undefined;
  const services: Services = {
    ...dependencies,
    workerId: randomUUID(),
    model: createModel({ config: config.model, fetch: http.fetch }),
    pool,
    guardedFetch: guardedHttp.fetch,
    turns,
    metrics,
    reportStatuses: createStatusReporter(accounts),
    observers: [createRunLogObserver(log), metrics.observer, ...(tracing ? [tracing.observer] : [])],
  };
  async function close(): Promise<void> {
    await Promise.allSettled([pool.close(), tracing && waitWithTimeout(TRACE_FLUSH_TIMEOUT_MS, tracing.close())]);
    await Promise.all([http.close(), guardedHttp.close()]);
  }
  return { services, close };
}
