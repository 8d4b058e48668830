import { Usage } from "@errand/protocol";
import { startTestApi, summarizeProblem } from "./harness.ts";

let api;
beforeEach(async () => {
  api = await startTestApi();
});
afterEach(() => api.close());

const getUtcDay = () => new Date().toISOString().slice(0, 10);

test("usage is aggregated by each group and within a period", async () => {
  await api.turns.finishRun(await api.submitRun({ customer: "acme" }), { nanos: 3_000_000 });
  await api.turns.finishRun(await api.submitRun({ agent: "triage" }), {
    nanos: null,
    model: "large",
    status: "failed",
  });
  const getUsage = async (query) => Usage.parse((await api.get(`/v1/usage?${query}`)).body);

  const total = { runs: 2, failed: 1, input_tokens: 200, output_tokens: 20, cost_usd: 0.003, unpriced_runs: 1 };
  expect(await getUsage(`from=${getUtcDay()}&to=${getUtcDay()}`)).toMatchObject({
    total,
    data: [{ day: getUtcDay(), ...total }],
  });
  expect((await getUsage("group_by=model")).data).toMatchObject([{ model: "small" }, { model: "large" }]);
  expect((await getUsage("group_by=customer")).data).toMatchObject([{ customer: "acme" }, { customer: null }]);
  expect((await getUsage("agent=triage")).total.runs).toBe(1);
  expect(await getUsage("to=2020-01-01T00:00:00Z")).toMatchObject({ total: { runs: 0 }, data: [] });
});

test("a tenant reads its own usage, and a usage-only key reads every key's", async () => {
  const tenant = await api.issueKey({ scopes: ["run", "usage"] });
  const finance = await api.issueKey({ scopes: ["usage"] });
  await api.turns.finishRun(await tenant.submitRun());
  await api.turns.finishRun(await api.submitRun({ customer: "private" }));

  expect((await tenant.get("/v1/usage?group_by=key")).body.data).toMatchObject([{ key: tenant.id, runs: 1 }]);
  expect((await tenant.get("/v1/usage?group_by=customer&agent=default")).text).not.toContain("private");
  expect(summarizeProblem(await tenant.get("/v1/usage?key=admin"))).toEqual([403, "forbidden"]);
  expect((await finance.get("/v1/usage")).body.total.runs).toBe(2);

  const getRunCountAfterUpdate = async (update) => {
    await api.sendRequest("PATCH", `/v1/keys/${tenant.id}`, update);
    return (await tenant.get("/v1/usage")).body.total.runs;
  };
  expect(await getRunCountAfterUpdate({ scopes: ["usage"] })).toBe(1);
  expect(await getRunCountAfterUpdate({ all_usage: true })).toBe(2);
});

test("CSV escapes formulas in labels and formats small costs as decimals", async () => {
  const labels = ["=1+1", 'a,"b"\nc', "a;=1", "@home"];
  for (const [index, customer] of labels.entries()) {
    await api.turns.finishRun(await api.submitRun({ customer }), { nanos: 400 - index * 100 });
  }
  const { text, headers } = await api.get("/v1/usage?group_by=customer&format=csv");

  expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
  expect(text.split("\r\n")).toEqual([
    "customer,runs,succeeded,declined,failed,cancelled,input_tokens,cached_input_tokens,output_tokens,reasoning_tokens,cost_usd,unpriced_runs",
    "'=1+1,1,1,0,0,0,100,40,10,0,0.0000004,0",
    '"a,""b""\nc",1,1,0,0,0,100,40,10,0,0.0000003,0',
    '"a;=1",1,1,0,0,0,100,40,10,0,0.0000002,0',
    "'@home,1,1,0,0,0,100,40,10,0,0.0000001,0",
    "",
  ]);
  expect((await api.get("/v1/usage?group_by=customer", { accept: "text/csv" })).text).toBe(text);
});

test("CSV escapes control characters in labels", async () => {
  await api.turns.finishRun(await api.submitRun({ customer: "a\u001b[2J\u009b\r\u202eb" }));
  const { text } = await api.get("/v1/usage?group_by=customer&format=csv");
  expect(text.split("\r\n")[1].split(",")[0]).toBe(String.raw`a\u001b[2J\u009b\u000d\u202eb`);
});

test("budgets show what each key has spent today", async () => {
  const tenant = await api.issueKey({ name: "Acme", scopes: ["run", "usage"], daily_budget_usd: 2 });
  await api.issueKey({ name: "Idle", daily_budget_usd: 1 });
  await api.issueKey({ name: "Unlimited" });
  await api.turns.finishRun(await tenant.submitRun(), { nanos: 500_000_000 });
  const tenantBudget = { key: tenant.id, name: "Acme", daily_budget_usd: 2, spent_usd: 0.5 };

  expect((await tenant.get("/v1/usage/budgets")).body.data).toEqual([tenantBudget]);
  expect((await api.get("/v1/usage/budgets")).body.data).toMatchObject([{ name: "Idle", spent_usd: 0 }, tenantBudget]);
});
