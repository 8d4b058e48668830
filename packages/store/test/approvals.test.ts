import { waitUntil } from "@errand/testkit";
import { createApprovalAsked, createRunParked, createStoreFixture } from "./store-fixture.ts";

async function createWaitingRun(options) {
  const fixture = await createStoreFixture(options);
  const id = await fixture.submitRun();
  await (await fixture.claimRun(id)).journal.append([
    createApprovalAsked("a"),
    createApprovalAsked("bb"),
    createRunParked("approval"),
  ]);
  const decideApproval = (approval, decision = "approve") =>
    fixture.store.decideApproval(id, { id: approval, decision, by: "admin" });
  return { ...fixture, id, decideApproval };
}

test("a run waits without a slot, and is enqueued by its last decision", async () => {
  const { store, id, decideApproval, isAdmitted, getJob } = await createWaitingRun();
  expect(await isAdmitted(id)).toBe(false);
  await decideApproval("a");
  expect(await store.readRun(id)).toMatchObject({ status: "waiting", approvals: [{ id: "bb" }] });
  await decideApproval("bb", "deny");
  expect(await store.readRun(id)).toMatchObject({ status: "queued", approvals: [] });
  expect((await getJob(id)).turn).toBe(2);
});

test("only one of several concurrent decisions on a call is stored", async () => {
  const { decideApproval, readEventTypes, id } = await createWaitingRun();
  const results = await Promise.all([
    decideApproval("a"),
    decideApproval("a", "deny"),
    decideApproval("a"),
    decideApproval("bb"),
    decideApproval("none"),
  ]);
  expect(results).toEqual(["decided", "conflict", "repeated", "decided", "not_found"]);
  expect((await readEventTypes(id)).filter((type) => type === "approval.decided")).toHaveLength(2);
});

test("a cancelled run rejects decisions", async () => {
  const { store, id, decideApproval } = await createWaitingRun();
  expect(await store.cancelRun(id)).toBe("cancelled");
  expect(await decideApproval("a")).toBe("conflict");
  expect(await store.readRun(id)).toMatchObject({ status: "cancelled", approvals: [] });
});

test("an approval that nobody decides expires", async () => {
  const { store, id, runMaintenanceUntil } = await createWaitingRun({ retention: { approvals_hours: 0.1 / 3600 } });
  await runMaintenanceUntil(async () => (await store.readRun(id)).status === "failed");
  expect((await store.readRun(id)).error.code).toBe("approval_expired");
});

test("a decision on an expired approval is rejected, even if maintenance has not run", async () => {
  const { store, id, decideApproval } = await createWaitingRun({ retention: { approvals_hours: 1e-9 } });
  await waitUntil(async () => (await store.readStatus()).due === 1);
  expect(await decideApproval("a")).toBe("conflict");
  expect(await store.readRun(id)).toMatchObject({ status: "failed", error: { code: "approval_expired" } });
});
