import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "../../packages/client/src/index.ts";
import {
  ADMIN_KEY,
  callTool,
  replyByStep,
  startErrand,
  startGateway,
  startMcpServer,
  startReceiver,
  startRedis,
} from "../../packages/testkit/src/index.ts";
import { formatMarkdownTable } from "../tokens/table.ts";
import { getUsedMemory } from "./used-memory.ts";

const RUNS_PER_SECOND = 40;
const RETENTION_S = 8;
const SAMPLE_COUNT = 6;

/** Submits complete runs at a constant rate, with webhooks and idempotency keys, under a retention of `RETENTION_S`. */
export async function runSoakTest(durationS: number): Promise<void> {
  const redis = await startRedis();
  const reply = replyByStep(callTool("crm__echo", { text: "data", repeat: 1000 }), "Done.");
  const gateway = await startGateway({ record: false, reply });
  const crm = await startMcpServer({ json: true });
  const receiver = await startReceiver();
  const config = {
    model: gateway.config,
    servers: { crm: { url: crm.url } },
    network: { allow: ["127.0.0.1"] },
    retention: {
      runs_days: RETENTION_S / 86_400,
      journals_days: RETENTION_S / 2 / 86_400,
      idempotency_hours: RETENTION_S / 3600,
    },
  };
  const errand = await startErrand({ command: "serve", config, env: { REDIS_URL: redis.url } });
  const client = createClient({ url: errand.url, apiKey: ADMIN_KEY });

  const rows = [];
  for (let second = 1; second <= durationS; second++) {
    const submitRun = () => client.submit({ prompt: "Read", customer: "acme", webhook: { url: receiver.url } });
    await Promise.all([sleep(1000), ...Array.from({ length: RUNS_PER_SECOND }, submitRun)]);
    if (second % Math.ceil(durationS / SAMPLE_COUNT) !== 0) continue;
    rows.push([second, receiver.deliveries.length, ((await getUsedMemory(redis)) / 1e6).toFixed(1)]);
  }
  console.log(
    `Soak, with runs kept for ${RETENTION_S} s\n\n${formatMarkdownTable(["Second", "Runs so far", "Redis MB"], rows)}`,
  );
  await errand.stop();
  await Promise.all([redis.stop(), gateway.close(), crm.close(), receiver.close()]);
}
