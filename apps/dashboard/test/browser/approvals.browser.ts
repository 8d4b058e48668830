import { callTool, callTools, waitUntil } from "@errand/testkit";
import { expectVisibleText, getButton, getField, setUpSharedStack, submitDialog } from "./stack.ts";

const stack = setUpSharedStack();
const submitWriteRun = (text, overrides = {}) =>
  stack.run({ prompt: `Note ${text}`, ...overrides }, callTool("notes__append", { text }), "Done.");
const getApprovalCard = (page, text) => page.getByRole("article").filter({ hasText: `"${text}"` });
const getSentTexts = () => stack.notes.calls.map((call) => call.arguments.text);
beforeEach(() => stack.notes.calls.splice(0));

test("approving sends the displayed call, and denying passes the reason to the model", async () => {
  const approved = await submitWriteRun("yes");
  const denied = await submitWriteRun("no");
  const page = await stack.openPage("/approvals");
  await getButton(getApprovalCard(page, "yes"), "Approve").click();
  await expectVisibleText(getApprovalCard(page, "yes"), "Approved");
  await getButton(getApprovalCard(page, "no"), "Deny").click();
  await getField(page, "Reason").fill("Wrong customer");
  await submitDialog(page, "Deny call");

  await Promise.all([stack.admin.wait(approved.id), stack.admin.wait(denied.id)]);
  expect(getSentTexts()).toEqual(["yes"]);
  expect(stack.gateway.requests.at(-1).results[0]).toContain("Wrong customer");
  expect(await getButton(page, "Always allow").count()).toBe(0);
  await getButton(page, "Clear decided").click();
  await expectVisibleText(page, "Nothing is waiting");
});

test("an approval card keeps its position when another is added or resolved externally", async () => {
  const first = await submitWriteRun("first");
  const second = await submitWriteRun("second");
  const page = await stack.openPage("/approvals");
  const getButtonBounds = () => getButton(getApprovalCard(page, "second"), "Approve").boundingBox();
  const initialBounds = await getButtonBounds();
  const third = await submitWriteRun("third");
  await stack.admin.cancel(first.id);
  await expectVisibleText(getApprovalCard(page, "first"), "No longer waiting");
  await getApprovalCard(page, "third").waitFor();
  expect(await getButtonBounds()).toEqual(initialBounds);
  await Promise.all([second, third].map(({ id }) => stack.admin.cancel(id)));
});

test("on a run's page, a double click decides one call of several", async () => {
  const writes = callTools(["notes__append", { text: "one" }], ["notes__append", { text: "two" }]);
  const { id } = await stack.run("Two notes", writes, "Both done.");
  const page = await stack.openPage(`/runs/${id}`);
  await getButton(getApprovalCard(page, "one"), "Approve").dblclick({ delay: 100 });
  await expectVisibleText(getApprovalCard(page, "one"), "Approved");
  expect((await stack.admin.get(id)).approvals).toMatchObject([{ arguments: { text: "two" } }]);
  await getButton(getApprovalCard(page, "two"), "Approve").click();
  await expectVisibleText(page, "Both done.");
  expect(getSentTexts()).toEqual(["one", "two"]);
});

test("the connection's owner can always allow a tool", async () => {
  await stack.admin.call("updateSettings", { body: { custom_servers: true } });
  await stack.admin.call("createAgent", { body: { id: "scribe", name: "Scribe" } });
  await stack.admin.call("addConnection", { params: { id: "scribe" }, body: { url: stack.notes.url, name: "notes" } });
  await submitWriteRun("asked", { agent: "scribe" });
  const page = await stack.openPage("/approvals");
  await getButton(page, "Always allow").click();
  await submitDialog(page, "Allow and approve");
  await waitUntil(() => getSentTexts().length === 1, { timeoutMs: 20_000 });
  expect((await submitWriteRun("unasked", { agent: "scribe" })).status).toBe("succeeded");
  expect(getSentTexts()).toEqual(["asked", "unasked"]);
});
