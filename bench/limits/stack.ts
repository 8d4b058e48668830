import { text as readText } from "node:stream/consumers";
import {
  ADMIN_KEY,
  type ErrandProcess,
  startErrand,
  startGateway,
  startHttpServer,
  startRedis,
} from "../../packages/testkit/src/index.ts";

const NODE_ARGS = ["--max-old-space-size=512", "--import", new URL("./probe.ts", import.meta.url).href];

export type Stack = Awaited<ReturnType<typeof startStack>>;
export type Peaks = { stallMs: number; residentBytes: number };
/** The JSON text of an MCP server's results. */
export type ServerResults = { toolList: string; callResult: string; isEventStream?: boolean };

/** Starts Redis, the built API and worker, a mock gateway, and a mock MCP server for each of `serverNames`. */
export async function startStack(serverNames: string[]) {
  await using cleanup = new AsyncDisposableStack();
  const redis = cleanup.adopt(await startRedis({ args: ["--maxmemory", "4gb"] }), (redis) => redis.stop());
  const gateway = await startGateway({ record: false, skipValidation: true });
  const resultsByServer = new Map<string, ServerResults>();
  const mcpServer = await startHttpServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method, params } = JSON.parse(await readText(request));
    if (id === undefined) return response.writeHead(202).end();
    const results = resultsByServer.get(request.url?.slice(1) ?? "");
    const serverInfo = { name: "limits", version: "1" };
    const resultsByMethod: Record<string, string | undefined> = {
      initialize: JSON.stringify({ protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo }),
      "tools/list": results?.toolList,
      "tools/call": results?.callResult,
    };
    const result = resultsByMethod[method];
    const member = result ? `"result":${result}` : '"error":{"code":-32601,"message":"Method not found"}';
    const message = `{"jsonrpc":"2.0","id":${JSON.stringify(id)},${member}}`;
    if (results?.isEventStream) response.setHeader("content-type", "text/event-stream").end(`data: ${message}\n\n`);
    else response.setHeader("content-type", "application/json").end(message);
  });

  cleanup.defer(gateway.close);
  cleanup.defer(mcpServer.close);

  const config = {
    model: gateway.config,
    limits: { max_tool_calls: 10_000, max_cost_usd: 1000 },
    servers: Object.fromEntries(serverNames.map((name) => [name, { url: `${mcpServer.url}/${name}` }])),
  };
  async function startProcess(command: string) {
    const errand = await startErrand({ command, config, env: { REDIS_URL: redis.url }, nodeArgs: NODE_ARGS });
    cleanup.defer(async () => void (await errand.kill().then(errand.stop)));
    return errand;
  }
  const api = await startProcess("api");
  const worker = await startProcess("worker");
  const resources = cleanup.move();

  function createClient(apiKey: string) {
    return async (path: string, body?: unknown) => {
      const response = await fetch(api.url + path, {
        method: body === undefined ? "GET" : "POST",
        headers: { authorization: `Bearer ${apiKey}` },
        body: typeof body === "string" ? body : JSON.stringify(body),
      });
      return { status: response.status, body: JSON.parse(await response.text()) };
    };
  }

  return {
    api,
    worker,
    gateway,
    resultsByServer,
    sendAdminRequest: createClient(ADMIN_KEY),
    /** Returns a request function with a new API key. */
    async createTenant() {
      const { body } = await createClient(ADMIN_KEY)("/v1/keys", { name: "Tenant" });
      return createClient(body.key);
    },
    close: () => resources.disposeAsync(),
  };
}

/** Returns and resets the peaks of `errand`, or returns undefined if it has exited. */
export function readPeaks(errand: ErrandProcess): Promise<Peaks | undefined> {
  const { promise, resolve } = Promise.withResolvers<Peaks | undefined>();
  errand.child.stderr?.on("data", function findPeaks(text: string) {
    const json = /^peaks (.*)$/m.exec(text)?.[1];
    if (!json) return;
    errand.child.stderr?.off("data", findPeaks);
    resolve(JSON.parse(json));
  });
  errand.child.kill("SIGUSR2");
  return Promise.race([promise, errand.exited.then(() => undefined)]);
}
