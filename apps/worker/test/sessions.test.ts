import { readFileSync } from "node:fs";
import { join } from "node:path";
import { callTool, createFilesystemServerCommand, replyByStep, useCleanup, waitUntil } from "@errand/testkit";
import { createWorkerFixture } from "./worker-fixture.ts";

const { createTemporaryDirectory } = useCleanup(afterEach);

/** Writes a note into its session, waits for approval of a second one, and answers with the session's notes. */
const reply = (request) =>
  replyByStep(
    callTool("crm__notes"),
    callTool("crm__append", { text: "first" }),
    callTool("crm__append", { text: "second" }),
    callTool("crm__notes"),
    request.results.at(-1) ?? "",
  )(request);

async function createSessionFixture(workerConfig = {}) {
  const fixture = await createWorkerFixture({
    reply,
    kind: "stateful",
    approval: "ask",
    config: { worker: workerConfig },
  });
  const waitForApproval = async (runId, condition = () => true) =>
    (await fixture.waitForRun(runId, ({ approvals: [approval] }) => approval && condition(approval))).approvals[0];
  const approve = (runId, { id }, fields) =>
    fixture.store.decideApproval(runId, { id, decision: "approve", by: "admin", ...fields });
  async function runUntilSecondWrite() {
    const runId = await fixture.submitRun();
    for (let count = 0; count < 2; count++) await approve(runId, await waitForApproval(runId));
    return { runId, approval: await waitForApproval(runId) };
  }
  return { ...fixture, waitForApproval, approve, runUntilSecondWrite };
}

test("sessions survive approval waits on three workers with one slot each", async () => {
  const { addWorker, runUntilSecondWrite, waitForApproval, approve, waitForEnd, crm } = await createSessionFixture({
    concurrency: 1,
  });
  await Promise.all([addWorker(), addWorker()]);
  const waitingRuns = await Promise.all(Array.from({ length: 8 }, runUntilSecondWrite));
  for (const { runId, approval } of waitingRuns) {
    expect(approval).toMatchObject({ arguments: { text: "second" }, session_reset: false });
    await approve(runId, approval);
    await approve(runId, await waitForApproval(runId));
    expect(await waitForEnd(runId)).toMatchObject({ output: '["first","second"]', warnings: [] });
  }
  await waitUntil(() => crm.getSessionCount() <= 3);
});

test("a pending approval reports that the hold has expired", async () => {
  const { submitRun, waitForApproval, approve } = await createSessionFixture({ session_hold_s: 0.1 });
  const runId = await submitRun();
  await approve(runId, await waitForApproval(runId));
  await waitForApproval(runId, ({ tool, session_reset }) => tool === "append" && session_reset);
});

test("after its worker stops, an approval reports the reset, and a decision made on the earlier state is asked again", async () => {
  const { worker, addWorker, runUntilSecondWrite, waitForApproval, approve, crm } = await createSessionFixture();
  const { runId, approval } = await runUntilSecondWrite();
  await worker.stop();
  expect(await waitForApproval(runId)).toMatchObject({ id: approval.id, session_reset: true });

  await addWorker();
  await approve(runId, approval, { session_reset: false });
  expect(await waitForApproval(runId)).toMatchObject({ arguments: { text: "second" }, session_reset: true });
  expect(crm.calls.filter(({ tool }) => tool === "append")).toHaveLength(1);
});

test("a session that the server has forgotten during the wait gets no approved call", async () => {
  const { runUntilSecondWrite, waitForApproval, approve, crm } = await createSessionFixture();
  const { runId, approval } = await runUntilSecondWrite();
  crm.clearSessions();
  await approve(runId, approval, { session_reset: false });
  expect(await waitForApproval(runId)).toMatchObject({ arguments: { text: "second" }, session_reset: true });
  expect(crm.calls.filter(({ tool }) => tool === "append")).toHaveLength(1);
});

test("a call that is requested after a reset cannot be approved with session_reset: false", async () => {
  const { store, runUntilSecondWrite, waitForApproval, approve, crm } = await createSessionFixture();
  const { runId, approval } = await runUntilSecondWrite();
  crm.clearSessions();
  await approve(runId, approval, { session_reset: false });
  const { id } = await waitForApproval(runId, ({ session_reset }) => session_reset);

  const decision = { id, decision: "approve", by: "admin" };
  expect(await store.decideApproval(runId, { ...decision, session_reset: false })).toBe("reset_not_accepted");
  expect(await waitForApproval(runId)).toMatchObject({ id });
  expect(await store.decideApproval(runId, { ...decision, session_reset: true })).toBe("decided");
  await waitUntil(() => crm.calls.filter(({ tool }) => tool === "append").length === 2);
});

test("cancelling a waiting run closes its session", async () => {
  const { store, runUntilSecondWrite, crm } = await createSessionFixture();
  const { runId } = await runUntilSecondWrite();
  const sessionCount = crm.getSessionCount();
  await store.cancelRun(runId);
  await waitUntil(() => crm.getSessionCount() === sessionCount - 1);
});

test.each([
  ["is asked again if no read has shown the reset", false, 1],
  ["is sent once a read has shown the reset", true, 2],
])("a decision without session_reset %s", async (_, isShown, expectedWriteCount) => {
  const { store, worker, addWorker, runUntilSecondWrite, waitForApproval, approve, crm } = await createSessionFixture();
  const { runId, approval } = await runUntilSecondWrite();
  await worker.stop();
  await store.readRun(runId, { isInternal: !isShown });
  await approve(runId, approval);
  await addWorker();
  await waitForApproval(runId);
  expect(crm.calls.filter(({ tool }) => tool === "append")).toHaveLength(expectedWriteCount);
});

test("the filesystem server keeps no state, so a restart during a run is no reset", async () => {
  const directory = createTemporaryDirectory();
  const path = join(directory, "note.txt");
  const { store, worker, addWorker, submitRun, waitForRun, waitForEnd } = await createWorkerFixture({
    reply: replyByStep(
      callTool("files__list_directory", { path: directory }),
      callTool("files__write_file", { path, content: "a" }),
      "Done.",
    ),
    config: { servers: { files: createFilesystemServerCommand(directory) } },
  });
  const runId = await submitRun();
  const { approvals } = await waitForRun(runId, ({ status }) => status === "waiting");
  await worker.stop();
  await store.decideApproval(runId, { id: approvals[0].id, decision: "approve", by: "admin", session_reset: false });
  await addWorker();
  expect(await waitForEnd(runId)).toMatchObject({ status: "succeeded", warnings: [] });
  expect(readFileSync(path, "utf8")).toBe("a");
});
