// Records the fixture of a new format version: node apps/cli/test/stored-formats/record.ts
// A fixture that has been released is never recorded again.
import { writeFileSync } from "node:fs";
import { createClient } from "@errand/client";
import { FORMAT_VERSION } from "@errand/store";
import { ADMIN_KEY, startErrand, startReceiver, startRedis, waitUntil } from "@errand/testkit";
import { dumpCommands, getJson, startEnvironment, withStore } from "./fixture.ts";

const redis = await startRedis();
const receiver = await startReceiver();
const { config, close } = await startEnvironment();
const start = (command) => startErrand({ command, config, env: { REDIS_URL: redis.url } });
const [api, worker] = [await start("api"), await start("worker")];
const admin = createClient({ url: api.url, apiKey: ADMIN_KEY });

const issued = await admin.call("createKey", {
  body: { name: "cron", scopes: ["run", "approve"], daily_budget_usd: 5 },
});
await admin.call("updateSettings", { body: { custom_servers: true } });
const agent = await admin.call("createAgent", { body: { name: "Triage", instructions: "Be brief." } });
const connection = { name: "crm", url: config.servers.crm.url, auth: { type: "token", token: "crm-token" } };
await admin.call("addConnection", { params: { id: agent.id }, body: connection });

const tenant = createClient({ url: api.url, apiKey: issued.key });
const approvedRun = await tenant.run({
  prompt: "Write",
  customer: "acme",
  webhook: { url: receiver.url },
  metadata: { n: [] },
});
await tenant.approve(approvedRun.id, approvedRun.approvals[0].id);
await waitUntil(async () => (await tenant.get(approvedRun.id)).webhook.history.length === 2);
const waiting = await tenant.run({ prompt: "Wait" });
await worker.stop();
const queued = await tenant.submit({ prompt: "Queue", dry_run: true }, { idempotencyKey: "queued" });

const paths = [
  ...["/v1/runs", "/v1/usage?group_by=customer", "/v1/keys", "/v1/settings", "/v1/audit", `/v1/agents/${agent.id}`],
  ...[`/v1/agents/${agent.id}/connections`, `/v1/runs/${approvedRun.id}/events`, `/v1/runs/${waiting.id}/events`],
];
const replies = Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await getJson(api.url, path)])));
await api.stop();
const fixture = {
  key: issued.key,
  webhookSecret: issued.webhook_secret,
  agent: agent.id,
  waiting: waiting.id,
  queued: queued.id,
  replies,
  commands: await withStore(redis.url, dumpCommands),
};
await Promise.all([redis.stop(), receiver.close(), close()]);
writeFileSync(new URL(`format-${FORMAT_VERSION}.json`, import.meta.url), JSON.stringify(fixture), { flag: "wx" });
