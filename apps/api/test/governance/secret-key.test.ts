import { startReceiver, waitUntil } from "@errand/testkit";
import {
  createMcpServer,
  createTenantFixture,
  createTokenAuth,
  expectSuccess,
  registerCleanup,
  summarizeResponse,
} from "./tenant-fixture.ts";

const ONLY_ADMIN_KEY = { secretKey: undefined, adminWebhookSecret: undefined };

test("with only the admin key set, keys are issued and their webhooks signed, with no secret stored in plaintext", async () => {
  const fixture = await createTenantFixture({ worker: true, secrets: ONLY_ADMIN_KEY });
  const key = await fixture.issueKey();
  const receiver = registerCleanup(await startReceiver({ secret: key.webhook_secret }));
  expectSuccess(await key.post("/v1/runs", { prompt: "Go.", webhook: { url: receiver.url } }));

  await waitUntil(() => receiver.deliveries.length === 1);
  expect(await fixture.dumpRedis()).not.toContain(key.webhook_secret.slice("whsec_".length));
});

test("once the secret key is set, webhook secrets survive a change of the admin key", async () => {
  const { redis, issueKey } = await createTenantFixture({ secrets: ONLY_ADMIN_KEY });
  const key = await issueKey();
  const { accounts } = (
    await createTenantFixture({ redis, secrets: { adminKey: "another-admin-key" } })
  ).createDependencies();
  expect(await accounts.getWebhookSecret(key.id)).toBeUndefined();

  await createTenantFixture({ redis });
  expect(await waitUntil(() => accounts.getWebhookSecret(key.id))).toBe(key.webhook_secret);
});

test("a webhook secret that cannot be decrypted is never replaced implicitly", async () => {
  const { redis, issueKey } = await createTenantFixture({ secrets: ONLY_ADMIN_KEY });
  const key = await issueKey();
  const { admin } = await createTenantFixture({ redis, secrets: { ...ONLY_ADMIN_KEY, adminKey: "another-admin-key" } });

  expect(summarizeResponse(await admin.post(`/v1/keys/${key.id}/rotate`))).toBe("409 secret_key_missing");
  expect((await admin.post(`/v1/keys/${key.id}/rotate`, { new_webhook_secret: true })).status).toBe(200);
});

test("without ERRAND_SECRET_KEY credentials are rejected, and a connection without credentials is accepted", async () => {
  const agent = await (await createTenantFixture({ secrets: ONLY_ADMIN_KEY })).createAgent();
  const { url } = await createMcpServer();
  for (const auth of [createTokenAuth("t0ken"), { type: "oauth" }]) {
    const rejectedResponse = await agent.edit.post(`${agent.path}/connections`, { url, auth });
    expect(summarizeResponse(rejectedResponse)).toBe("409 secret_key_missing");
    expect(rejectedResponse.body.detail).toContain("ERRAND_SECRET_KEY");
  }
  expect((await agent.addConnection(url)).auth).toBe("none");
});

test("with a different secret key a connection is blocked, reports the cause, and accepts new credentials", async () => {
  const fixture = await createTenantFixture();
  const agent = await fixture.createAgent();
  const server = await createMcpServer();
  await agent.addConnection(server.url, createTokenAuth("t0ken"));
  const secrets = { secretKey: Buffer.alloc(32, 1).toString("base64") };
  const { admin } = await createTenantFixture({ redis: fixture.redis, worker: true, secrets });

  expect((await admin.post(`${agent.crmPath}/test`)).body.detail).toContain("ERRAND_SECRET_KEY");
  expect(server.requests).toEqual([]);
  await admin.post(`${agent.crmPath}/reconnect`, { auth: createTokenAuth("t0ken") });
  expect((await admin.post(`${agent.crmPath}/test`)).body.status).toBe("connected");
});
