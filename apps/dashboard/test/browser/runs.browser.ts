import { replyWithError, waitUntil } from "@errand/testkit";
import { expectVisibleText, getField, getLink, setUpSharedStack } from "./stack.ts";

const stack = setUpSharedStack();
const getRunRows = (page) => page.getByRole("list", { name: "Runs" }).getByRole("link");

test("a run appears and changes status without a reload", async () => {
  const page = await stack.openPage("/runs");
  await expectVisibleText(page, "No runs yet");
  let resolveReply;
  const pendingReply = new Promise((resolve) => (resolveReply = resolve));
  stack.scriptReplies("Think slowly", () => pendingReply);
  await stack.admin.submit({ prompt: "Think slowly" });
  await expectVisibleText(getRunRows(page), "Running");
  await expectVisibleText(page.getByRole("region", { name: "Queue" }), "1of 200");
  resolveReply("Done.");
  await expectVisibleText(getRunRows(page), "Succeeded");
  expect(await getRunRows(page).count()).toBe(1);
});

test("filters apply to the list and persist in the URL", async () => {
  await stack.run({ prompt: "Fails for acme", customer: "acme & co" }, replyWithError(400));
  await stack.run({ prompt: "Fails for globex", customer: "globex" }, replyWithError(400));
  const page = await stack.openPage("/runs");
  await getField(page, "Status").selectOption("failed");
  await getField(page, "Customer").fill("acme & co");
  await page.keyboard.press("Enter");
  await page.waitForURL("**/runs?status=failed&customer=acme+%26+co");
  await page.reload();
  await expectVisibleText(page, "Fails for acme");
  expect(await getRunRows(page).count()).toBe(1);

  await getField(page, "To (UTC)").fill("2020-01-01");
  await expectVisibleText(page, "No runs match");
  await getLink(page, "Clear filters").click();
  await expectVisibleText(page, "Fails for globex");
});

test("keyboard shortcuts navigate the list, switch pages and open a run by id", async () => {
  const olderRun = await stack.run("Older");
  const newerRun = await stack.run("Newer");
  const page = await stack.openPage("/runs");
  await expectVisibleText(page, "Newer");
  for (const key of ["j", "j", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(`**/runs/${olderRun.id}`);
  await page.keyboard.type("gn");
  expect(await getField(page, "Prompt").inputValue()).toBe("");
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox", { name: "run id" }).fill(newerRun.id);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Newer" }).waitFor();
});

test("a long list fetches pages on scroll and renders only the visible rows", async () => {
  const submitRun = (index) => stack.admin.submit({ prompt: `Bulk ${index}.`, servers: [], customer: "bulk" });
  for (let index = 0; index < 400; index++) await submitRun(index);
  const page = await stack.openPage("/runs?customer=bulk");
  await expectVisibleText(page, "Bulk 399.");
  await waitUntil(
    async () => {
      await page.keyboard.press("End");
      return page.getByText("Bulk 0.").isVisible();
    },
    { timeoutMs: 30_000 },
  );
  expect(await getRunRows(page).count()).toBeLessThan(45);

  const pollRequest = await page.waitForRequest(/\/v1\/runs\?.*customer=bulk.*limit=50.*cursor=/);
  expect((await (await pollRequest.response()).json()).data.at(-1).request.prompt).toBe("Bulk 0.");
});

test("navigating back to the list restores its filters, scroll position and focused row", async () => {
  for (let index = 0; index < 60; index++)
    await stack.admin.submit({ prompt: `Kept ${index}.`, servers: [], customer: "kept" });
  const page = await stack.openPage("/runs?customer=kept");
  await expectVisibleText(page, "Kept 59.");
  await page.evaluate("scrollTo(0, 900)");
  const row = getRunRows(page).filter({ hasText: "Kept 30." });
  const initialBounds = await row.boundingBox();

  const clickBreadcrumb = () => getLink(page.getByRole("main"), "Runs").click();
  for (const goBack of [() => page.goBack(), clickBreadcrumb]) {
    await row.click();
    await page.getByRole("heading", { name: "Kept 30." }).waitFor();
    await goBack();
    await row.and(page.locator(":focus")).waitFor();
    expect([page.url(), await row.boundingBox()]).toEqual([`${stack.url}/runs?customer=kept`, initialBounds]);
  }
});

test("a network outage shows an error above the cached rows until the connection recovers", async () => {
  await stack.run("Before the outage");
  const page = await stack.openPage("/runs");
  await expectVisibleText(page, "Before the outage");
  await page.context().setOffline(true);
  await expectVisibleText(page, `Cannot connect to the Errand API at ${stack.url}`);
  expect(await page.getByText("Before the outage").isVisible()).toBe(true);
  await page.context().setOffline(false);
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("a paused gateway is shown with its reason", async () => {
  stack.scriptReplies("Needs credit", replyWithError(402, { message: "Insufficient credits" }));
  await stack.admin.submit({ prompt: "Needs credit" });
  const page = await stack.openPage("/runs");
  await expectVisibleText(page, "Model calls are paused");
  expect(await page.getByRole("region", { name: "Queue" }).innerText()).toContain("Insufficient credits");
});
