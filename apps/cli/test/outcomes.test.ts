import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  callTool,
  replyByStep,
  runErrand,
  startErrand,
  startGateway,
  startMcpServer,
  startReceiver,
  useCleanup,
  waitUntil,
} from "@errand/testkit";

const { registerCleanup } = useCleanup(afterAll);
const CLAIM = "Everything is saved.";
const ERROR_RESULT = { isError: true, content: [{ type: "text", text: "Invalid field." }] };
let gateway;
let receiver;
let client;
let url;

beforeAll(async () => {
  gateway = registerCleanup(await startGateway());
  receiver = registerCleanup(await startReceiver());
  const tools = [
    { name: "save" },
    { name: "reject", run: () => ERROR_RESULT },
    { name: "remove" },
    { name: "search", annotations: { readOnlyHint: true }, run: () => ERROR_RESULT },
  ];
  const crm = {
    url: registerCleanup(await startMcpServer({ tools })).url,
    approval: "auto",
    tools: { remove: { approval: "ask" } },
  };
  const config = { model: gateway.config, servers: { crm }, network: { allow: ["127.0.0.1"] } };
  ({ url } = registerCleanup(await startErrand({ command: "serve", config })));
  client = createClient({ url, apiKey: ADMIN_KEY });
});

const runCommand = (...command) => runErrand({ command, env: { ERRAND_URL: url } });
const waitForWebhook = async (id, type) =>
  (await waitUntil(() => receiver.deliveries.find(({ message }) => message.data.id === id && message.type === type)))
    .message;
const readUsage = async (customer) => (await client.usage({ group_by: "customer", customer })).data[0];

function postRun(request) {
  const body = JSON.stringify({ prompt: "Save it.", webhook: { url: receiver.url }, ...request });
  return fetch(`${url}/run`, { method: "POST", headers: { "x-api-key": ADMIN_KEY }, body });
}

test.each([
  ["write_failed", callTool("crm__reject", {})],
  ["write_outcome_unknown", callTool("crm__save", { fault: "drop" })],
])("%s is a failure in POST /run, the webhook, the CLI and usage, whatever the model claims", async (code, write) => {
  gateway.reply = replyByStep(write, CLAIM);
  const expectedRun = { status: "failed", error: { code }, output: CLAIM };
  const response = await postRun({ customer: code });
  const run = await response.json();
  expect([response.status, run]).toMatchObject([422, expectedRun]);
  expect((await waitForWebhook(run.id, "run.failed")).data).toMatchObject(expectedRun);

  const { stderr, ...result } = await runCommand("run", "Save it.", "--quiet", "--customer", code);
  expect(result).toEqual({ code: 1, stdout: "" });
  expect(stderr).toContain(`The run failed. The model wrote:\n    | ${CLAIM}\n`);
  expect(stderr).toContain(`error ${code}: crm.`);
  expect(await readUsage(code)).toMatchObject({ runs: 2, failed: 2, succeeded: 0 });
});

test("a denied write declines the run in POST /run, the webhook, the CLI and usage", async () => {
  gateway.reply = replyByStep(callTool("crm__remove", {}), CLAIM);
  const pendingResponse = postRun({ customer: "denied", on_approval: "wait" });
  const pendingCommand = runCommand("run", "Remove it.", "--on-approval", "wait", "--customer", "denied");
  const waitingRuns = await waitUntil(async () => {
    const runs = await Array.fromAsync(client.runs({ status: "waiting" }));
    return runs.length === 2 && runs;
  });
  expect((await runCommand("approve")).stdout).toContain(`Expires at ${waitingRuns[0].approvals[0].expires_at}`);
  for (const { id, approvals } of waitingRuns) await client.deny(id, approvals[0]);

  const response = await pendingResponse;
  const run = await response.json();
  expect([response.status, run]).toMatchObject([422, { status: "declined", output: CLAIM }]);
  expect((await waitForWebhook(run.id, "run.declined")).data.output).toBe(CLAIM);
  expect(await pendingCommand).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(`    | ${CLAIM}\n`) });
  expect(await readUsage("denied")).toMatchObject({ runs: 2, declined: 2, succeeded: 0 });
});

test("a run whose only call is a failed read succeeds with the warning tool_errors", async () => {
  gateway.reply = replyByStep(callTool("crm__search", {}), CLAIM);
  const response = await postRun({});
  expect([response.status, (await response.json()).warnings]).toMatchObject([200, [{ code: "tool_errors" }]]);
  expect(await runCommand("run", "Find it.", "--quiet")).toEqual({
    code: 0,
    stdout: `${CLAIM}\n`,
    stderr: expect.stringContaining("warning tool_errors"),
  });
});

test("runs show names a run's retry", async () => {
  gateway.reply = () => "Done.";
  const { id } = await client.run({ prompt: "Go." });
  const retry = await client.retry(id);
  expect((await runCommand("runs", "show", id)).stdout).toContain(`retried by ${retry.id}`);
});
