import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@errand/client";
import {
  isRunning,
  neverReply,
  runErrand,
  spawnErrand,
  startErrand,
  startGateway,
  useCleanup,
  waitUntil,
} from "@errand/testkit";

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterEach);
const NO_SECRETS = { ERRAND_API_KEY: undefined, ERRAND_WEBHOOK_SECRET: undefined, ERRAND_SECRET_KEY: undefined };
let gateway;

beforeEach(async () => {
  gateway = registerCleanup(await startGateway());
});

async function startServe(cwd, env = {}) {
  const config = { model: gateway.config };
  const errand = registerCleanup(await startErrand({ command: "serve", cwd, config, env: { ...NO_SECRETS, ...env } }));
  const apiKey = readFileSync(join(env.ERRAND_DATA_DIR ?? join(cwd, ".errand"), "admin-key"), "utf8").trim();
  return { ...errand, apiKey, client: createClient({ url: errand.url, apiKey }) };
}

/** Connects with a relative path from `cwd`, to avoid the socket path length limit. */
function sendRedisCommand(cwd, command) {
  const script = `const socket = require("net").connect("redis.sock");
    socket.write(process.argv[1] + "\\r\\nQUIT\\r\\n"); socket.pipe(process.stdout)`;
  return execFileSync(process.execPath, ["-e", script, command], { cwd, encoding: "utf8", stdio: "pipe" });
}
const getRedisDirectory = (cwd) => join(cwd, ".errand/redis");
const getRedisPid = (path) => Number(/process_id:(\d+)/.exec(sendRedisCommand(path, "INFO server"))[1]);
const getFileMode = (path) => statSync(path).mode & 0o777;

test("is durable, has no port, and only its user can reach it or the secrets", async () => {
  const cwd = createTemporaryDirectory();
  const errand = await startServe(cwd);
  const getRedisSetting = (name) => sendRedisCommand(getRedisDirectory(cwd), `CONFIG GET ${name}`).split("\r\n")[4];
  expect(["port", "appendonly", "appendfsync", "maxmemory-policy", "maxmemory"].map(getRedisSetting)).toEqual([
    "0",
    "yes",
    "always",
    "noeviction",
    String(2 ** 30),
  ]);
  expect(getFileMode(getRedisDirectory(cwd))).toBe(0o700);
  for (const name of ["admin-key", "webhook-secret", "secret-key"])
    expect(getFileMode(join(cwd, ".errand", name))).toBe(0o600);
  expect(errand.getLogs()).toContain(join(cwd, ".errand/admin-key"));
  expect(errand.getLogs()).not.toContain(errand.apiKey);
});

test("stops with Errand, and keeps runs and secrets, in a directory whose path exceeds the socket limit", async () => {
  const cwd = createTemporaryDirectory();
  const env = { ERRAND_DATA_DIR: join(cwd, "Données de l'équipe? ".repeat(6).trim()) };
  const first = await startServe(cwd, env);
  const run = await first.client.run({ prompt: "Hello" });
  const pid = getRedisPid(join(env.ERRAND_DATA_DIR, "redis"));
  expect((await first.stop()).code).toBe(0);
  await waitUntil(() => !isRunning(pid));

  const second = await startServe(cwd, env);
  expect(second.apiKey).toBe(first.apiKey);
  expect(await second.client.get(run.id)).toMatchObject({ status: "succeeded", output: "Done." });
});

test("survives a killed Errand process, and the next one reuses it", async () => {
  const cwd = createTemporaryDirectory();
  const first = await startServe(cwd);
  const run = await first.client.run({ prompt: "Hello" });
  const pid = getRedisPid(getRedisDirectory(cwd));
  await first.kill();

  const second = await startServe(cwd);
  expect(getRedisPid(getRedisDirectory(cwd))).toBe(pid);
  expect((await second.client.get(run.id)).status).toBe("succeeded");
  await second.stop();
  await waitUntil(() => !isRunning(pid));
});

test("is restarted after a crash, with its data", async () => {
  const cwd = createTemporaryDirectory();
  const { client } = await startServe(cwd);
  const run = await client.run({ prompt: "Hello" });
  process.kill(getRedisPid(getRedisDirectory(cwd)), "SIGKILL");
  expect((await waitUntil(() => client.get(run.id))).status).toBe("succeeded");
  expect((await client.run({ prompt: "Again" })).status).toBe("succeeded");
});

test("of several processes started on one data directory, one serves and the others report the lock", async () => {
  const cwd = createTemporaryDirectory();
  writeFileSync(join(cwd, "errand.yaml"), JSON.stringify({ model: gateway.config }));
  const startResults = await Promise.allSettled(
    [1, 2, 3].map(() => startErrand({ command: "serve", cwd }).then(registerCleanup)),
  );
  const [serving, ...others] = startResults.filter(({ status }) => status === "fulfilled");
  expect(others).toEqual([]);
  for (const { reason } of startResults.filter((start) => start !== serving))
    expect(reason.message).toMatch("Another Errand");
  expect((await fetch(`${serving.value.url}/readyz`)).status).toBe(200);
});

test("a Redis that cannot start is reported with its log", async () => {
  const cwd = createTemporaryDirectory();
  mkdirSync(join(getRedisDirectory(cwd), "appendonlydir"), { recursive: true });
  writeFileSync(join(getRedisDirectory(cwd), "appendonlydir/appendonly.aof.manifest"), "damaged\n");
  const { code, stderr } = await runErrand({ command: "serve", cwd, config: { model: gateway.config } });
  expect(code).toBe(1);
  expect(stderr).toMatch(/The private Redis did not start[\s\S]*manifest/);
});

test("the temporary Redis of `errand run` and its directory are removed even after SIGKILL", async () => {
  const TMPDIR = createTemporaryDirectory();
  gateway.reply = neverReply;
  const errand = registerCleanup(
    spawnErrand({ command: ["run", "Hello"], config: { model: gateway.config }, env: { TMPDIR } }),
  );
  await waitUntil(() => gateway.requests.length > 0);
  const pid = getRedisPid(
    join(
      TMPDIR,
      readdirSync(TMPDIR).find((name) => name.startsWith("errand-")),
    ),
  );
  await errand.kill();
  await waitUntil(() => !isRunning(pid) && !readdirSync(TMPDIR).some((name) => name.startsWith("errand-")));
  expect(readdirSync(errand.cwd)).toEqual(["errand.yaml"]);
});
