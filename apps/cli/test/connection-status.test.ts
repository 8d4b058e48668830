import { createClient } from "@errand/client";
import { ADMIN_KEY, startErrand, startGateway, startMcpServer, useCleanup, waitUntil } from "@errand/testkit";

const { registerCleanup } = useCleanup(afterEach);

test("runs update a connection's status without a connection test", async () => {
  const gateway = registerCleanup(await startGateway());
  const [open, locked] = [
    registerCleanup(await startMcpServer()),
    registerCleanup(await startMcpServer({ authorize: () => false })),
  ];
  const config = { model: gateway.config, network: { allow: ["127.0.0.1"] } };
  const client = createClient({
    url: registerCleanup(await startErrand({ command: "serve", config })).url,
    apiKey: ADMIN_KEY,
  });
  await client.call("updateSettings", { body: { custom_servers: true } });
  const { id } = await client.call("createAgent", { body: { name: "Triage" } });
  for (const [name, { url }] of Object.entries({ open, locked })) {
    await client.call("addConnection", { params: { id }, body: { name, url } });
  }
  const getStatus = async (name) => (await client.call("getConnection", { params: { id, name } })).status;
  expect([await getStatus("open"), await getStatus("locked")]).toEqual(["untested", "untested"]);

  await client.run({ prompt: "Go", agent: id });
  await waitUntil(
    async () => (await getStatus("open")) === "connected" && (await getStatus("locked")) === "needs_sign_in",
  );
});
