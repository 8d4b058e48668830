import { ADMIN_KEY, callTool, replyByStep } from "@errand/testkit";
import { createWorkerFixture } from "./worker-fixture.ts";

const reply = replyByStep(callTool("crm__echo", { text: "private words" }), "Done.");

test("every log line of a run carries its id and none of its content", async () => {
  const { submitRun, waitForEnd, logLines, worker } = await createWorkerFixture({ reply });
  const id = await submitRun({ prompt: "private words" });
  await waitForEnd(id);
  await worker.stop();
  expect(logLines.filter(({ run }) => run === id).map(({ msg }) => msg)).toEqual(
    expect.arrayContaining(["model.started", "Tool call ok", "Run succeeded"]),
  );
  expect(JSON.stringify(logLines)).not.toContain("private words");
});

test("a worker with a port serves health checks without a key, and metrics only with one", async () => {
  const { submitRun, waitForEnd, addWorker } = await createWorkerFixture({ reply, idle: true });
  const { url } = await addWorker({ port: 0 });
  await waitForEnd(await submitRun());

  const statuses = ["healthz", "readyz", "metrics"].map(async (path) => (await fetch(`${url}/${path}`)).status);
  expect(await Promise.all(statuses)).toEqual([200, 200, 401]);
  const metrics = await (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_KEY}` } })).text();
  expect(metrics).toContain('errand_model_call_duration_seconds_count{outcome="replied"} 2');
});
