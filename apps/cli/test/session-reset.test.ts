import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  callTool,
  replyByStep,
  runErrand,
  startErrand,
  startGateway,
  startMcpServer,
  startRedis,
  useCleanup,
  waitUntil,
} from "@errand/testkit";
import { spawnInTerminal } from "./terminal.ts";

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterEach);

/** Starts an API and a worker, and a run that has used its MCP session and waits for the approval of a write. */
async function createWaitingRun() {
  const redis = registerCleanup(await startRedis());
  const reply = replyByStep(callTool("crm__notes", {}), callTool("crm__append", { text: "x" }), "Done.");
  const gateway = registerCleanup(await startGateway({ reply }));
  const crm = registerCleanup(await startMcpServer({ kind: "stateful" }));
  const config = { model: gateway.config, servers: { crm: { url: crm.url } } };
  const startService = async (command, overrides = {}) =>
    registerCleanup(await startErrand({ command, env: { REDIS_URL: redis.url }, config: { ...config, ...overrides } }));
  const [{ url }, worker] = await Promise.all([startService("api"), startService("worker")]);
  const client = createClient({ url, apiKey: ADMIN_KEY });
  const { id, approvals } = await client.run({ prompt: "Go." });
  return {
    url,
    id,
    client,
    config,
    startService,
    approval: approvals[0],
    countWrites: () => crm.calls.filter(({ tool }) => tool === "append").length,
    runCommand: (...command) => runErrand({ command, env: { ERRAND_URL: url } }),
    async restartWorker() {
      await worker.stop();
      await startService("worker");
      await waitUntil(async () => (await client.get(id)).approvals[0].session_reset);
    },
  };
}

test("approving by id after a session reset requires --session-reset", async () => {
  const { id, client, approval, countWrites, runCommand, restartWorker } = await createWaitingRun();
  expect((await runCommand("approve")).stdout).not.toContain("SESSION RESET");
  await restartWorker();
  expect((await runCommand("approve")).stdout).toMatch(/SESSION RESET: .*\nerrand approve .* --session-reset/);
  expect(await runCommand("approve", id, approval.id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Add --session-reset"),
  });
  expect((await runCommand("approve", id, approval.id, "--session-reset")).code).toBe(0);
  expect([(await client.wait(id)).status, countWrites()]).toEqual(["succeeded", 1]);
});

test("the client's approval of a call that was reviewed before the reset does not send it", async () => {
  const { id, client, approval, countWrites, restartWorker } = await createWaitingRun();
  await restartWorker();
  await client.approve(id, approval);
  expect(await client.wait(id)).toMatchObject({ status: "waiting", approvals: [{ session_reset: true }] });
  expect(countWrites()).toBe(0);
});

test("the answer to a prompt that was shown before the reset does not send the call", async () => {
  const { url, id, client, countWrites, restartWorker } = await createWaitingRun();
  const options = { cwd: createTemporaryDirectory(), env: { ERRAND_URL: url, ERRAND_API_KEY: ADMIN_KEY } };
  const staleTerminal = registerCleanup(spawnInTerminal(["approve", id], options));
  await staleTerminal.waitForOutput(/Expires at .*Send this call\?/s);
  await restartWorker();
  staleTerminal.sendInput("y\n");
  await staleTerminal.exited;
  expect([(await client.wait(id)).status, countWrites()]).toEqual(["waiting", 0]);

  const terminal = registerCleanup(spawnInTerminal(["approve", id], options));
  await terminal.waitForOutput(/SESSION RESET.*Send this call in a new session\?/s);
  terminal.sendInput("y\n");
  await terminal.exited;
  expect([(await client.wait(id)).status, countWrites()]).toEqual(["succeeded", 1]);
});

test("doctor warns about a worker whose config differs from the API's", async () => {
  const { url, client, config, startService } = await createWaitingRun();
  await startService("worker", { servers: {} });
  const { message } = await waitUntil(async () => (await client.call("getStatus")).config_mismatch);
  const { stdout } = await runErrand({ command: ["doctor", "--json"], config, env: { ERRAND_URL: url } });
  expect(JSON.parse(stdout)).toContainEqual({ check: "service", status: "warning", message });
});
