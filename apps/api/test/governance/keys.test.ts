import { IssuedKey } from "@errand/protocol";
import { ADMIN_KEY, neverReply, startReceiver, waitUntil } from "@errand/testkit";
import { createTenantFixture, expectSuccess, registerCleanup, summarizeResponse } from "./tenant-fixture.ts";

test("a new key may only run the default agent, and is shown once", async () => {
  const fixture = await createTenantFixture({ config: { agents: { triage: {} } } });
  const created = await fixture.admin.post("/v1/keys", { name: "cron" });
  expect(created.status).toBe(201);
  const { id, key, webhook_secret } = IssuedKey.parse(created.body);
  const cron = fixture.createClient(key);

  expect((await cron.get("/v1/me")).body).toMatchObject({ id, name: "cron", scopes: ["run"], agents: ["default"] });
  expect((await cron.post("/v1/runs", { prompt: "Go." })).status).toBe(202);
  expect((await cron.post("/v1/runs", { prompt: "Go.", agent: "triage" })).status).toBeGreaterThanOrEqual(400);
  for (const path of ["/v1/keys", "/v1/agents"]) {
    expect(summarizeResponse(await cron.post(path, { name: "more" }))).toBe("403 forbidden");
  }
  const laterOutput = JSON.stringify([
    await fixture.admin.get("/v1/keys"),
    await fixture.admin.get(`/v1/keys/${id}`),
    await fixture.admin.get("/v1/audit"),
    await fixture.dumpRedis(),
  ]);
  expect(laterOutput).toContain(id);
  expect(laterOutput).not.toContain(key.slice(-43));
  expect(laterOutput).not.toContain(webhook_secret.slice("whsec_".length));
});

test("truncated, extended and mismatched keys are rejected", async () => {
  const fixture = await createTenantFixture();
  const [firstKey, otherKey] = [await fixture.issueKey(), await fixture.issueKey()];
  const mismatchedKey = firstKey.key.slice(0, -43) + otherKey.key.slice(-43);
  for (const key of [ADMIN_KEY.slice(0, -1), `${ADMIN_KEY}x`, firstKey.id, firstKey.key.slice(0, -1), mismatchedKey]) {
    expect(summarizeResponse(await fixture.createClient(key).get("/v1/me"))).toBe("401 unauthorized");
  }
});

test("an update applies immediately and preserves the other settings", async () => {
  const fixture = await createTenantFixture({ config: { agents: { triage: {} } } });
  const key = await fixture.issueKey({ daily_budget_usd: 1.5, max_concurrent: 2 });
  const readStoredLimits = () =>
    fixture.store.redis.hmget(`${fixture.store.prefix}key:${key.id}`, "budget_nanos", "max_concurrent");
  expect(await readStoredLimits()).toEqual(["1500000000", "2"]);

  await fixture.admin.patch(`/v1/keys/${key.id}`, {
    scopes: ["run", "usage"],
    agents: ["triage"],
    max_concurrent: null,
  });
  expect(await readStoredLimits()).toEqual(["1500000000", null]);
  expect((await key.get("/v1/usage")).status).toBe(200);
  expect((await key.post("/v1/runs", { prompt: "Go.", agent: "triage" })).status).toBe(202);
  expect((await key.get("/v1/agents/default")).status).toBe(404);
});

test.each([
  [{ scopes: ["root"] }, "scopes.0"],
  [{ agents: ["nobody"] }, "agents.0"],
  [{ daily_budget_usd: -1 }, "daily_budget_usd"],
  [{ name: "a\u001b[2Jb" }, "name"],
])("the settings %j are rejected with the field's path", async (settings, path) => {
  const { admin } = await createTenantFixture();
  expect(summarizeResponse(await admin.post("/v1/keys", { name: "k", ...settings }))).toBe(
    `400 invalid_request ${path}`,
  );
});

test("rotation keeps the id, the runs and the webhook secret, and invalidates the old key", async () => {
  const fixture = await createTenantFixture();
  const oldKey = await fixture.issueKey();
  const run = expectSuccess(await oldKey.post("/v1/runs", { prompt: "Go." }));
  const rotatedKey = expectSuccess(await fixture.admin.post(`/v1/keys/${oldKey.id}/rotate`));

  expect(rotatedKey).toMatchObject({ id: oldKey.id, webhook_secret: oldKey.webhook_secret });
  expect((await oldKey.get("/v1/me")).status).toBe(401);
  expect((await fixture.createClient(rotatedKey.key).get(`/v1/runs/${run.id}`)).status).toBe(200);
  const secondRotation = expectSuccess(
    await fixture.admin.post(`/v1/keys/${oldKey.id}/rotate`, { new_webhook_secret: true }),
  );
  expect(secondRotation.webhook_secret).not.toBe(oldKey.webhook_secret);
});

