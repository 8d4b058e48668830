import { startReceiver } from "@errand/testkit";
import { startTestApi, summarizeProblem } from "./harness.ts";
import { WRITE } from "./turns.ts";

let api;
beforeEach(async () => {
  api = await startTestApi();
});
afterEach(() => api.close());

describe("cancel", () => {
  test("ends a queued or waiting run immediately, and is idempotent", async () => {
    const [queued, waiting] = [await api.submitRun(), await api.submitRun()];
    await (await api.turns.startTurn(waiting)).parkForApproval();
    for (const id of [queued, waiting, queued]) {
      const response = await api.post(`/v1/runs/${id}/cancel`);
      expect(response).toMatchObject({ status: 200, body: { status: "cancelled", approvals: [] } });
    }
  });

  test("sets cancel_requested on a running run, and can wait for it to end", async () => {
    const id = await api.submitRun();
    const turn = await api.turns.startTurn(id);
    const cancelResponse = await api.post(`/v1/runs/${id}/cancel?wait=0`);
    expect(cancelResponse.body).toMatchObject({ status: "running", cancel_requested: true });

    const response = api.post(`/v1/runs/${id}/cancel?wait=600`);
    await api.waitForOpenWaits(1);
    await turn.end("cancelled");
    expect((await response).body.status).toBe("cancelled");
  });

  test("is rejected if the run has ended with another status", async () => {
    const id = await api.turns.finishRun(await api.submitRun());
    expect(summarizeProblem(await api.post(`/v1/runs/${id}/cancel`))).toEqual([409, "run_ended"]);
  });
});

describe("retry", () => {
  async function createFailedRun(call, status) {
    const id = await api.submitRun({ customer: "acme" });
    const turn = await api.turns.startTurn(id);
    await turn.appendToolCall(call, status);
    await turn.end("failed");
    return id;
  }

  test("creates one new run of the same request per idempotency key", async () => {
    const id = await createFailedRun({ ...WRITE, kind: "read" }, "ok");
    const sendRetry = () => api.post(`/v1/runs/${id}/retry`, undefined, { "idempotency-key": "1" });
    const { status, body } = await sendRetry();

    expect(status).toBe(202);
    expect(body).toMatchObject({ status: "queued", retry_of: id, customer: "acme", tool_calls: [] });
    expect((await sendRetry()).body.id).toBe(body.id);
    expect(summarizeProblem(await api.post(`/v1/runs/${body.id}/retry`))).toEqual([409, "run_not_ended"]);
  });

  test.each(["ok", "unknown"])("needs force after a write that ended as %s", async (status) => {
    const id = await createFailedRun(WRITE, status);
    const rejectedResponse = await api.post(`/v1/runs/${id}/retry`);
    expect(summarizeProblem(rejectedResponse)).toEqual([409, "run_wrote"]);
    expect(rejectedResponse.body.detail).toContain("crm.create_lead");
    expect((await api.post(`/v1/runs/${id}/retry?force=false`)).status).toBe(409);
    expect((await api.post(`/v1/runs/${id}/retry`, { force: true })).status).toBe(202);
    expect((await api.post(`/v1/runs/${id}/retry?force=true`)).status).toBe(202);
  });

  test("sent three times at once creates one run, which the original names", async () => {
    const id = await createFailedRun(WRITE, "error");
    const responses = await Promise.all([1, 2, 3].map(() => api.post(`/v1/runs/${id}/retry`)));
    expect(responses.map(({ status }) => status).sort()).toEqual([202, 409, 409]);
    const retry = responses.find(({ status }) => status === 202).body;
    expect((await api.get(`/v1/runs/${id}`)).body.retried_by).toBe(retry.id);
  });

  test("needs force if any other attempt at the request has written", async () => {
    const retry = async (id) => (await api.post(`/v1/runs/${id}/retry`)).body.id;
    const first = await createFailedRun(WRITE, "error");
    const second = await api.turns.finishRun(await retry(first), { status: "failed" });
    const third = await retry(second);
    const turn = await api.turns.startTurn(third);
    await turn.appendToolCall(WRITE, "ok");
    await turn.end("succeeded");

    for (const id of [first, second]) {
      const response = await api.post(`/v1/runs/${id}/retry`);
      expect([...summarizeProblem(response), response.body.detail]).toEqual([
        409,
        "run_wrote",
        expect.stringContaining(third),
      ]);
    }
    expect((await api.post(`/v1/runs/${first}/retry`, { force: true })).status).toBe(202);
  });

  test("by an admin stays with the run's owner, unless that key is revoked", async () => {
    const tenant = await api.issueKey();
    const id = await api.turns.finishRun(await tenant.submitRun(), { status: "failed" });
    const { body } = await api.post(`/v1/runs/${id}/retry`);
    expect((await tenant.get(`/v1/runs/${body.id}`)).body.key).toBe(tenant.id);

    await api.turns.finishRun(body.id, { status: "failed" });
    await api.sendRequest("DELETE", `/v1/keys/${tenant.id}`);
    expect((await api.post(`/v1/runs/${id}/retry`)).body.key).toBe("admin");
  });
});

