import {
  expectVisibleText,
  getButton,
  getField,
  getLink,
  readClipboard,
  setUpSharedStack,
  submitDialog,
} from "./stack.ts";

const stack = setUpSharedStack();
const getIdentity = (key) => stack.createApiClient(key).call("getMe");

async function copyIssuedKey(page) {
  await getButton(page, "Copy API key").click();
  const key = await readClipboard(page);
  await submitDialog(page, "Done");
  return key;
}

test("a key is issued, shown once, updated, rotated and revoked, and each action is in the audit log", async () => {
  const page = await stack.openPage("/admin");
  await getButton(page, "Issue key").click();
  await getField(page, "Name").fill("Billing");
  await getField(page, "usage").check();
  await getField(page, "Show it every key's usage").check();
  await getField(page, "USD a day").fill("2.5");
  await submitDialog(page, "Issue");
  const originalKey = await copyIssuedKey(page);
  expect(await page.content()).not.toContain(originalKey);
  expect(await getIdentity(originalKey)).toMatchObject({
    scopes: ["run", "usage"],
    agents: ["default"],
    daily_budget_usd: 2.5,
  });

  await getButton(page, "Edit").click();
  await getField(page, "USD a day").fill("");
  await submitDialog(page, "Save");
  await getButton(page, "Rotate").click();
  await submitDialog(page, "Rotate key");
  const rotatedKey = await copyIssuedKey(page);
  await expect(getIdentity(originalKey)).rejects.toMatchObject({ status: 401 });
  expect(await getIdentity(rotatedKey)).toMatchObject({
    scopes: ["run", "usage"],
    all_usage: true,
    daily_budget_usd: null,
  });

  await getButton(page, "Revoke").click();
  await getField(page, "Let its open runs finish and send their webhooks").check();
  await submitDialog(page, "Revoke key");
  expect((await stack.admin.call("listAudit")).data[0].detail).toEqual({ keep_runs: true });
  await expect(getIdentity(rotatedKey)).rejects.toMatchObject({ status: 401 });
  await getLink(page, "Audit log").click();
  await expectVisibleText(page, "issued the key");
  expect(await page.getByRole("main").innerText()).toMatch(/revoked the key Billing.*rotated.*changed.*issued/s);
});

test("an admin who rotates its own key sees the new one and stays signed in", async () => {
  const { id, key } = await stack.issueKey("Second admin", ["admin"]);
  const page = await stack.openPage("/admin", { key });
  await getButton(page, "Rotate").click();
  await submitDialog(page, "Rotate key");
  expect(await getIdentity(await copyIssuedKey(page))).toMatchObject({ id });
  await getLink(page, "Audit log").click();
  await expectVisibleText(page, "rotated the key Second admin");
});

test("restricting the policy blocks a connection and disables unapproved presets", async () => {
  await stack.admin.call("updateSettings", { body: { custom_servers: true } });
  await stack.admin.call("createAgent", { body: { id: "bound", name: "Bound" } });
  await stack.admin.call("addConnection", { params: { id: "bound" }, body: { url: stack.notes.url } });
  const page = await stack.openPage("/admin/policy");
  await getField(page, "Allow custom servers").uncheck();
  await getField(page, "Approved only").check();
  await getField(page, "Ramp").check();
  await getButton(page, "Save policy").click();
  await expectVisibleText(page, "Saved");

  await page.goto(`${stack.url}/agents/bound`);
  await expectVisibleText(page, "Blocked by policy");
  await getButton(page, "Add connection").click();
  await expectVisibleText(page, "An admin can turn these on");
  await expectVisibleText(page, "Ramp");
  expect(await page.locator(".tile:enabled strong").allInnerTexts()).toEqual(["Ramp"]);
});
