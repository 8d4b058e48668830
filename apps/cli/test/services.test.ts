import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  neverReply,
  replyInOrder,
  runErrand,
  startErrand,
  startGateway,
  startRedis,
  useCleanup,
  waitUntil,
} from "@errand/testkit";
import { spawnInTerminal } from "./terminal.ts";

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterEach);

async function createServiceFixture(reply) {
  const [gateway, redis] = await Promise.all([
    startGateway({ reply }).then(registerCleanup),
    startRedis().then(registerCleanup),
  ]);
  const options = { config: { model: gateway.config }, env: { REDIS_URL: redis.url } };
  const startService = (command) => startErrand({ command, ...options }).then(registerCleanup);
  return { gateway, redis, options, startService };
}

const createAdminClient = ({ url }) => createClient({ url, apiKey: ADMIN_KEY });

test.each([
  ["api", { ERRAND_API_KEY: undefined }, "ERRAND_API_KEY is not set"],
  ["api", {}, "needs REDIS_URL"],
  ["worker", {}, "needs REDIS_URL"],
  ["serve", { ERRAND_API_KEY: "", REDIS_URL: "/no/such/socket" }, "ERRAND_API_KEY is not set"],
])("%s with %j refuses to start", async (command, env, message) => {
  const { code, stderr } = await runErrand({ command, env });
  expect(code).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("an evicting Redis and a port in use are rejected with the fix", async () => {
  const evicting = registerCleanup(await startRedis({ args: ["--maxmemory-policy", "volatile-lru"] }));
  const evictionResult = await runErrand({ command: "api", env: { REDIS_URL: evicting.url } });
  expect(evictionResult).toMatchObject({ code: 1, stderr: expect.stringMatching(/Set it to noeviction.\n$/) });

  const portInUseResult = await runErrand({ command: "serve", env: { PORT: String(evicting.port) } });
  expect(portInUseResult).toMatchObject({ code: 1, stderr: expect.stringContaining("set PORT to another port") });
});

test(".env is read, and the process environment takes precedence", async () => {
  const { options } = await createServiceFixture();
  const cwd = createTemporaryDirectory();
  writeFileSync(join(cwd, ".env"), `\ufeffexport ERRAND_API_KEY="from-the-file" # admin\r\nREDIS_URL=/wrong\r\n`);
  const env = { ...options.env, ERRAND_API_KEY: undefined };
  const { url } = registerCleanup(await startErrand({ ...options, command: "api", cwd, env }));
  expect((await createClient({ url, apiKey: "from-the-file" }).call("getMe")).id).toBe("admin");
});

test("a directory named .env is ignored", async () => {
  const cwd = createTemporaryDirectory();
  mkdirSync(join(cwd, ".env"));
  expect((await runErrand({ command: "--version", cwd })).code).toBe(0);
});

test("logs are JSON lines off a terminal, and a worker with a PORT serves health", async () => {
  const worker = await (await createServiceFixture()).startService("worker");
  expect((await fetch(`${worker.url}/healthz`)).status).toBe(200);
  const { code, stdout, stderr } = await worker.stop();
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  for (const line of stdout.trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("msg");
});

test("logs are readable on a terminal, and Ctrl-C stops Errand before its Redis", async () => {
  const cwd = createTemporaryDirectory();
  writeFileSync(join(cwd, "errand.yaml"), JSON.stringify({ model: registerCleanup(await startGateway()).config }));
  const terminal = registerCleanup(spawnInTerminal(["serve"], { cwd, env: { PORT: "0" } }));
  await terminal.waitForOutput(/^\[[\d:.]+\] INFO: Ready.*http:/m);
  expect(await terminal.stop()).toBe(0);
  expect(terminal.getScreen()).not.toMatch(/WARN|ERROR/);
});

test("worker --until-idle processes due work and exits", async () => {
  const { startService, options } = await createServiceFixture();
  const client = createAdminClient(await startService("api"));
  await Promise.all([1, 2, 3].map((n) => client.submit({ prompt: `Task ${n}` })));
  expect((await client.call("getStatus")).due).toBeGreaterThan(0);

  const env = { ...options.env, PORT: undefined };
  expect((await runErrand({ ...options, env, command: ["worker", "--until-idle"] })).code).toBe(0);
  expect(await client.call("getStatus")).toMatchObject({ due: 0, queued: 0, running: 0 });
  expect((await client.usage()).total.succeeded).toBe(3);
});

test("SIGTERM in the middle of a model call requeues the run for the next worker", async () => {
  const { gateway, startService } = await createServiceFixture(replyInOrder(neverReply(), "Finished elsewhere."));
  const first = await startService("serve");
  const { id } = await createAdminClient(first).submit({ prompt: "Slow" });
  await waitUntil(() => gateway.requests.length === 1);
  // Exit code 0 means that shutdown finished within its timeout.
  expect((await first.stop()).code).toBe(0);
  expect(await createAdminClient(await startService("serve")).wait(id)).toMatchObject({
    output: "Finished elsewhere.",
  });
});

test("SIGTERM ends the process with Redis down too", async () => {
  const { gateway, redis, startService } = await createServiceFixture(neverReply);
  const errand = await startService("serve");
  await createAdminClient(errand).submit({ prompt: "Slow" });
  await waitUntil(() => gateway.requests.length === 1);
  await redis.kill();
  expect((await errand.stop()).code).toBe(0);
});
