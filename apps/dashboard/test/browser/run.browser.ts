import { callTool, neverReply, replyWithError, startReceiver, waitUntil } from "@errand/testkit";
import {
  expectVisibleText,
  getButton,
  getFigure,
  readClipboard,
  setUpSharedStack,
  startStack,
  submitDialog,
} from "./stack.ts";

const stack = setUpSharedStack();
const getRegion = (page, name) => page.getByRole("region", { name });

test("the timeline shows retries, repairs, arguments, results, cost and the prompt as sent", async () => {
  const initialReplies = [replyWithError(503, { message: "Overloaded" })];
  const { id } = await stack.run(
    { prompt: "Look it up", system: "Answer in French." },
    () => initialReplies.pop() ?? callTool("notes__echo", '{"text": "bonjour", "repeat": 2,}'),
    callTool("no_such_tool", { query: "anything" }),
    { content: "Voilà.", usage: { prompt_tokens: 1200, completion_tokens: 34, cost: 0.00042 } },
  );
  const page = await stack.openPage(`/runs/${id}`);
  const timeline = getRegion(page, "Timeline");
  await expectVisibleText(timeline, "1.2K in · 34 out · $0.00042");
  expect(await timeline.innerText()).toMatch(/Overloaded.*Retry.*notes\.echo\s+Repaired.*Voilà/s);

  await timeline.getByText("notes.echo").click();
  expect(await getFigure(page, "Arguments").innerText()).toContain('"repeat": 2');
  expect(await getFigure(page, "Result").innerText()).toContain("bonjourbonjour");
  await expectVisibleText(timeline, '"repeat": 2,}');
  await timeline.getByText("no_such_tool", { exact: true }).click();
  await expectVisibleText(timeline, '"query": "anything"');

  await page.getByText("Prompt as sent").click();
  await getButton(page, "Copy system message").click();
  expect(await readClipboard(page)).toBe(stack.gateway.requests.at(-1).messages[0].content);
});

test("a write with an unknown outcome is highlighted, and retrying its run shows a warning", async () => {
  const waitingRun = await stack.run(
    "Write once",
    callTool("notes__append", { text: "maybe", fault: "drop" }),
    "Unsure.",
  );
  await stack.admin.approve(waitingRun.id, waitingRun.approvals[0].id);
  const page = await stack.openPage("/runs");
  await page.getByText("Unknown write").click();
  await expectVisibleText(page, "may or may not have taken effect");
  expect(await getRegion(page, "Writes").innerText()).toMatch(/Outcome unknown.*"text": "maybe"/s);

  await getButton(page, "Retry").click();
  await expectVisibleText(page, "This run called notes.append");
  await submitDialog(page, "Retry anyway");
  await expectVisibleText(page, "Retry of");
  expect(await stack.admin.get(page.url().split("/").at(-1))).toMatchObject({ retry_of: waitingRun.id });
});

test("a running run can be cancelled", async () => {
  stack.scriptReplies("Never ends", neverReply());
  const { id } = await stack.admin.submit({ prompt: "Never ends" });
  const page = await stack.openPage(`/runs/${id}`);
  await getButton(page, "Cancel").click();
  await submitDialog(page, "Cancel run");
  await getButton(page, "Retry").waitFor();
  expect((await stack.admin.get(id)).status).toBe("cancelled");
});

test("webhook attempts are listed, and a webhook can be redelivered", async () => {
  const receiver = await startReceiver();
  try {
    const { id } = await stack.run({ prompt: "Tell me", webhook: { url: receiver.url } });
    const page = await stack.openPage(`/runs/${id}`);
    await getButton(page, "Redeliver").click();
    await page.getByRole("cell", { name: "204", exact: true }).nth(1).waitFor();
    expect(receiver.deliveries).toHaveLength(2);
  } finally {
    await receiver.close();
  }
});

test("a 1 MB result is virtualized, scrolls to its end and is copied in full", async () => {
  const line = `${"x".repeat(49)}\n`;
  const { id } = await stack.run("Read a lot", callTool("notes__echo", { text: line, repeat: 20_000 }), "Read.");
  const page = await stack.openPage(`/runs/${id}`);
  await page.getByText("notes.echo").click();
  const result = getFigure(page, "Result");
  await expectVisibleText(result, "1,000,000 characters");
  await result.locator(".text-body").focus();
  await waitUntil(
    async () => {
      await page.keyboard.press("End");
      return result.locator('[data-index="499"]').isVisible();
    },
    { timeoutMs: 20_000 },
  );
  expect((await result.textContent()).length).toBeLessThan(20_000);
  await getButton(page, "Copy result").click();
  expect((await readClipboard(page)) === line.repeat(20_000)).toBe(true);
});

test("a run whose journal has expired still shows its output and its writes", async () => {
  const shortRetentionStack = await startStack({ retention: { journals_days: 1 / 86_400 } });
  try {
    const { id } = await shortRetentionStack.run(
      { prompt: "Old", dry_run: true },
      callTool("notes__append", { text: "x" }),
      "Kept.",
    );
    await waitUntil(() =>
      shortRetentionStack.admin.call("listEvents", { params: { id } }).then(
        () => false,
        ({ status }) => status === 410,
      ),
    );
    const page = await shortRetentionStack.openPage(`/runs/${id}`);
    await expectVisibleText(page, "journal has expired");
    await expectVisibleText(getFigure(page, "Output"), "Kept.");
    await expectVisibleText(getRegion(page, "Writes"), "notes.append");
  } finally {
    await shortRetentionStack.stop();
  }
});

test("a queued run shows a warning when no worker is running", async () => {
  const apiOnlyStack = await startStack({}, "api");
  try {
    const { id } = await apiOnlyStack.admin.submit({ prompt: "Anyone there?" });
    const page = await apiOnlyStack.openPage(`/runs/${id}`);
    await expectVisibleText(page, "No worker is running");
    expect(await page.getByRole("main").innerText()).toContain("errand worker");
  } finally {
    await apiOnlyStack.stop();
  }
});

test("polling on a run's page uses at most half of the key's rate limit", async () => {
  const { key } = await stack.issueKey("Limited", ["run", "approve"], { requests_per_minute: 60 });
  stack.scriptReplies("Takes its time", neverReply());
  const { id } = await stack.createApiClient(key).submit({ prompt: "Takes its time" });
  const page = await stack.openPage("/agents", { key });
  await page.clock.install();
  await page.goto(`${stack.url}/runs/${id}`);
  await expectVisibleText(getRegion(page, "Timeline"), "Model");
  const requestUrls = [];
  page.on("request", (request) => requestUrls.push(request.url()));
  for (let second = 0; second < 60; second++) await page.clock.runFor(1000);
  expect(requestUrls.filter((url) => url.endsWith(id)).length).toBeGreaterThan(2);
  expect(requestUrls.length).toBeLessThanOrEqual(30);
});

test("an unknown run id shows a not-found message", async () => {
  const page = await stack.openPage("/runs/run_missing");
  await expectVisibleText(page, "There is no such run");
  expect(await getButton(page, "Retry").count()).toBe(0);
});
