import { buildSteps } from "../src/run/steps.ts";

const createJournal = (...events) =>
  events.map(([second, type, fields], index) => ({
    seq: index + 1,
    at: new Date(second * 1000).toISOString(),
    type,
    ...fields,
  }));
const writeCall = { call: "1.0", server: "crm", tool: "add", kind: "write", arguments: { n: 1 } };
const approvalEvents = [
  [0, "turn.started"],
  [1, "approval.asked", { ...writeCall, id: "a" }],
  [1, "run.parked", { reason: "approval" }],
];

test("an approved call is one step, and its waiting time is excluded from activeMs", () => {
  const { steps, activeMs } = buildSteps(
    createJournal(
      ...approvalEvents,
      [500, "approval.decided", { id: "a", decision: "approve", by: "admin" }],
      [501, "turn.started"],
      [502, "tool.started", writeCall],
      [504, "tool.ended", { call: "1.0", status: "ok", result: "added", duration_ms: 2000 }],
    ),
  );
  expect(steps).toMatchObject([{ name: "crm.add", status: "ok", offsetMs: 1000, decision: { by: "admin" } }]);
  expect(activeMs).toBe(3000);
});

test("a call that is waiting when the run ends has status cancelled", () => {
  expect(buildSteps(createJournal(...approvalEvents, [9, "run.ended"])).steps).toMatchObject([{ status: "cancelled" }]);
});

test("a read resent by a second worker has sendCount 2 and an interruption notice", () => {
  const readCall = { ...writeCall, kind: "read" };
  const { steps } = buildSteps(
    createJournal(
      [0, "turn.started"],
      [1, "tool.started", readCall],
      [30, "turn.started", { attempt: 2 }],
      [31, "tool.started", readCall],
    ),
  );
  expect(steps).toMatchObject([{ sendCount: 2, status: "running" }, { type: "notice" }]);
});

test("a second approval request clears the call's previous decision", () => {
  const secondApprovalEvents = [
    [5, "approval.decided", { id: "a", decision: "approve", by: "admin" }],
    [6, "turn.started"],
    [6, "approval.asked", { ...writeCall, id: "b" }],
  ];
  expect(buildSteps(createJournal(...approvalEvents, ...secondApprovalEvents)).steps).toMatchObject([
    { status: "waiting", decision: undefined },
  ]);
});
