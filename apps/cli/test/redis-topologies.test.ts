import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  callTool,
  createCertificate,
  findFreePort,
  replyByStep,
  startErrand,
  startGateway,
  startMcpServer,
  startReceiver,
  startRedis,
  useCleanup,
  waitUntil,
} from "@errand/testkit";

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterEach);

/** Exercises every part of the store: keys, agents, the queue, approvals, events, webhooks, lists and usage. */
async function exerciseStore(env) {
  const gateway = registerCleanup(
    await startGateway({ reply: replyByStep(callTool("crm__append", { text: "x" }), "Written.") }),
  );
  const crm = registerCleanup(await startMcpServer());
  const receiver = registerCleanup(await startReceiver());
  const config = { model: gateway.config, servers: { crm: { url: crm.url } }, network: { allow: ["127.0.0.1"] } };
  const { url } = registerCleanup(await startErrand({ command: "api", config, env }));
  registerCleanup(await startErrand({ command: "worker", config, env }));

  const admin = createClient({ url, apiKey: ADMIN_KEY });
  await admin.call("createAgent", { body: { name: "Triage" } });
  const issued = await admin.call("createKey", {
    body: { name: "t", scopes: ["run", "approve"], daily_budget_usd: 1 },
  });
  const tenant = createClient({ url, apiKey: issued.key });
  const { id, approvals } = await tenant.run({ prompt: "Write", customer: "{acme}", webhook: { url: receiver.url } });
  await tenant.approve(id, approvals[0].id);
  const types = [];
  for await (const { type } of tenant.events(id)) types.push(type);

  expect(types.at(-1)).toBe("run.ended");
  expect(crm.calls).toHaveLength(1);
  await (await waitUntil(() => receiver.deliveries[1])).verify(issued.webhook_secret);
  const { data } = await admin.call("listRuns", { query: { customer: "{acme}", status: "succeeded" } });
  expect(data.map((run) => run.id)).toEqual([id]);
  expect((await admin.usage({ group_by: "customer" })).data).toMatchObject([{ customer: "{acme}", runs: 1 }]);
}

test("Errand works on a three-node Redis Cluster, given any one node", async () => {
  const nodes = [];
  for (let index = 0; index < 3; index++) {
    const busPort = await findFreePort();
    nodes.push({
      busPort,
      ...registerCleanup(await startRedis({ args: ["--cluster-enabled", "yes", "--cluster-port", `${busPort}`] })),
    });
  }
  for (const [index, node] of nodes.entries()) {
    await node.sendCommand("CLUSTER", "ADDSLOTSRANGE", index * 5462, Math.min(index * 5462 + 5461, 16_383));
    await node.sendCommand("CLUSTER", "MEET", "127.0.0.1", nodes[0].port, nodes[0].busPort);
  }
  for (const node of nodes) {
    await waitUntil(async () => (await node.sendCommand("CLUSTER", "INFO")).includes("cluster_state:ok"), {
      timeoutMs: 30_000,
    });
  }
  const slot = Number((await nodes[0].sendCommand("CLUSTER", "KEYSLOT", "errand")).slice(1));
  const nonOwnerNode = nodes[(Math.floor(slot / 5462) + 1) % 3];
  await exerciseStore({ REDIS_URL: nonOwnerNode.url });
});

test("Errand works over rediss:// with a password, and rejects a certificate that it cannot verify", async () => {
  const pem = join(createTemporaryDirectory(), "loopback.pem");
  writeFileSync(pem, await createCertificate());
  const port = await findFreePort();
  const tls = ["--tls-port", `${port}`, "--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no"];
  registerCleanup(await startRedis({ args: [...tls, "--requirepass", "p@ss"] }));
  const REDIS_URL = `rediss://:p%40ss@127.0.0.1:${port}`;

  await exerciseStore({ REDIS_URL, NODE_EXTRA_CA_CERTS: pem });
  await expect(startErrand({ command: "api", env: { REDIS_URL } })).rejects.toThrow(/self-signed certificate/);
});

test("over TLS Errand sends SNI, so a proxy that routes by server name accepts it", async () => {
  const pem = await createCertificate("localhost");
  const file = join(createTemporaryDirectory(), "localhost.pem");
  writeFileSync(file, pem);
  const redis = registerCleanup(await startRedis());
  const proxy = createServer({ key: pem, cert: pem }, (socket) => {
    if (socket.servername !== "localhost") return socket.destroy();
    pipeline(socket, connect(redis.port, "127.0.0.1"), socket, () => {});
  });
  await once(registerCleanup(proxy).listen(0, "localhost"), "listening");

  const env = { REDIS_URL: `rediss://localhost:${proxy.address().port}`, NODE_EXTRA_CA_CERTS: file };
  const { url } = registerCleanup(await startErrand({ command: "api", env }));
  expect((await fetch(`${url}/readyz`)).status).toBe(200);
});
