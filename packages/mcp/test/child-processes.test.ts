import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createNodeCommand, isRunning, waitUntil } from "@errand/testkit";
import {
  createChildServer,
  createConnection,
  createPoolFixture,
  createScriptedChild,
  neverAbortedSignal,
} from "./pool-fixture.ts";

test("close kills a server that runs under a launcher and ignores both EOF and SIGTERM", async () => {
  const server = createChildServer({ ignoresShutdown: true, useWrapperProcess: true });
  const { pool, startRun } = createPoolFixture();
  const run = await startRun(createConnection(server.config));
  expect(server.getRunningPids()).toHaveLength(1);

  await pool.close();
  await waitUntil(() => server.getRunningPids().length === 0);
  expect(await run.callTool("echo")).toEqual({ status: "not_ready", text: "The worker is stopping" });
});

test("no child outlives a worker whose whole process group is killed", async () => {
  const server = createChildServer({ ignoresShutdown: true, useWrapperProcess: true });
  const { command, args } = createNodeCommand(join(__dirname, "orphan-worker.ts"), JSON.stringify(server.config));
  const worker = spawn(command, args, { detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const [output] = await once(worker.stdout, "data");
  const pidsBeforeKill = server.getRunningPids();
  process.kill(-worker.pid, "SIGKILL");

  expect([String(output).trim(), pidsBeforeKill.length]).toEqual(["connected", 1]);
  await waitUntil(() => server.getRunningPids().length === 0);
});

test("a failed start reports the server's stderr and leaves no process running", async () => {
  const script = 'sleep 600 & echo "no licence, helper $!" >&2; exit 3';
  const { error, status } = await createPoolFixture().pool.inspectServer(
    createConnection({ command: "sh", args: ["-c", script] }),
  );

  expect([status, error]).toEqual(["unreachable", expect.stringMatching(/code 3.*no licence, helper \d+/)]);
  await waitUntil(() => !isRunning(Number(/helper (\d+)/.exec(error)[1])));
});

test("closing the pool kills a child process that is still starting", async () => {
  const { pool, logEntries } = createPoolFixture();
  const inspection = pool.inspectServer(createConnection({ command: "sh", args: ["-c", "echo $$ >&2; sleep 600"] }));
  const pid = Number((await waitUntil(() => logEntries[0])).line);
  await pool.close();

  expect(isRunning(pid)).toBe(false);
  expect((await inspection).status).toBe("unreachable");
});

test("runs that acquire the same child processes in opposite orders all finish within maxChildren", async () => {
  const child = createScriptedChild("replyText(String(process.pid))");
  const connections = [
    createConnection(child, { name: "a" }),
    createConnection(child, { name: "b" }),
    createConnection({ ...child, shared: true }, { name: "c" }),
  ];
  const { startRun } = createPoolFixture({ maxChildren: 3 });
  const pids = new Set();
  let maxProcessCount = 0;

  await Promise.all(
    ["abc", "bac", "cba", "cab"].map(async (order) => {
      const run = await startRun(connections);
      for (const server of order) {
        const { status, text } = await run.callTool(`${server}.write`);
        expect(status).toBe("ok");
        maxProcessCount = Math.max(maxProcessCount, [...pids.add(Number(text))].filter(isRunning).length);
      }
      await run.close();
    }),
  );
  expect(maxProcessCount).toBe(3);
});

test("a run with more servers than maxChildren can call all of them", async () => {
  const child = createScriptedChild('replyText("ok")');
  const run = await createPoolFixture({ maxChildren: 1 }).startRun([
    createConnection(child, { name: "a" }),
    createConnection(child, { name: "b" }),
    createConnection({ ...child, shared: true }, { name: "c" }),
  ]);
  for (const server of "abc") expect((await run.callTool(`${server}.read`)).text).toBe("ok");
});

test("a run waits for a free slot, and the wait can be aborted", async () => {
  const crmConnection = createConnection(createScriptedChild('replyText("ok")'));
  const { startRun } = createPoolFixture({ maxChildren: 1 });
  const [activeRun, abortedRun, queuedRun] = await Promise.all([1, 2, 3].map(() => startRun(crmConnection)));
  await activeRun.callTool("read");

  expect((await abortedRun.connectTool("read", {}, AbortSignal.timeout(50))).ready).toBe(false);
  const pendingResult = queuedRun.callTool("read", {}, neverAbortedSignal);
  await activeRun.close();
  expect((await pendingResult).text).toBe("ok");
});

test("a run's child process is replaced when its connection changes, and exits when it is removed", async () => {
  const child = createScriptedChild("replyText(String(process.pid))");
  let currentConnection = createConnection(child);
  const run = await createPoolFixture({ maxChildren: 1 }).startRun(currentConnection, async () => currentConnection);
  const firstPid = Number((await run.callTool("read")).text);

  currentConnection = createConnection(child, { revision: 1 });
  const secondPid = Number((await run.callTool("read")).text);
  expect([isRunning(firstPid), isRunning(secondPid)]).toEqual([false, true]);

  currentConnection = undefined;
  await run.checkPolicy("read");
  await waitUntil(() => !isRunning(secondPid));
});
