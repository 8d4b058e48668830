import { readFile } from "node:fs/promises";
import { replyWithError } from "@errand/testkit";
import { expectVisibleText, getButton, getFigure, setUpSharedStack } from "./stack.ts";

const stack = setUpSharedStack();
const createReplyWithCost = (cost) => ({
  content: "Done.",
  usage: { prompt_tokens: 1000, completion_tokens: 100, cost },
});
const readTableRows = async (page, name) => {
  const rows = page.getByRole("table", { name }).locator("tbody tr");
  await rows.first().waitFor();
  return (await rows.allInnerTexts()).map((row) => row.trim().split(/\s*[\t\n]\s*/));
};

beforeAll(async () => {
  const { key } = await stack.issueKey("Cron", ["run"], { daily_budget_usd: 0.2 });
  await stack.run({ prompt: "One", customer: "acme", client: stack.createApiClient(key) }, createReplyWithCost(0.05));
  await stack.run({ prompt: "Two", customer: "globex" }, createReplyWithCost(0.01));
  await stack.run({ prompt: "Three", customer: "globex" }, replyWithError(400));
});

test("the table and the charts match the billed usage", async () => {
  const page = await stack.openPage("/usage");
  await getButton(page, "Customer").click();
  expect(await readTableRows(page, "Usage by customer")).toEqual([
    ["acme", "1", "1", "0", "0", "0", "1,000", "100", "$0.05"],
    ["globex", "2", "1", "0", "1", "0", "1,000", "100", "$0.01"],
  ]);
  const cost = getFigure(page, "Cost");
  const [acme, globex] = await cost
    .locator("rect.info")
    .evaluateAll((bars) => bars.map((bar) => bar.height.baseVal.value));
  expect(acme / globex).toBeCloseTo(5);
  await expectVisibleText(cost.getByRole("list"), "$0.06");
  await cost.locator("rect.hover-target").last().hover();
  await expectVisibleText(cost.getByRole("list"), "$0.01");
});

test("keys are labelled by name, and a budget shows the percentage used", async () => {
  const page = await stack.openPage("/usage?group_by=key");
  await expectVisibleText(page.getByRole("table", { name: "Usage by key" }), "Cron");
  expect(await readTableRows(page, "Daily budgets")).toEqual([["Cron", "25%", "$0.05", "$0.20"]]);
});

test("the CSV download uses the current grouping and filters", async () => {
  const page = await stack.openPage("/usage?group_by=model&customer=acme");
  const [download] = await Promise.all([page.waitForEvent("download"), getButton(page, "Download CSV").click()]);
  expect(download.suggestedFilename()).toBe("errand-usage-by-model.csv");
  const csv = await readFile(await download.path(), "utf8");
  expect(csv).toContain(await stack.admin.usageCsv({ group_by: "model", customer: "acme" }));
});
