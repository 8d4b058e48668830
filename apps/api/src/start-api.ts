import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { formatOrigin } from "@errand/net";
import { ProblemError, type RunContext, RunWatchers } from "@errand/runs";
import { hashConfig } from "@errand/store";
import express from "express";
import type { ApiContext } from "./endpoint.ts";
import { createErrorHandler } from "./http/error-handler.ts";
import { mountEndpoints } from "./http/mount-endpoints.ts";
import { createDashboardRouter } from "./service/dashboard.ts";
import { createMetrics } from "./service/metrics.ts";
import { createMonitoringEndpoints } from "./service/monitoring.ts";
import { createOpenApiEndpoint } from "./service/openapi.ts";
import { createGovernanceEndpoints } from "./v1/governance/index.ts";
import { createControlEndpoints } from "./v1/runs/control.ts";
import { createEventEndpoints } from "./v1/runs/events.ts";
import { createReadEndpoints } from "./v1/runs/read.ts";
import { createSubmitEndpoints } from "./v1/runs/submit.ts";
import { createUsageEndpoints } from "./v1/usage.ts";

export interface ApiOptions extends RunContext {
  host: string;
  /** 0 selects an unused port. */
  port: number;
  publicUrl?: string;
  /** The directory of the built dashboard. If unset, only the API is served. */
  dashboardDir?: string;
  /** Prometheus text from a worker in this process, which has no port of its own. */
  workerMetrics?: () => Promise<string>;
}

export interface Api {
  url: string;
  /** Stops listening, resolves open waits with the run's current state, and ends streams. Does not close `store`. */
  close(): Promise<void>;
}

/** Exceeds a load balancer's usual 60 s idle timeout, so that it never reuses a connection that is being closed. */
const KEEP_ALIVE_TIMEOUT_MS = 65_000;
/** Thousands of waiting callers reconnect at once after a restart. */
const LISTEN_BACKLOG = 8192;
const DRAIN_TIMEOUT_MS = 3000;

export async function startApi(options: ApiOptions): Promise<Api> {
  const { config, store, accounts, log, host, port, dashboardDir } = options;
  await store.registerApiConfig(hashConfig(config));
  const app = express().disable("x-powered-by").disable("etag");
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_TIMEOUT_MS }, app);
  await once(server.listen({ host, port, backlog: LISTEN_BACKLOG }), "listening");
  server.on("error", (error) => log.error({ err: error }, "Could not accept a connection"));

  const url = formatOrigin({ host, port: (server.address() as AddressInfo).port });
  const publicUrl = (options.publicUrl ?? url).replace(/\/$/, "");
  const watchers = new RunWatchers({ config, store, accounts, log });
  const context: ApiContext = { config, store, accounts, log, watchers, publicUrl };
  const metrics = createMetrics(store, watchers);
  // Express matches routes in order, so the most frequently requested come first.
  const endpoints = [
    ...createSubmitEndpoints(context),
    ...createReadEndpoints(context),
    ...createEventEndpoints(context),
    ...createControlEndpoints(context),
    ...createMonitoringEndpoints(context, metrics, options.workerMetrics),
    ...createUsageEndpoints(context),
    ...createGovernanceEndpoints(context),
    createOpenApiEndpoint(),
  ];
  mountEndpoints(app, endpoints, context, metrics.observeRequest);
  if (dashboardDir) app.use(createDashboardRouter(dashboardDir));
  app.use((req) => {
    throw new ProblemError("not_found", `There is no route ${req.method} ${req.path}. /openapi.json lists them all.`);
  });
  app.use(createErrorHandler(log));

  let closePromise: Promise<void> | undefined;
  return { url, close: () => (closePromise ??= closeServer(server, watchers)) };
}

async function closeServer(server: Server, watchers: RunWatchers): Promise<void> {
  const closePromise = once(server.close(), "close");
  watchers.close();
  // `close` only ends the connections that are idle at that moment.
  const idleCloseInterval = setInterval(() => server.closeIdleConnections(), 20);
  const drainTimer = setTimeout(() => server.closeAllConnections(), DRAIN_TIMEOUT_MS);
  await closePromise;
  clearInterval(idleCloseInterval);
  clearTimeout(drainTimer);
}
