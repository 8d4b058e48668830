import { waitUntil } from "@errand/testkit";
import {
  createCallReply,
  createLoopFixture,
  createModelFailure,
  createMultiCallReply,
  createReplySequence,
  waitForAbort,
} from "./loop-fixture.ts";

const TWO_WRITES = createMultiCallReply(["crm__add", { text: "a" }], ["crm__add", { text: "b" }]);
const createAbortableSend = (status) => (_, signal) => waitForAbort(signal).then(() => ({ status, text: "Aborted." }));

async function interruptTurn(run, reason, condition) {
  const turn = run.executeTurn();
  await waitUntil(condition);
  run.interrupt(reason);
  return turn;
}

test("cancel aborts a model call", async () => {
  const run = createLoopFixture({
    replies: (_, signal) => waitForAbort(signal).then(() => createModelFailure("lost")),
  });
  expect((await interruptTurn(run, "cancelled", () => run.requests.length)).status).toBe("cancelled");
});

test("cancel aborts a read", async () => {
  const run = createLoopFixture({ replies: [createCallReply("crm__find")], send: createAbortableSend("error") });
  const report = await interruptTurn(run, "cancelled", () => run.sent.length);
  expect(report).toMatchObject({ status: "cancelled", tool_calls: [{ status: "error" }] });
});

test("cancel lets a sent write finish, and sends no other", async () => {
  const run = createLoopFixture({
    replies: [TWO_WRITES],
    send(_, signal) {
      run.interrupt("cancelled");
      return { status: signal.aborted ? "unknown" : "ok", text: "Added." };
    },
  });
  expect(await run.executeTurn()).toMatchObject({ status: "cancelled", tool_calls: [{ status: "ok" }] });
  expect(run.sent).toHaveLength(1);
});

test("the deadline lets a sent write finish", async () => {
  const deadline = Date.now() + 400;
  const run = createLoopFixture({
    replies: [TWO_WRITES],
    limits: { timeout_s: 0.3 },
    async send(_, signal) {
      await waitUntil(() => Date.now() > deadline);
      return { status: signal.aborted ? "unknown" : "ok", text: "Added." };
    },
  });
  expect(await run.executeTurn()).toMatchObject({ error: { code: "timeout" }, tool_calls: [{ status: "ok" }] });
});

test.each(["tool.started", "run.parked"])("a cancellation reported only by the journal prevents %s", async (type) => {
  const run = createLoopFixture({
    replies: [TWO_WRITES],
    approval: type === "run.parked" ? "ask" : "auto",
    beforeAppend: (events) => (events.at(-1).type === type ? "cancelled" : undefined),
  });
  expect(await run.executeTurn()).toMatchObject({ status: "cancelled", approvals: [], usage: { steps: 1 } });
  expect(run.sent).toEqual([]);
});

test("a superseded turn sends nothing and ends nothing", async () => {
  const run = createLoopFixture({
    replies: [TWO_WRITES],
    beforeAppend: () => (run.requests.length > 0 ? "superseded" : undefined),
  });
  await run.executeTurn();
  expect(run.sent).toEqual([]);
  expect(run.getLastEvent().type).toBe("model.started");
});

test("a write whose lease is lost while its start is being stored is not sent", async () => {
  const run = createLoopFixture({
    replies: [TWO_WRITES],
    afterAppend: (events) => events.at(-1).type === "tool.started" && run.interrupt("superseded"),
  });
  await run.executeTurn();
  expect(run.sent).toEqual([]);
});

test("draining keeps the reply in flight and parks the run", async () => {
  const createDrainingReply = (reply) => () => Object.assign(run, { draining: true }) && reply;
  const run = createLoopFixture({
    replies: createReplySequence(createDrainingReply(TWO_WRITES), createDrainingReply("Done.")),
  });
  expect(await run.executeTurn()).toMatchObject({ status: "shutdown", usage: { steps: 1 } });
  expect(run.sent).toEqual([]);

  run.draining = false;
  expect((await run.executeTurn()).status).toBe("succeeded");
  expect(run.sent).toHaveLength(2);
});

test("a read that the shutdown timeout aborts is repeated by the next turn", async () => {
  const run = createLoopFixture({
    replies: [createCallReply("crm__find"), "Done."],
    send: createAbortableSend("error"),
    limits: { max_tool_calls: 1 },
  });
  expect((await interruptTurn(run, "shutdown", () => run.sent.length)).status).toBe("shutdown");
  run.options.send = undefined;
  expect(await run.executeTurn()).toMatchObject({ status: "succeeded", tool_calls: [{ status: "ok" }] });
});

test("a read that a lost lease aborts is repeated, and the model receives no error", async () => {
  const run = createLoopFixture({
    replies: [createCallReply("crm__find"), "Done."],
    send: createAbortableSend("error"),
    limits: { max_tool_calls: 1 },
  });
  await interruptTurn(run, "superseded", () => run.sent.length);
  run.options.send = undefined;
  expect(await run.executeTurn()).toMatchObject({ status: "succeeded", tool_calls: [{ status: "ok" }] });
});

test("a write that the shutdown timeout aborts is unknown, and is not sent again", async () => {
  const run = createLoopFixture({
    replies: [createCallReply("crm__add", { text: "a" }), "Done."],
    send: createAbortableSend("unknown"),
  });
  const turn = run.executeTurn();
  await waitUntil(() => run.sent.length);
  run.interrupt("shutdown");
  run.abortWrites();
  await turn;
  expect(await run.executeTurn()).toMatchObject({
    error: { code: "write_outcome_unknown" },
    tool_calls: [{ status: "unknown" }],
  });
  expect(run.sent).toHaveLength(1);
});
