/** The model gateway, the MCP server and a webhook receiver, in one process that counts what it is sent. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http, { type IncomingMessage, type ServerResponse } from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { serveControls } from "../remote.ts";
import type { Workload } from "../workload.ts";
import { createMcpHandler } from "./mcp.ts";
import { createNextReply, MODEL_LIST } from "./model.ts";

const { workload, certificate } = JSON.parse(process.argv[2] as string) as { workload: Workload; certificate?: string };
const handleMcpRequest = createMcpHandler(workload);

const createStats = () => ({
  modelCalls: 0,
  modelBytes: 0,
  toolCalls: 0,
  webhooks: 0,
  /** The time of the first model call, in ms since the epoch. */
  firstCallAt: 0,
  /** The maximum number of runs started and not yet completed. */
  peakConcurrency: 0,
  errors: [] as string[],
});
let stats = createStats();
const startedRuns = new Set<string>();
const completedRuns = new Set<string>();
let heldResponses: (() => void)[] | undefined;

const sendResponse = (response: ServerResponse, body: string, type = "application/json") =>
  void response.writeHead(200, { "content-type": type, "content-length": Buffer.byteLength(body) }).end(body);

function handleChatRequest(body: Buffer, response: ServerResponse): void {
  stats.firstCallAt ||= performance.timeOrigin + performance.now();
  stats.modelCalls++;
  stats.modelBytes += body.length;
  const reply = createNextReply(JSON.parse(body.toString()), body.length, workload);
  startedRuns.add(reply.run);
  stats.peakConcurrency = Math.max(stats.peakConcurrency, startedRuns.size - completedRuns.size);
  const sendReply = () => {
    if (reply.final) completedRuns.add(reply.run);
    sendResponse(response, reply.body);
  };
  if (reply.final && heldResponses) heldResponses.push(sendReply);
  else if (workload.modelDelayMs > 0) setTimeout(sendReply, workload.modelDelayMs);
  else sendReply();
}

function serveMcp(body: Buffer, response: ServerResponse): void {
  const request = JSON.parse(body.toString());
  if (request.method === "tools/call") stats.toolCalls++;
  const reply = handleMcpRequest(request);
  if (!reply) response.writeHead(202).end();
  else if (workload.transport !== "events") sendResponse(response, reply);
  else response.writeHead(200, { "content-type": "text/event-stream" }).end(`event: message\ndata: ${reply}\n\n`);
}

function routeRequest({ method, url }: IncomingMessage, body: Buffer, response: ServerResponse): void {
  if (url === "/v1/models") sendResponse(response, MODEL_LIST);
  else if (method !== "POST") response.writeHead(405).end();
  else if (url === "/v1/chat/completions") handleChatRequest(body, response);
  else if (url === "/mcp") serveMcp(body, response);
  else if (url === "/webhook") sendResponse(response, String(++stats.webhooks));
  else response.writeHead(404).end();
}

function handleRequest(request: IncomingMessage, response: ServerResponse): void {
  const chunks: Buffer[] = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    try {
      routeRequest(request, Buffer.concat(chunks), response);
    } catch (error) {
      stats.errors.push((error as Error).message);
      response.writeHead(400).end((error as Error).message);
    }
  });
}

const options = { keepAliveTimeout: 120_000 };
const pem = certificate && readFileSync(certificate);
const server = pem
  ? https.createServer({ ...options, key: pem, cert: pem }, handleRequest)
  : http.createServer(options, handleRequest);
const listening = once(server.listen({ host: "127.0.0.1", port: 0, backlog: 8192 }), "listening");

const controls = {
  async getUrl() {
    await listening;
    return `${pem ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}`;
  },
  getStats: () => ({ ...stats, completedRuns: completedRuns.size, held: heldResponses?.length ?? 0 }),
  reset() {
    stats = createStats();
    startedRuns.clear();
    completedRuns.clear();
  },
  /** Delays every run's last model response, when its transcript is longest, until `release`. */
  hold() {
    heldResponses = [];
  },
  release() {
    for (const sendReply of heldResponses ?? []) sendReply();
    heldResponses = undefined;
  },
};
export type MockControls = typeof controls;
serveControls(controls);