test("the old key works through its grace period, unless it is revoked", async () => {
  const fixture = await createTenantFixture();
  const [expiringKey, revoked] = [await fixture.issueKey(), await fixture.issueKey()];
  await fixture.admin.post(`/v1/keys/${revoked.id}/rotate`, { grace_s: 600 });
  expect((await revoked.get("/v1/me")).status).toBe(200);
  await fixture.admin.delete(`/v1/keys/${revoked.id}`);
  expect((await revoked.get("/v1/me")).status).toBe(401);

  await fixture.admin.post(`/v1/keys/${expiringKey.id}/rotate`, { grace_s: 1 });
  await waitUntil(async () => (await expiringKey.get("/v1/me")).status === 401);
});

test("revocation is permanent, and with keep_runs an accepted run still ends with a signed webhook", async () => {
  const fixture = await createTenantFixture();
  const key = await fixture.issueKey();
  const receiver = registerCleanup(await startReceiver({ secret: key.webhook_secret }));
  expectSuccess(await key.post("/v1/runs", { prompt: "Go.", webhook: { url: receiver.url } }));

  const { revoked_at } = expectSuccess(await fixture.admin.delete(`/v1/keys/${key.id}?keep_runs=true`));
  expect((await key.get("/v1/me")).status).toBe(401);
  expect((await fixture.admin.delete(`/v1/keys/${key.id}?keep_runs=true`)).body.revoked_at).toBe(revoked_at);
  expect(summarizeResponse(await fixture.admin.post(`/v1/keys/${key.id}/rotate`))).toBe("409 conflict");
  await fixture.addWorker();
  expect((await waitUntil(() => receiver.deliveries[0])).message.type).toBe("run.succeeded");
});

test("concurrent requests succeed up to the rate limit, and the rest get 429 with Retry-After", async () => {
  const fixture = await createTenantFixture();
  const [limited, otherKey] = [
    await fixture.issueKey({ requests_per_minute: 3 }),
    await fixture.issueKey({ requests_per_minute: 3 }),
  ];
  const responses = await Promise.all(Array.from({ length: 12 }, () => limited.get("/v1/me")));
  const rejectedResponses = responses.filter(({ status }) => status !== 200);

  expect(rejectedResponses.map(summarizeResponse)).toEqual(Array(9).fill("429 rate_limited"));
  for (const { headers } of rejectedResponses) expect(headers.get("retry-after")).toMatch(/^(1\d|20)$/);
  expect((await otherKey.get("/v1/me")).status).toBe(200);
  await fixture.admin.patch(`/v1/keys/${limited.id}`, { requests_per_minute: null });
  expect((await limited.get("/v1/me")).status).toBe(200);
});

test("a key's rate limit refills over time", async () => {
  const key = await (await createTenantFixture()).issueKey({ requests_per_minute: 60 });
  await waitUntil(async () =>
    (await Promise.all(Array.from({ length: 61 }, () => key.get("/v1/me")))).some(({ status }) => status === 429),
  );
  await waitUntil(async () => (await key.get("/v1/me")).status === 200);
});

test("keys are paginated without duplicates", async () => {
  const fixture = await createTenantFixture();
  const keys = await Promise.all(Array.from({ length: 5 }, () => fixture.issueKey()));
  const first = expectSuccess(await fixture.admin.get("/v1/keys?limit=3"));
  const second = expectSuccess(await fixture.admin.get(`/v1/keys?limit=3&cursor=${first.next_cursor}`));
  const listed = [...first.data, ...second.data];

  expect(second.next_cursor).toBeNull();
  expect(listed.map(({ id }) => id).sort()).toEqual(keys.map(({ id }) => id).sort());
  expect(listed.map((key) => key.created_at)).toEqual(
    keys
      .map((key) => key.created_at)
      .sort()
      .reverse(),
  );
});

test("a key's further runs wait for its concurrency limit, and start when it is raised", async () => {
  const fixture = await createTenantFixture({ worker: true });
  const [limited, otherKey] = [await fixture.issueKey({ max_concurrent: 1 }), await fixture.issueKey()];
  fixture.gateway.reply = ({ prompt }) => (prompt.includes("Hang.") ? neverReply() : "Done.");
  const blockedRun = expectSuccess(await limited.post("/v1/runs", { prompt: "Hang." }));
  const { id } = expectSuccess(await limited.post("/v1/runs", { prompt: "Go." }));

  expect((await otherKey.post("/run", { prompt: "Go." })).status).toBe(200);
  expect((await limited.get(`/v1/runs/${id}`)).body.status).toBe("queued");
  await fixture.admin.patch(`/v1/keys/${limited.id}`, { max_concurrent: 2 });
  expect((await limited.get(`/v1/runs/${id}?wait=20`)).body.status).toBe("succeeded");
  await limited.post(`/v1/runs/${blockedRun.id}/cancel`);
});

test("a key with an exhausted budget makes no model call until its budget is raised", async () => {
  const fixture = await createTenantFixture({ worker: true });
  const key = await fixture.issueKey({ daily_budget_usd: 0 });
  expect((await key.post("/run", { prompt: "Go." })).body.error.code).toBe("budget_exceeded");
  expect(fixture.gateway.requests).toEqual([]);
  await fixture.admin.patch(`/v1/keys/${key.id}`, { daily_budget_usd: 1 });
  expect((await key.post("/run", { prompt: "Go." })).status).toBe(200);
});
