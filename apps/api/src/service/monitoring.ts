import { ROUTES } from "@errand/protocol";
import { type ApiContext, defineEndpoint, type Endpoint } from "../endpoint.ts";
import type { Metrics } from "./metrics.ts";

const HEALTHY = { status: "ok" } as const;

export function createMonitoringEndpoints(
  { store }: ApiContext,
  metrics: Metrics,
  workerMetrics?: () => Promise<string>,
): Endpoint[] {
  return [
    defineEndpoint(ROUTES.getHealth, () => HEALTHY),
    defineEndpoint(ROUTES.getReadiness, async () => {
      await store.ping();
      return HEALTHY;
    }),
    defineEndpoint(ROUTES.getStatus, () => store.readStatus()),
    defineEndpoint(ROUTES.getMetrics, async ({ res }) => {
      const metricTexts = await Promise.all([metrics.scrape(), workerMetrics?.()]);
      return res.setHeader("Content-Type", metrics.contentType).end(metricTexts.join(""));
    }),
  ];
}
