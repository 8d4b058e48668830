import { createCallReply, createLoopFixture, createMultiCallReply } from "./loop-fixture.ts";

const SELECT = createCallReply("crm__find", { q: "staging" });
const TRUNCATE = createCallReply("crm__add", { text: "truncate" });

const getSentNames = ({ sent }) => sent.map(([name]) => name);
const countResetMessages = ({ requests }) =>
  requests.at(-1).messages.filter(({ role, content }) => role === "user" && content.includes("was reset")).length;

async function runUntilApproval(replies = [SELECT, TRUNCATE, "Done."]) {
  const run = createLoopFixture({ isStateful: true, approval: "ask", replies });
  await run.executeTurn();
  return run;
}

test("an approved call is sent in the session that it was planned in", async () => {
  const run = await runUntilApproval();
  run.decideApprovals("approve");
  expect(await run.executeTurn()).toMatchObject({ status: "succeeded", warnings: [] });
  expect(countResetMessages(run)).toBe(0);
});

test.each([
  ["before the run resumes", { session: undefined }],
  ["when the call arrives", { isSessionExpired: true }],
])("if the session is found to be lost %s, approval is asked again", async (_, loss) => {
  const run = await runUntilApproval();
  run.decideApprovals("approve");
  Object.assign(run.options, loss);
  expect(await run.executeTurn()).toMatchObject({
    approvals: [{ session_reset: true }],
    tool_calls: [{ tool: "find" }],
  });
  expect(getSentNames(run)).toEqual(["find"]);

  run.decideApprovals("approve", { session_reset: true });
  expect(await run.executeTurn()).toMatchObject({ status: "succeeded", warnings: [{ code: "session_reset" }] });
  expect([getSentNames(run), countResetMessages(run)]).toEqual([["find", "add"], 1]);
});

test("an approval that was given with knowledge of the reset is not asked again", async () => {
  const run = await runUntilApproval();
  run.options.session = undefined;
  run.decideApprovals("approve", { session_reset: true });
  expect((await run.executeTurn()).status).toBe("succeeded");
  expect([getSentNames(run), countResetMessages(run)]).toEqual([["find", "add"], 1]);
});

test("that knowledge does not cover a second reset", async () => {
  const writes = createMultiCallReply(["crm__add", { text: "select" }], ["crm__add", { text: "truncate" }]);
  const run = await runUntilApproval([SELECT, writes, "Done."]);
  run.options.session = undefined;
  run.options.send = () => {
    run.options.session = undefined;
  };
  run.decideApprovals("approve", { session_reset: true });
  expect((await run.executeTurn()).approvals).toMatchObject([{ arguments: { text: "truncate" }, session_reset: true }]);
});

test("an automatic write that was planned before a reset goes back to the model, which may then repeat its set-up", async () => {
  const select = createCallReply("crm__add", { text: "select" });
  const loseSession = () => {
    run.options.session = undefined;
    return TRUNCATE;
  };
  const run = createLoopFixture({ isStateful: true, replies: [select, loseSession, select, TRUNCATE, "Done."] });
  expect((await run.executeTurn()).approvals).toMatchObject([{ arguments: { text: "select" } }]);
  expect(countResetMessages(run)).toBe(1);
  run.decideApprovals("approve");
  expect((await run.executeTurn()).status).toBe("succeeded");
  expect(run.sent.map(([, { text }]) => text)).toEqual(["select", "select", "truncate"]);
});

/** A reply that loses the session while the model is producing it. */
const loseSessionThen = (getRun, reply) => () => {
  getRun().options.session = undefined;
  return reply;
};

test("an approval in a later step still shows an earlier reset, until a person has approved one that did", async () => {
  const other = createCallReply("crm__add", { text: "other" });
  const replies = [SELECT, loseSessionThen(() => run, createCallReply("crm__find")), TRUNCATE, other, "Done."];
  const run = createLoopFixture({ isStateful: true, approval: "ask", replies });
  const [approval] = (await run.executeTurn()).approvals;
  expect(approval).toMatchObject({ session_reset: true, reason: expect.stringContaining("was reset earlier") });
  run.decideApprovals("approve", { session_reset: true });
  expect((await run.executeTurn()).approvals).toMatchObject([{ arguments: { text: "other" }, session_reset: false }]);
});

test("after a session with writes is lost, an automatic write needs approval even if the model resends it", async () => {
  const select = createCallReply("crm__add", { text: "select" });
  const run = createLoopFixture({
    isStateful: true,
    replies: [select, loseSessionThen(() => run, TRUNCATE), TRUNCATE],
  });
  expect((await run.executeTurn()).approvals).toMatchObject([{ arguments: { text: "truncate" }, session_reset: true }]);
  expect(run.sent).toHaveLength(1);
});

test("a call that was denied after a reset can be asked again once the state is restored", async () => {
  const run = await runUntilApproval([SELECT, TRUNCATE, SELECT, TRUNCATE, "Done."]);
  run.options.session = undefined;
  run.decideApprovals("deny", { session_reset: true });
  await run.executeTurn();
  run.decideApprovals("approve", { session_reset: true });
  expect((await run.executeTurn()).status).toBe("succeeded");
  expect(getSentNames(run)).toEqual(["find", "find", "add"]);
});
