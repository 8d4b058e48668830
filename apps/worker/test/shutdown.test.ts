import { callTool, replyByStep, waitUntil } from "@errand/testkit";
import { createWorkerFixture } from "./worker-fixture.ts";

async function startWrite(args, workerConfig) {
  const reply = replyByStep(callTool("crm__append", { text: "a", ...args }), "Done.");
  const fixture = await createWorkerFixture({ reply, config: { worker: workerConfig } });
  const runId = await fixture.submitRun();
  await waitUntil(() => fixture.crm.calls.length === 1);
  return { ...fixture, runId };
}

test("a write that outlasts the drain timeout still finishes", async () => {
  const { worker, store, runId } = await startWrite({ delay_ms: 7000 });
  await worker.stop();
  expect(await store.readRun(runId)).toMatchObject({ status: "queued", tool_calls: [{ status: "ok" }] });
});

test("the write of a cancelled run is aborted at worker.shutdown_timeout_s", async () => {
  const { worker, store, runId } = await startWrite({ fault: "hang" }, { shutdown_timeout_s: 0.2 });
  await store.cancelRun(runId);
  await worker.stop();
  expect(await store.readRun(runId)).toMatchObject({ status: "cancelled", tool_calls: [{ status: "unknown" }] });
});
