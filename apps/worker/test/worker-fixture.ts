import { Config, hasEnded } from "@errand/protocol";
import { openAccountStore, openStore } from "@errand/store";
import {
  ADMIN_KEY,
  getSharedRedis,
  startGateway,
  startMcpServer,
  useCleanup,
  WEBHOOK_SECRET,
  waitUntil,
} from "@errand/testkit";
import pino from "pino";
import { startWorker } from "../src/index.ts";

export const { registerCleanup } = useCleanup(afterEach);

/** A store, a gateway, the MCP server `crm` and, unless `idle`, one worker. */
export async function createWorkerFixture({
  reply,
  config: configOverrides = {},
  redis,
  approval = "auto",
  kind,
  idle = false,
  secret = WEBHOOK_SECRET,
} = {}) {
  const gateway = registerCleanup(await startGateway({ reply }));
  const crm = registerCleanup(await startMcpServer({ kind }));
  const config = Config.parse({
    model: gateway.config,
    servers: { crm: { url: crm.url, approval } },
    network: { allow: ["127.0.0.1"] },
    ...configOverrides,
  });
  const storeOptions = { ...(await getSharedRedis()), ...redis, retention: config.retention };
  const logLines = [];
  const log = pino({ level: "debug" }, { write: (line) => logLines.push(JSON.parse(line)) });

  async function addWorker(options = {}) {
    const store = registerCleanup(await openStore(storeOptions));
    const accounts = openAccountStore({
      store,
      config: options.config ?? config,
      adminKey: ADMIN_KEY,
      adminWebhookSecret: secret,
    });
    return registerCleanup(await startWorker({ config, store, accounts, log, ...options }));
  }

  const store = registerCleanup(await openStore(storeOptions));
  const worker = idle ? undefined : await addWorker();
  const waitForRun = (id, condition) =>
    waitUntil(
      async () => {
        const run = await store.readRun(id);
        return condition(run) && run;
      },
      { timeoutMs: 30_000 },
    );

  return {
    store,
    config,
    gateway,
    crm,
    worker,
    logLines,
    addWorker,
    waitForRun,
    waitForEnd: (id) => waitForRun(id, ({ status }) => hasEnded(status)),
    async submitRun(request = {}, spec = {}, options = {}) {
      const { run } = await store.createRun(
        {
          key: "admin",
          agent: "default",
          model: config.model.default,
          fallbacks: config.model.fallbacks,
          limits: config.limits,
          request: { prompt: "Do the job", ...request },
          ...spec,
        },
        options,
      );
      return run.id;
    },
  };
}
