import fc from "fast-check";
import { createCallReply, createLoopFixture, createMultiCallReply, SimulatedCrash } from "./loop-fixture.ts";

/** Replies by kind; `n` makes every call of a run distinct. */
const REPLIES = {
  read: (n) => createCallReply("crm__find", { q: `r${n}` }),
  reads: (n) => createMultiCallReply(["crm__find", { q: `a${n}` }], ["crm__find", { q: `b${n}` }]),
  large: (n) => createCallReply("crm__find", { q: `large${n}` }),
  write: (n) => createCallReply("crm__add", { text: `w${n}` }),
  mixed: (n) =>
    createMultiCallReply(
      ["crm__add", { text: `x${n}` }],
      ["crm__find", { q: `m${n}` }],
      ["crm__add", { text: `y${n}` }],
    ),
  needsApproval: (n) => createMultiCallReply(["crm__add", { text: `ask${n}` }], ["crm__add", { text: `ask-deny${n}` }]),
  malformed: (n) =>
    createMultiCallReply(["add", JSON.stringify(`{"text":"s${n}"}`), ""], ["crm__find", '{"q":"cut'], ["nope"]),
  leaked: (n) => `<function=add><parameter=text>l${n}</parameter></function>`,
  truncated: (n) => createCallReply("crm__add", { text: `never${n}` }, { finish: "length" }),
  empty: () => ({ content: null }),
};
const FINAL_REPLIES = ["Done.", createCallReply("decline", { reason: "No." })];

/** Executes a run to its end. A crash kills the turn just before or just after its nth append is stored. */
async function runWithCrashes(replies, crashes = []) {
  let appends = 0;
  let hasCrashed = false;
  const crashIf = (when) => {
    hasCrashed ||= crashes.some((crash) => crash.when === when && crash.at === appends);
    if (hasCrashed) throw new SimulatedCrash();
  };
  const run = createLoopFixture({
    replies,
    limits: { max_tool_calls: 40 },
    check: ({ arguments: { text } }) => (text?.startsWith("ask") ? { approval: "ask" } : {}),
    send: ({ arguments: { q } }) => (q?.startsWith("large") ? q.repeat(5000) : undefined),
    beforeAppend() {
      appends += 1;
      crashIf("before");
    },
    afterAppend: () => crashIf("after"),
  });

  while (!run.events.some(({ type }) => type === "run.ended")) {
    hasCrashed = false;
    await run.executeTurn().catch((error) => expect(error).toBeInstanceOf(SimulatedCrash));
    // Let the crashed turn's pending promises settle before the next turn starts.
    await new Promise(setImmediate);
    for (const approval of run.getReport().approvals) {
      run.decideApprovals(approval.arguments.text.includes("deny") ? "deny" : "approve", { approvals: [approval] });
    }
  }
  return { ...run, ...run.getReport(), appends };
}

const getSentWrites = ({ sent }) => sent.filter(([name]) => name === "add").map(([, { text }]) => text);
const getToolCalls = ({ tool_calls }) => tool_calls.map(({ duration_ms, ...toolCall }) => toolCall);

function expectSameOutcome(crashed, baseline, crashes) {
  expect(crashed.output).toEqual(baseline.output);
  expect(crashed.getEvents("run.ended")).toHaveLength(1);

  // No journalled reply is requested again, and every call that may have been billed is charged.
  const lost = crashed.getEvents("model.failed");
  expect(crashed.usage.steps).toBe(baseline.usage.steps);
  expect(lost.length).toBeLessThanOrEqual(crashes);
  expect(crashed.getEvents("model.started")).toHaveLength(baseline.usage.steps + lost.length);
  expect(crashed.requests.length).toBeLessThanOrEqual(baseline.usage.steps + lost.length);
  for (const { cost } of lost) expect(cost).toMatchObject({ source: "estimated" });

  // Only a write that is reported as unknown may differ: it was sent once or not at all.
  const unknown = crashed.tool_calls
    .filter(({ status }) => status === "unknown")
    .map((toolCall) => toolCall.arguments.text);
  const sent = getSentWrites(crashed);
  expect(unknown.length).toBeLessThanOrEqual(crashes);
  expect(sent).toEqual(getSentWrites(baseline).filter((text) => sent.includes(text) || !unknown.includes(text)));
  expect(getToolCalls(crashed)).toEqual(
    getToolCalls(baseline).map((toolCall) =>
      unknown.includes(toolCall.arguments.text) ? { ...toolCall, status: "unknown" } : toolCall,
    ),
  );
  if (unknown.length > 0) {
    expect(crashed.warnings).toContainEqual(expect.objectContaining({ code: "write_outcome_unknown" }));
    const { kind, status } = crashed.tool_calls.findLast((toolCall) => ["ok", "unknown"].includes(toolCall.status));
    if (kind === "write" && status === "unknown") expect(crashed.status).not.toBe("succeeded");
  } else {
    expect([crashed.status, crashed.error]).toEqual([baseline.status, baseline.error]);
    expect(JSON.stringify(crashed.requests.at(-1))).toBe(JSON.stringify(baseline.requests.at(-1)));
  }
  return unknown.length;
}

async function crashAtEveryAppend(kinds, finalReply) {
  const replies = [...kinds.map((kind, n) => REPLIES[kind](n)), finalReply];
  const baseline = await runWithCrashes(replies);
  let unknownWrites = 0;
  for (let at = 1; at <= baseline.appends; at += 1) {
    for (const when of ["before", "after"])
      unknownWrites += expectSameOutcome(await runWithCrashes(replies, [{ at, when }]), baseline, 1);
  }
  return { baseline, unknownWrites };
}

test("a run with every kind of step survives a crash on either side of every append", async () => {
  const { baseline, unknownWrites } = await crashAtEveryAppend(Object.keys(REPLIES), "Done.");
  // The last write was in a reply that was cut off.
  expect(baseline).toMatchObject({ output: "Done.", error: { code: "write_failed" } });
  expect(getSentWrites(baseline)).toEqual(["w3", "x4", "y4", "ask5", "s6", "l7"]);
  // Each write has an unknown outcome after its start is stored, and again before its result is.
  expect(unknownWrites).toBe(12);
});

const kinds = fc.array(fc.constantFrom(...Object.keys(REPLIES)), { minLength: 1, maxLength: 5 });

test("random runs survive a crash at every append", async () => {
  const property = fc.asyncProperty(kinds, fc.constantFrom(...FINAL_REPLIES), async (steps, finalReply) => {
    await crashAtEveryAppend(steps, finalReply);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test("runs survive further crashes during recovery", async () => {
  const crash = fc.record({ at: fc.integer({ min: 1, max: 14 }), when: fc.constantFrom("before", "after") });
  const property = fc.asyncProperty(kinds, fc.array(crash, { minLength: 2, maxLength: 6 }), async (steps, crashes) => {
    const replies = [...steps.map((kind, n) => REPLIES[kind](n)), "Done."];
    expectSameOutcome(await runWithCrashes(replies, crashes), await runWithCrashes(replies), crashes.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});
