import { callTool, callTools, neverReply, replyWithError, replyWithText, waitUntil } from "@errand/testkit";

/** Creates sample data for every page. */
export async function addSampleData(stack, webhookUrl) {
  const { admin, run, issueKey, createApiClient, notes, oauth } = stack;
  const cronKey = await issueKey("Nightly cron", ["run"], { daily_budget_usd: 0.5, max_concurrent: 10 });
  const supportKey = await issueKey("Support desk", ["run", "approve", "usage"], { requests_per_minute: 600 });
  await admin.call("updateSettings", { body: { custom_servers: true } });
  const members = [{ key: supportKey.id, role: "interact" }];
  await admin.call("createAgent", {
    body: { id: "triage", name: "Ticket triage", instructions: "Be brief.", members },
  });
  const params = { id: "triage" };
  await admin.call("addConnection", { params, body: { url: notes.url, name: "notes", display_name: "Team notes" } });
  await admin.call("testConnection", { params: { ...params, name: "notes" } });
  await admin.call("addConnection", {
    params,
    body: { url: oauth.url, display_name: "Helpdesk", auth: { type: "oauth" } },
  });

  const readReply = callTool("notes__echo", { text: '{"open":12,"oldest":"2 days","tags":["billing","login"]}' });
  const cronOptions = { client: createApiClient(cronKey.key), customer: "acme" };
  await run({ prompt: "Count the open tickets", ...cronOptions }, readReply, "There are 12 open tickets.");
  await run(
    { prompt: "Book a room for Friday", ...cronOptions },
    callTool("decline", { reason: "No tool books rooms." }),
  );
  await run(
    { prompt: "Translate the release notes", customer: "globex" },
    replyWithError(400, { message: "Bad request" }),
  );
  const writeReply = callTool("notes__append", { text: "Refund approved for order 4417", delay_ms: 30 });
  await run(
    { prompt: "Draft the refund note", dry_run: true, client: createApiClient(supportKey.key), agent: "triage" },
    writeReply,
    "Drafted.",
  );

  const prompt = "Summarise this week's tickets and add the summary to the team notes";
  const initialReplies = [replyWithError(503, { message: "Overloaded", retryAfterS: 0 })];
  const approvalRun = await run(
    { prompt, webhook: { url: webhookUrl } },
    () =>
      initialReplies.pop() ??
      callTools(["notes__echo", '{"text": "12 open, 31 closed", "delay_ms": 60,}'], ["notes__notes"]),
    callTool("notes__append", { text: "Week 1: 12 open, 31 closed.", fault: "drop" }),
    replyWithText("12 tickets are open and 31 were closed. I could not confirm that the note was saved."),
  );
  await admin.approve(approvalRun.id, approvalRun.approvals[0].id);
  const endedRun = await admin.wait(approvalRun.id);
  await waitUntil(async () => (await admin.get(endedRun.id)).webhook.status === "delivered", { timeoutMs: 20_000 });

  const waitingRun = await run(
    { prompt: "Record the refund for order 4417", agent: "triage" },
    writeReply,
    "Recorded.",
  );
  stack.scriptReplies("Reconcile December's invoices", neverReply());
  await admin.submit({ prompt: "Reconcile December's invoices" });
  return { endedRun, waitingRun };
}

const createClickAction = (name) => (page) => page.getByRole("button", { name, exact: true }).first().click();

/** Lists each page and dialog as `[name, path, expectedText, openView?]`. */
export const listViews = ({ endedRun, waitingRun }) => [
  ["runs", "/runs", "Count the open tickets"],
  ["no-runs", "/runs?status=cancelled", "No runs match"],
  ["run", `/runs/${endedRun.id}`, "As the model wrote it", (page) => page.getByText("Repaired").first().click()],
  ["waiting-run", `/runs/${waitingRun.id}`, "Needs approval"],
  ["approvals", "/approvals", "Always allow"],
  ["deny", "/approvals", "Deny this call", createClickAction("Deny")],
  ["new-run", "/new", "Copy as curl"],
  ["usage", "/usage", "By day"],
  ["usage-by-key", "/usage?group_by=key", "By key"],
  ["agents", "/agents", "Ticket triage"],
  ["tools", "/agents/triage", "4 read tools", createClickAction("Tools")],
  ["gallery", "/agents/triage", "Atlassian", createClickAction("Add connection")],
  ["credentials", "/agents/triage", "old credentials", createClickAction("New credentials")],
  ["activity", "/agents/triage/activity", "Draft the refund note"],
  ["members", "/agents/triage/members", "Support desk"],
  ["settings", "/agents/triage/settings", "Delete this agent"],
  ["keys", "/admin/keys", "Nightly cron"],
  ["issue-key", "/admin/keys", "Create agents", createClickAction("Issue key")],
  ["policy", "/admin/policy", "Approved URLs"],
  ["audit", "/admin/audit", "created the agent"],
  ["go-to", "/runs", "g r", createClickAction("Go to")],
  ["sign-in", "/runs", "Sign in to Errand", createClickAction("Sign out")],
];
