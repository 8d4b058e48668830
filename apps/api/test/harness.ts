import { randomBytes } from "node:crypto";
import { Config } from "@errand/protocol";
import { openAccountStore, openStore } from "@errand/store";
import { getSharedRedis, waitUntil } from "@errand/testkit";
import { pino } from "pino";
import { startApi } from "../src/index.ts";
import { createTurnDriver } from "./turns.ts";

export const ADMIN_KEY = "the-admin-key-of-these-tests";

const CONFIG = {
  model: { base_url: "http://127.0.0.1:1/v1", default: "small" },
  servers: { crm: { command: "never-started" }, wiki: { command: "never-started" } },
  agents: { triage: { model: "large", limits: { max_steps: 3 } } },
};

/** Starts the real API on a real store. Tests simulate the worker through `turns`. */
export async function startTestApi({ config: configOverrides = {}, redis = undefined, secrets = {}, ...options } = {}) {
  const config = Config.parse({ ...CONFIG, ...configOverrides });
  const store = await openStore({ ...(redis ?? (await getSharedRedis())), retention: config.retention });
  const accounts = openAccountStore({
    store,
    config,
    adminKey: ADMIN_KEY,
    adminWebhookSecret: `whsec_${randomBytes(32).toString("base64")}`,
    secretKey: randomBytes(32).toString("base64"),
    ...secrets,
  });
  const logs = [];
  const log = pino({ level: "debug" }, { write: (line) => logs.push(JSON.parse(line)) });
  const api = await startApi({ config, store, accounts, log, host: "127.0.0.1", port: 0, ...options });
  const admin = createHttpClient(api.url, ADMIN_KEY);
  const turns = createTurnDriver(store);

  return {
    ...admin,
    url: api.url,
    store,
    turns,
    logs,
    createClient: (key) => createHttpClient(api.url, key),
    async issueKey(keySettings = {}) {
      const { body } = await admin.post("/v1/keys", { name: "Tenant", ...keySettings });
      return { id: body.id, ...createHttpClient(api.url, body.key) };
    },
    waitForOpenWaits: (expectedCount) =>
      waitUntil(async () => (await admin.get("/metrics")).text.includes(`errand_http_open_waits ${expectedCount}\n`)),
    closeApi: api.close,
    async close() {
      await api.close();
      await store.close();
    },
  };
}

function createHttpClient(url, key) {
  const fetchRaw = (path, init = {}) =>
    fetch(url + path, { ...init, headers: { ...(key && { authorization: `Bearer ${key}` }), ...init.headers } });

  async function sendRequest(method, path, body, headers = {}) {
    const isRaw = body === undefined || typeof body === "string" || Buffer.isBuffer(body);
    const response = await fetchRaw(path, {
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: { "content-type": "application/json", ...headers },
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  return {
    fetchRaw,
    sendRequest,
    get: (path, headers) => sendRequest("GET", path, undefined, headers),
    post: (path, body, headers) => sendRequest("POST", path, body, headers),
    async submitRun(request = {}) {
      const { status, body } = await sendRequest("POST", "/v1/runs", { prompt: "Say hello.", ...request });
      expect({ status, detail: body.detail }).toEqual({ status: 202, detail: undefined });
      return body.id;
    },
  };
}

/** Returns a response's status, problem code and invalid field paths. */
export const summarizeProblem = ({ status, body }) => [
  status,
  body?.code,
  ...(body?.errors ?? []).map(({ path }) => path),
];
