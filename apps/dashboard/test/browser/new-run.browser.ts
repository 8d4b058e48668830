import { ADMIN_KEY, callTool } from "@errand/testkit";
import { expectVisibleText, getButton, getField, readClipboard, setUpSharedStack } from "./stack.ts";

const stack = setUpSharedStack();
const getDisplayedRun = (page) => stack.admin.get(page.url().split("/").at(-1));

test("a dry run records its write and sends nothing", async () => {
  stack.scriptReplies("Add a note", callTool("notes__append", { text: "draft" }), "Pretended.");
  const page = await stack.openPage("/new");
  await getField(page, "Prompt").fill("Add a note");
  await getField(page, "Dry run").check();
  await getButton(page, "Start dry run").click();
  await expectVisibleText(page, "Pretended.");
  await expectVisibleText(page.getByRole("region", { name: "Writes" }), "Skipped");
  expect(stack.notes.calls).toEqual([]);
});

test("the curl command contains the form's request and no API key", async () => {
  const page = await stack.openPage("/new");
  await getField(page, "Prompt").fill("It's $(date)\nand `more`");
  await getField(page, "notes").uncheck();
  await page.getByText("More options").click();
  await getField(page, "Customer").fill("acme");
  await getButton(page, "Copy as curl").click();
  const command = await readClipboard(page);
  expect(command).not.toContain(ADMIN_KEY);

  await page.keyboard.press("Control+Enter");
  await page.waitForURL("**/runs/run_*");
  const { request } = await getDisplayedRun(page);
  expect(request).toMatchObject({ prompt: "It's $(date)\nand `more`", servers: [], customer: "acme" });
  expect(request).toMatchObject(JSON.parse(/--data-raw '([^']*)'$/.exec(command)[1]));
});

test("a validation error names the field and preserves the form's values", async () => {
  const page = await stack.openPage("/new");
  await getField(page, "Prompt").fill("Spend a lot");
  await page.getByText("More options").click();
  await getField(page, "Cost limit in USD").fill("99");
  await getButton(page, "Start run").click();
  expect(await page.getByRole("alert").innerText()).toContain("limits.max_cost_usd");
  expect(await getField(page, "Prompt").inputValue()).toBe("Spend a lot");
});

test("resubmitting after a lost response creates no second run", async () => {
  const page = await stack.openPage("/new");
  await page.route("**/v1/runs", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await getField(page, "Prompt").fill("Only once");
  await getButton(page, "Start run").click();
  await expectVisibleText(page, `Cannot connect to the Errand API at ${stack.url}`);
  await getButton(page, "Start run").click();
  await page.waitForURL("**/runs/run_*");
  const { data } = await stack.admin.call("listRuns");
  expect(data.filter(({ request }) => request.prompt === "Only once")).toHaveLength(1);
});
