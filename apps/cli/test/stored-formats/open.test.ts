import { readFileSync } from "node:fs";
import { createClient } from "@errand/client";
import { Config } from "@errand/protocol";
import { FORMAT_VERSION, openAccountStore } from "@errand/store";
import { SECRET_KEY, startErrand, startReceiver, startRedis, useCleanup, waitUntil } from "@errand/testkit";
import { getJson, startEnvironment, withStore } from "./fixture.ts";

const { registerCleanup } = useCleanup(afterEach);
const formats = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

test.each(formats)("data in format %i reads the same, and its open runs finish", async (format) => {
  const fixture = JSON.parse(readFileSync(new URL(`format-${format}.json`, import.meta.url), "utf8"));
  const redis = registerCleanup(await startRedis());
  await withStore(redis.url, ({ redis }) => Promise.all(fixture.commands.map((command) => redis.call(...command))));
  const { config, crm } = registerCleanup(await startEnvironment());
  const start = async (command) =>
    registerCleanup(await startErrand({ command, config, env: { REDIS_URL: redis.url } }));

  const { url } = await start("api");
  for (const [path, reply] of Object.entries(fixture.replies)) expect(await getJson(url, path)).toMatchObject(reply);
  const { connections } = await withStore(redis.url, (store) =>
    openAccountStore({ store, config: Config.parse(config), secretKey: SECRET_KEY }).getAgent(fixture.agent),
  );
  expect(Object.values(connections[0].server.headers)).toEqual(["Bearer crm-token"]);

  await start("worker");
  const tenant = createClient({ url, apiKey: fixture.key });
  const approve = async () => tenant.approve(fixture.waiting, (await tenant.wait(fixture.waiting)).approvals[0].id);
  await approve();
  // From format 2 on, an approval records its destination, and the server has another port than it had then.
  if (format >= 2) await approve();
  for (const id of [fixture.waiting, fixture.queued]) expect((await tenant.wait(id)).status).toBe("succeeded");
  expect(crm.calls).toEqual([{ tool: "append", arguments: { text: "Café 顧客" } }]);
  expect((await tenant.submit({ prompt: "Queue", dry_run: true }, { idempotencyKey: "queued" })).id).toBe(
    fixture.queued,
  );

  const receiver = registerCleanup(await startReceiver({ secret: fixture.webhookSecret }));
  await tenant.submit({ prompt: "Sign", dry_run: true, webhook: { url: receiver.url } });
  await waitUntil(() => receiver.deliveries.length === 1);
});
