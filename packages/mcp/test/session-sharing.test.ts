import { waitUntil } from "@errand/testkit";
import {
  countRequests,
  createChildServer,
  createConnection,
  createPoolFixture,
  startHttpMcpServer,
} from "./pool-fixture.ts";

async function collectNotesOfTwoRuns(server) {
  const { startRun } = createPoolFixture();
  const runs = await Promise.all([startRun(createConnection(server)), startRun(createConnection(server))]);
  for (const [index, run] of runs.entries()) await run.callTool("append", { text: `run ${index}` });
  const notes = await Promise.all(runs.map(async (run) => JSON.parse((await run.callTool("notes")).text)));
  await Promise.all(runs.map((run) => run.close()));
  return notes;
}

test.each(["stateful", "sse"])(
  "each run has its own session on a %s server, which closes with the run",
  async (kind) => {
    const server = await startHttpMcpServer({ kind });
    expect(await collectNotesOfTwoRuns({ url: server.url })).toEqual([["run 0"], ["run 1"]]);
    await waitUntil(() => server.getSessionCount() === 0);
  },
);

test("each run has its own child, which closes with the run", async () => {
  const server = createChildServer();
  expect(await collectNotesOfTwoRuns(server.config)).toEqual([["run 0"], ["run 1"]]);
  expect(server.getStartedPids()).toHaveLength(2);
  expect(server.getRunningPids()).toEqual([]);
});

test("runs share a server that is marked as shared", async () => {
  const server = createChildServer();
  expect((await collectNotesOfTwoRuns({ ...server.config, shared: true }))[0]).toEqual(["run 0", "run 1"]);
  expect(server.getRunningPids()).toHaveLength(1);
});

test.each([
  [undefined, 1],
  [false, 2],
])("with shared: %s, two runs make %d connection(s) to a stateless server", async (shared, handshakeCount) => {
  const server = await startHttpMcpServer();
  await collectNotesOfTwoRuns({ url: server.url, shared });
  expect(countRequests(server, "initialize")).toBe(handshakeCount);
});

test("two agents share nothing, even on the same server", async () => {
  const { url } = await startHttpMcpServer({ kind: "stateful" });
  const { startRun } = createPoolFixture();
  const [firstRun, secondRun] = await Promise.all(
    ["one", "two"].map((agent) => startRun(createConnection({ url, shared: true }, { agent, id: agent }))),
  );
  await firstRun.callTool("append", { text: "private" });
  expect((await secondRun.callTool("notes")).text).toBe("[]");
});

test("a run that calls no tool opens no session", async () => {
  const server = await startHttpMcpServer({ kind: "stateful" });
  const { startRun } = createPoolFixture();
  for (const _ of [1, 2, 3]) await (await startRun(createConnection({ url: server.url }))).close();
  expect(countRequests(server, "initialize")).toBe(1);
});

test("many calls at once on a shared session each get their own response", async () => {
  const run = await createPoolFixture().startRun(createConnection({ url: (await startHttpMcpServer()).url }));
  const texts = Array.from({ length: 50 }, (_, index) => `text ${index}`);
  const results = await Promise.all(texts.map((text, index) => run.callTool("echo", { text, delay_ms: 50 - index })));
  expect(results.map(({ text }) => text)).toEqual(texts);
});

test("a shared session closes when idle, never during a call, and opens again on demand", async () => {
  const server = await startHttpMcpServer({ kind: "stateful" });
  const run = await createPoolFixture({ idleMs: 50 }).startRun(createConnection({ url: server.url, shared: true }));

  expect((await run.callTool("append", { delay_ms: 200 })).status).toBe("ok");
  await waitUntil(() => server.getSessionCount() === 0);
  expect((await run.callTool("echo")).status).toBe("ok");
});

test("an idle child process is stopped, unless a run owns it", async () => {
  const [idleServer, activeServer] = [createChildServer(), createChildServer()];
  const { startRun } = createPoolFixture({ idleMs: 100 });
  const run = await startRun(createConnection(activeServer.config));
  await run.callTool("append", { text: "kept" });
  await startRun(createConnection(idleServer.config, { name: "unused" }));

  await waitUntil(() => idleServer.getRunningPids().length === 0);
  expect((await run.callTool("notes")).text).toBe('["kept"]');
});
