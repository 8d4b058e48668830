import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export interface HttpServer {
  /** With no trailing slash. */
  url: string;
  port: number;
  server: Server;
  /** Also aborts in-flight requests. */
  close(): Promise<void>;
}

/** Starts a loopback server. If `handleRequest` throws, it responds 500 with the stack trace for the test to show. */
export async function startHttpServer(
  handleRequest: (request: IncomingMessage, response: ServerResponse) => unknown,
  requestedPort = 0,
): Promise<HttpServer> {
  const server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
    try {
      await handleRequest(request, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end((error as Error).stack);
    }
  });
  await once(server.listen({ host: "127.0.0.1", port: requestedPort, backlog: 8192 }), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    server,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** Returns an unused loopback port. */
export async function findFreePort(): Promise<number> {
  const { port, close } = await startHttpServer(() => {});
  await close();
  return port;
}
