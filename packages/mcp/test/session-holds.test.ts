import { waitUntil } from "@errand/testkit";
import {
  createChildServer,
  createConnection,
  createPoolFixture,
  neverAbortedSignal,
  startHttpMcpServer,
} from "./pool-fixture.ts";

const HOUR_MS = 3_600_000;

function createHoldFixture(serverOrList, options = {}) {
  const fixture = createPoolFixture(options);
  const connections = [serverOrList].flat().map((server, index) => createConnection(server, { name: `s${index}` }));
  const droppedRunIds = [];
  const startTurn = (runId) => fixture.startRun(connections, undefined, runId);
  const holdTurn = (turn, runId, durationMs = HOUR_MS) =>
    turn.toolProvider.hold({ durationMs, onDropped: () => droppedRunIds.push(runId) });
  /** Appends `runId` on every server, then holds the sessions. Returns the id of the first session. */
  async function parkRun(runId, durationMs) {
    const turn = await startTurn(runId);
    for (const { name } of connections) await turn.callTool(`${name}.append`, { text: runId });
    const sessionId = turn.toolProvider.getSessionId("s0");
    await holdTurn(turn, runId, durationMs);
    return sessionId;
  }
  return { ...fixture, startTurn, holdTurn, parkRun, droppedRunIds };
}

describe("a lost session", () => {
  test.each([
    ["stateful", 404, "append"],
    ["stateful", 400, "notes"],
    ["sse", 404, "append"],
  ])("on a %s server (%d) leaves %s unexecuted", async (kind, lostSessionStatus, tool) => {
    const server = await startHttpMcpServer({ kind, lostSessionStatus });
    const turn = await createHoldFixture({ url: server.url }).startTurn("a");
    await turn.callTool("append", { text: "a" });
    const { sessionId, send } = await turn.connectTool(tool);
    server.clearSessions();

    expect(await send(neverAbortedSignal)).toMatchObject({ status: "error", sessionLost: true });
    expect(server.calls).toHaveLength(1);
    expect([turn.toolProvider.getSessionId("s0"), turn.toolProvider.hasSessions()]).toEqual([undefined, false]);
    const reconnection = await turn.connectTool("notes");
    expect(reconnection.sessionId).toEqual(expect.not.stringMatching(sessionId));
    expect(await send(neverAbortedSignal)).toMatchObject({ sessionLost: true });
    expect((await reconnection.send(neverAbortedSignal)).text).toBe("[]");
  });

  test("is not replaced for a read that crashes the child process", async () => {
    const server = createChildServer();
    const turn = await createHoldFixture(server.config).startTurn("a");
    await turn.callTool("append", { text: "a" });

    expect(await turn.callTool("echo", { fault: "crash" })).toMatchObject({ status: "error", sessionLost: true });
    expect(server.getStartedPids()).toHaveLength(1);
  });
});

test.each([
  ["stateless", undefined],
  ["stateless", false],
  ["stateful", true],
])("a %s server with shared: %s has no session id and nothing to hold", async (kind, shared) => {
  const { url } = await startHttpMcpServer({ kind });
  const { toolProvider, callTool, connectTool } = await createHoldFixture({ url, shared }).startTurn("a");
  await callTool("append");

  expect((await connectTool("append")).sessionId).toBeUndefined();
  expect([toolProvider.getSessionId("s0"), toolProvider.hasSessions()]).toEqual([undefined, false]);
});

test("the next turn adopts the sessions with state, and unused sessions close", async () => {
  const [usedServer, unusedServer] = [createChildServer(), createChildServer()];
  const { startTurn, holdTurn, droppedRunIds } = createHoldFixture([usedServer.config, unusedServer.config]);
  const firstTurn = await startTurn("a");
  await firstTurn.connectTool("s1.append");
  expect(firstTurn.toolProvider.hasSessions()).toBe(false);
  const { sessionId, send } = await firstTurn.connectTool("s0.append", { text: "kept" });
  await send(neverAbortedSignal);
  expect(firstTurn.toolProvider.hasSessions()).toBe(true);
  await holdTurn(firstTurn, "a");
  expect(unusedServer.getRunningPids()).toEqual([]);

  const secondTurn = await startTurn("a");
  expect(secondTurn.toolProvider.getSessionId("s0")).toBe(sessionId);
  expect((await secondTurn.callTool("s0.notes")).text).toBe('["kept"]');
  await secondTurn.close();
  expect([usedServer.getRunningPids(), droppedRunIds]).toEqual([[], []]);
});

test.each(["hold", "close"])("a turn that starts before the previous turn's %s adopts its sessions", async (method) => {
  const { url } = await startHttpMcpServer({ kind: "stateful" });
  const { pool, startTurn, holdTurn, droppedRunIds } = createHoldFixture({ url });
  const firstTurn = await startTurn("a");
  await firstTurn.callTool("append", { text: "kept" });
  const secondTurn = await startTurn("a");
  await (method === "hold" ? holdTurn(firstTurn, "a") : firstTurn.close());
  await pool.dropHeldSessions();

  expect([(await secondTurn.callTool("notes")).text, droppedRunIds]).toEqual(['["kept"]', []]);
});

test.each([
  ["expiry", 1, () => {}, ["a"]],
  ["a crash", HOUR_MS, (_, server) => process.kill(server.getRunningPids()[0], "SIGKILL"), ["a"]],
  ["dropHeldSessions", HOUR_MS, (pool) => pool.dropHeldSessions(), ["a"]],
  ["close", HOUR_MS, (pool) => pool.close(), ["a"]],
  ["releaseSessions", HOUR_MS, (pool) => pool.releaseSessions("a"), []],
])("%s closes all held sessions of a run", async (_, durationMs, endHold, expectedRunIds) => {
  const [childServer, httpServer] = [createChildServer(), await startHttpMcpServer({ kind: "stateful" })];
  const { pool, parkRun, droppedRunIds } = createHoldFixture([childServer.config, { url: httpServer.url }]);
  await parkRun("a", durationMs);
  await endHold(pool, childServer);

  await waitUntil(() => childServer.getRunningPids().length + httpServer.getSessionCount() === 0);
  await pool.close();
  expect(droppedRunIds).toEqual(expectedRunIds);
});

test("held child processes use no slot, and the oldest hold is dropped past maxHeldChildren", async () => {
  const server = createChildServer();
  const { startTurn, parkRun, droppedRunIds } = createHoldFixture(server.config, {
    maxChildren: 1,
    maxHeldChildren: 2,
  });
  for (const runId of "abc") await parkRun(runId);
  expect(droppedRunIds).toEqual(["a"]);

  // This turn occupies the only slot.
  expect((await (await startTurn("a")).callTool("notes")).text).toBe("[]");
  for (const runId of "bc") expect((await (await startTurn(runId)).callTool("notes")).text).toBe(`["${runId}"]`);
});

test("the oldest hold is dropped past maxHeldRemoteSessions", async () => {
  const server = await startHttpMcpServer({ kind: "stateful" });
  const { parkRun, droppedRunIds } = createHoldFixture({ url: server.url }, { maxHeldRemoteSessions: 2 });
  for (const runId of "abcd") await parkRun(runId);

  await waitUntil(() => server.getSessionCount() === 2);
  expect(droppedRunIds).toEqual(["a", "b"]);
});
