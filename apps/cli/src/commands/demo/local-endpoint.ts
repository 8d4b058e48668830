import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { ShutdownScope } from "../../runtime/shutdown-scope.ts";

/** Serves JSON on a free loopback port and returns the URL. An error thrown by `handleRequest` becomes a 400. */
export async function startLocalEndpoint(
  handleRequest: (request: IncomingMessage, body: string) => unknown,
  scope: ShutdownScope,
): Promise<string> {
  const server = createServer(async (request, response) => {
    response.setHeader("content-type", "application/json");
    try {
      response.end(JSON.stringify((await handleRequest(request, await text(request))) ?? {}));
    } catch (error) {
      response.writeHead(400).end(JSON.stringify({ error: { message: (error as Error).message } }));
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  scope.defer(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
