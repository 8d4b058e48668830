import { callTool } from "@errand/testkit";
import { expectVisibleText, getButton, getLink, setUpSharedStack } from "./stack.ts";

const stack = setUpSharedStack();
const keys = {};
const params = { id: "shared" };
const getLinkTexts = (page, name) => page.getByRole("navigation", { name }).getByRole("link").allInnerTexts();
const getControlLabels = (page) =>
  page
    .getByRole("main")
    .locator("button, select")
    .evaluateAll((elements) => elements.map((element) => element.ariaLabel ?? element.textContent));

/** Opens `path` with `key`, and records any HTTP 403 response as a violation. */
async function openPageWithKey(key, path) {
  const page = await stack.openPage("/icon.svg", { key: null });
  page.on("response", (response) => response.status() === 403 && stack.violations.push(`403 for ${response.url()}`));
  await page.goto(`${stack.url}${path}#key=${key.key}`);
  return page;
}

beforeAll(async () => {
  for (const role of ["full", "edit", "interact"]) keys[role] = await stack.issueKey(`The ${role} member`, ["run"]);
  const members = Object.entries(keys).map(([role, { id }]) => ({ key: id, role }));
  await stack.admin.call("updateSettings", { body: { custom_servers: true } });
  await stack.admin.call("createAgent", { body: { ...params, name: "Shared", members } });
  await stack
    .createApiClient(keys.edit.key)
    .call("addConnection", { params, body: { url: stack.notes.url, name: "notes" } });
});

test.each([
  [["run"], ["New run", "Runs", "Agents"]],
  [["approve"], ["Runs", "Approvals", "Agents"]],
  [["usage"], ["Usage", "Agents"]],
  [["metrics"], ["Agents"]],
])("a key with the scopes %j gets the navigation links %j", async (scopes, pages) => {
  const page = await openPageWithKey(await stack.issueKey("Narrow", scopes), "/admin");
  await expectVisibleText(page, "It needs the scope admin");
  expect(await getLinkTexts(page, "Main")).toEqual(pages);
  for (const name of pages) {
    await getLink(page.getByRole("navigation", { name: "Main" }), name).click();
    await page.getByRole("heading", { name, level: 1 }).waitFor();
    await page.getByRole("status", { name: "Loading" }).first().waitFor({ state: "detached" });
  }
  expect(await getControlLabels(page)).toEqual([]);
});

test("an interact member has read-only access to the servers and its own runs", async () => {
  const getRunOptions = (role) => ({ agent: "shared", client: stack.createApiClient(keys[role].key) });
  await stack.run({ prompt: "Someone else's", ...getRunOptions("edit") });
  await stack.run({ prompt: "My own", ...getRunOptions("interact") }, callTool("notes__append", { text: "x" }));
  const page = await openPageWithKey(keys.interact, "/agents/shared");
  await page.getByRole("article").waitFor();
  expect(await getControlLabels(page)).toEqual([]);
  expect(await getLinkTexts(page, "sections")).toEqual(["Tools and access", "Activity", "Members", "Settings"]);
  await getLink(page, "Members").click();
  await expectVisibleText(page, "The edit member");
  expect(await getControlLabels(page)).toEqual([]);

  await getLink(page, "Activity").click();
  await expectVisibleText(page, "My own");
  expect(await page.content()).not.toContain("Someone else");
  await page.getByText("My own").click();
  await expectVisibleText(page, "Deciding needs the scope approve");
  expect(await getButton(page, "Approve").count()).toBe(0);
});

test("only the connection's owner can loosen its tool settings, and only a full member can edit members", async () => {
  for (const [role, ownsTools] of [
    ["edit", true],
    ["full", false],
  ]) {
    const page = await openPageWithKey(keys[role], "/agents/shared");
    await getButton(page, "Tools").click();
    await expectVisibleText(page, "4 read tools");
    const controls = await getControlLabels(page);
    expect(controls).toEqual(expect.arrayContaining(["Add connection", "Test", "Disconnect"]));
    expect(await page.getByLabel("Approval of append").isEnabled()).toBe(ownsTools);
    expect(await page.getByLabel("Approval of echo").isEnabled()).toBe(true);
    expect(controls.includes("Always allow this server")).toBe(ownsTools);
    await getLink(page, "Members").click();
    await expectVisibleText(page, "The interact member");
    expect((await getControlLabels(page)).includes("Add member")).toBe(role === "full");
    await getLink(page, "Settings").click();
    await expectVisibleText(page, "Save changes");
    expect((await getControlLabels(page)).includes("Delete")).toBe(role === "full");
  }
});

test("a config file's agent is read-only even for an admin", async () => {
  const page = await stack.openPage("/agents/default");
  await page.getByRole("article").waitFor();
  expect(await getControlLabels(page)).toEqual(["Tools", "Test"]);
});
