import { callTool, startErrand } from "@errand/testkit";
import { expectVisibleText, getButton, getFigure, getLink, setUpSharedStack } from "./stack.ts";

const stack = setUpSharedStack({}, "api", { kind: "stateful" });
let worker;

async function replaceWorker(servers = { notes: { url: stack.notes.url } }) {
  await worker?.stop();
  const config = { model: stack.gateway.config, network: { allow: ["127.0.0.1"] }, servers };
  worker = await startErrand({ command: "worker", env: { REDIS_URL: stack.redis.url }, config });
}

beforeEach(() => replaceWorker());
afterEach(() => worker.stop());

test("a failed run shows its error, labels the model's claim, and links to its retry", async () => {
  const { id, approvals } = await stack.run(
    "Lose it",
    callTool("notes__append", { text: "x", fault: "drop" }),
    "Saved.",
  );
  await stack.admin.approve(id, approvals[0]);
  await stack.admin.wait(id);
  const retry = await stack.admin.retry(id, { force: true });

  const page = await stack.openPage(`/runs/${id}`);
  await expectVisibleText(page, "Write outcome unknown");
  await expectVisibleText(getFigure(page, "What the model wrote (the run failed)"), "Saved.");
  await getLink(page, retry.id).click();
  await page.getByRole("heading", { name: retry.id, level: 1 }).waitFor();
});

test("an open approval card shows its expiry and a later session reset, which its decision acknowledges", async () => {
  const { id, approvals } = await stack.run(
    "Keep it",
    callTool("notes__notes", {}),
    callTool("notes__append", { text: "kept" }),
    "All done.",
  );
  const page = await stack.openPage(`/runs/${id}`);
  await getButton(page, "Approve").waitFor();
  expect(await page.getByRole("article").getByText("Expires").getAttribute("datetime")).toBe(approvals[0].expires_at);

  await replaceWorker();
  await expectVisibleText(page, "The session was reset");
  const pendingRequest = page.waitForRequest((request) => request.method() === "POST");
  await getButton(page, "Approve in a new session").click();
  expect((await pendingRequest).postDataJSON()).toEqual({ decision: "approve", session_reset: true });
  await expectVisibleText(getFigure(page, "Output"), "All done.");
  await expectVisibleText(page, "The session with notes ended");
});

test("the queue summary shows a config mismatch", async () => {
  await replaceWorker({});
  await expectVisibleText(await stack.openPage("/runs"), "Workers have a different config");
});
