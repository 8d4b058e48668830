import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { formatOrigin } from "@errand/net";
import { extractApiKey, hasRouteScope, ROUTES } from "@errand/protocol";
import type { Services } from "./services.ts";

type HealthResponse = [status: number, body: string];

/** The worker's own /healthz, /readyz and /metrics. The last needs a key with the scope `metrics`, as on the API. */
export async function startHealthServer({ store, accounts, turns, metrics }: Services, host: string, port: number) {
  async function handleRequest(path: string | undefined, token: string): Promise<HealthResponse> {
    switch (path) {
      case "/healthz":
        return [200, "ok\n"];
      case "/readyz":
        await store.ping();
        return turns.isDraining ? [503, "stopping\n"] : [200, "ok\n"];
      case "/metrics": {
        const caller = await accounts.authenticate(token);
        if (!caller) return [401, "Send a key as Authorization: Bearer KEY.\n"];
        const isAllowed = hasRouteScope(caller.scopes, ROUTES.getMetrics);
        return isAllowed ? [200, await metrics.render()] : [403, "The key lacks the scope metrics.\n"];
      }
      default:
        return [404, "A worker serves /healthz, /readyz and /metrics.\n"];
    }
  }

  const server = createServer(async ({ url, headers }, response) => {
    const [status, body] = await handleRequest(url?.split("?")[0], extractApiKey(headers)).catch(
      (): HealthResponse => [503, "Redis cannot be reached.\n"],
    );
    response.writeHead(status, { "content-type": "text/plain; version=0.0.4; charset=utf-8" }).end(body);
  });
  await once(server.listen(port, host), "listening");
  const { address, port: boundPort } = server.address() as AddressInfo;
  return {
    url: formatOrigin({ host: address, port: boundPort }),
    close: () => server.close().closeAllConnections(),
  };
}
