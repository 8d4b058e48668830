import { Config } from "@errand/protocol";
import { openAccountStore, openStore } from "@errand/store";
import {
  ADMIN_KEY,
  callTool,
  getSharedRedis,
  replyByStep,
  SECRET_KEY,
  startGateway,
  startMcpServer,
  startOAuthServer,
  useCleanup,
  WEBHOOK_SECRET,
} from "@errand/testkit";
import { startWorker } from "@errand/worker";
import { pino } from "pino";
import { startApi } from "../../src/index.ts";

export const { registerCleanup } = useCleanup(afterEach);

export const createMcpServer = async (options?) => registerCleanup(await startMcpServer(options));
export const createOAuthServer = async (options?) => registerCleanup(await startOAuthServer(options));

/** Starts an API, and a worker if `worker` is set, on a new Redis prefix or on that of `redis`. */
export async function createTenantFixture({
  worker = false,
  config: configOverrides = {},
  secrets = {},
  redis = undefined,
  publicUrl = undefined,
} = {}) {
  const gateway = registerCleanup(await startGateway({ reply: () => "Done." }));
  const config = Config.parse({ model: gateway.config, network: { allow: ["127.0.0.1"] }, ...configOverrides });
  const redisOptions = redis ?? (await getSharedRedis());
  const store = registerCleanup(await openStore({ ...redisOptions, retention: config.retention }));
  const resolvedSecrets = {
    adminKey: ADMIN_KEY,
    adminWebhookSecret: WEBHOOK_SECRET,
    secretKey: SECRET_KEY,
    ...secrets,
  };
  const log = pino({ level: "silent" });
  const createDependencies = () => ({
    config,
    store,
    accounts: openAccountStore({ store, config, ...resolvedSecrets }),
    log,
  });
  const api = registerCleanup(await startApi({ ...createDependencies(), host: "127.0.0.1", port: 0, publicUrl }));
  async function addWorker() {
    const dependencies = createDependencies();
    return registerCleanup(await startWorker(dependencies));
  }
  if (worker) await addWorker();

  /** Every response body, for assertions that no secret is disclosed. */
  const responseBodies = [];
  function createClient(key) {
    const createSender = (method) => async (path, body?) => {
      const headers = { authorization: `Bearer ${key}` };
      const response = await fetch(api.url + path, { method, headers, body: body && JSON.stringify(body) });
      const text = await response.text();
      responseBodies.push(text);
      return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
    };
    return {
      get: createSender("GET"),
      post: createSender("POST"),
      put: createSender("PUT"),
      patch: createSender("PATCH"),
      delete: createSender("DELETE"),
    };
  }
  const admin = createClient(resolvedSecrets.adminKey);

  async function issueKey(settings = {}) {
    const issued = expectSuccess(await admin.post("/v1/keys", { name: "A key", ...settings }));
    return { ...issued, ...createClient(issued.key) };
  }

  /** Creates an agent with a member in each role and a second editor, and enables custom servers. */
  async function createAgent() {
    const issueMemberKey = (name) => issueKey({ name, scopes: ["run", "approve"] });
    const [full, edit, coEditor, interact] = await Promise.all(
      ["full", "edit", "co-editor", "interact"].map(issueMemberKey),
    );
    const members = [
      { key: full.id, role: "full" },
      { key: edit.id, role: "edit" },
      { key: coEditor.id, role: "edit" },
      { key: interact.id, role: "interact" },
    ];
    expectSuccess(await admin.patch("/v1/settings", { custom_servers: true }));
    const { id } = expectSuccess(await admin.post("/v1/agents", { name: "Triage", members }));
    const path = `/v1/agents/${id}`;
    return {
      id,
      path,
      full,
      edit,
      coEditor,
      interact,
      /** The path of the connection that `addConnection` creates. */
      crmPath: `${path}/connections/crm`,
      addConnection: async (url, auth?) =>
        expectSuccess(await edit.post(`${path}/connections`, { name: "crm", url, auth })),
      /** Submits a run whose model calls `tool` once and then returns its output. */
      async runToolCall(tool, args, caller = interact) {
        gateway.reply = replyByStep(callTool(`crm__${tool}`, args), "Done.");
        return expectSuccess(await caller.post("/v1/runs?wait=20", { prompt: "Go.", agent: id }));
      },
    };
  }

  /** Serializes every Redis key under this fixture's prefix. */
  async function dumpRedis() {
    const { redis } = store;
    const readersByType = {
      string: (key) => redis.get(key),
      hash: (key) => redis.hgetall(key),
      list: (key) => redis.lrange(key, 0, -1),
      set: (key) => redis.smembers(key),
      zset: (key) => redis.zrange(key, 0, -1),
      stream: (key) => redis.xrange(key, "-", "+"),
    };
    const redisKeys = await redis.keys(`${store.prefix}*`);
    return JSON.stringify(
      await Promise.all(redisKeys.map(async (key) => [key, await readersByType[await redis.type(key)]?.(key)])),
    );
  }

  return {
    url: api.url,
    redis: redisOptions,
    store,
    gateway,
    admin,
    responseBodies,
    createClient,
    issueKey,
    createAgent,
    addWorker,
    createDependencies,
    dumpRedis,
  };
}

export function expectSuccess({ status, body }) {
  if (status >= 300) throw new Error(`${status}: ${JSON.stringify(body)}`);
  return body;
}

/** Formats a response as "403 forbidden", or as "400 invalid_request url" with the first invalid field. */
export const summarizeResponse = ({ status, body }) =>
  [status, body?.code, body?.errors?.[0]?.path].filter(Boolean).join(" ");

export const createTokenAuth = (value) => ({ type: "token", token: value });

export const approveFirstCall = (caller, run) =>
  caller.post(`/v1/runs/${run.id}/approvals/${run.approvals[0].id}?wait=20`, { decision: "approve" });