describe("an approval", () => {
  test("requeues the run, and the journal and the audit log record the deciding key", async () => {
    const approver = await api.issueKey({ scopes: ["run", "approve"] });
    const id = await approver.submitRun();
    await (await api.turns.startTurn(id)).parkForApproval();
    const sendDecision = (decision) =>
      approver.post(`/v1/runs/${id}/approvals/apr_1`, { decision, reason: "Wrong lead." });

    expect(await sendDecision("deny")).toMatchObject({ status: 200, body: { status: "queued", approvals: [] } });
    expect((await sendDecision("deny")).status).toBe(200);
    expect(summarizeProblem(await sendDecision("approve"))).toEqual([409, "approval_not_pending"]);

    const events = (await api.get(`/v1/runs/${id}/events`)).body.data;
    expect(events.filter(({ type }) => type === "approval.decided")).toMatchObject([
      { decision: "deny", reason: "Wrong lead.", by: approver.id },
    ]);
    expect((await api.get(`/v1/audit?actor=${approver.id}`)).body.data).toHaveLength(1);
  });

  test("accepts exactly one of two concurrent opposite decisions", async () => {
    const id = await api.submitRun();
    await (await api.turns.startTurn(id)).parkForApproval();
    const responses = await Promise.all(
      ["approve", "deny"].map((decision) => api.post(`/v1/runs/${id}/approvals/apr_1`, { decision })),
    );
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test("that is unknown, or whose run was cancelled, cannot be decided", async () => {
    const id = await api.submitRun();
    await (await api.turns.startTurn(id)).parkForApproval();
    const sendApproval = (approval) => api.post(`/v1/runs/${id}/approvals/${approval}`, { decision: "approve" });
    expect(summarizeProblem(await sendApproval("apr_2"))).toEqual([404, "not_found"]);
    await api.post(`/v1/runs/${id}/cancel`);
    expect(summarizeProblem(await sendApproval("apr_1"))).toEqual([409, "approval_not_pending"]);
  });
});

test("a webhook can be redelivered only once a message exists", async () => {
  await api.close();
  api = await startTestApi({ config: { network: { allow: ["127.0.0.1"] } } });
  const receiver = await startReceiver();
  const [idWithoutWebhook, id] = [
    await api.turns.finishRun(await api.submitRun()),
    await api.submitRun({ webhook: { url: receiver.url } }),
  ];
  await receiver.close();
  const requestRedelivery = (run) => api.post(`/v1/runs/${run}/webhook/retry`);
  expect(summarizeProblem(await requestRedelivery(idWithoutWebhook))).toEqual([409, "nothing_to_deliver"]);
  expect(summarizeProblem(await requestRedelivery(id))).toEqual([409, "nothing_to_deliver"]);

  await api.turns.finishRun(id);
  const message = (await api.store.redis.hget(api.store.prefix + id, "messages")).trim();
  const attempt = {
    id: message,
    type: "run.succeeded",
    at: new Date().toISOString(),
    status_code: 410,
    duration_ms: 1,
  };
  await api.store.recordAttempt({ id: message, turn: 1 }, attempt, { status: "failed" });
  expect((await api.get(`/v1/runs/${id}`)).body.webhook.status).toBe("failed");
  expect(await requestRedelivery(id)).toMatchObject({
    status: 202,
    body: { webhook: { status: "pending", attempts: 1 } },
  });
});
