import { ADMIN_KEY } from "@errand/testkit";
import { expectVisibleText, getButton, getField, setUpSharedStack } from "./stack.ts";

const stack = setUpSharedStack();
const readBrowserStorage = (page) => page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])");

test("an invalid key is rejected, a valid key opens the requested page, and signing out clears it", async () => {
  const page = await stack.openPage("/usage", { key: null });
  await getField(page, "API key").fill("not-a-key");
  await page.keyboard.press("Enter");
  await expectVisibleText(page, "The API key is invalid or revoked");

  await getField(page, "API key").fill(` ${ADMIN_KEY} `);
  await page.keyboard.press("Enter");
  await expectVisibleText(page, "No usage in this period");
  expect(await page.evaluate("JSON.stringify({ ...localStorage })")).not.toContain(ADMIN_KEY);
  await page.reload();
  await getButton(page, "Sign out").click();
  await expectVisibleText(page, "Sign in to Errand");
  expect(await readBrowserStorage(page)).not.toContain(ADMIN_KEY);
});

test("a key in local storage works in a new tab", async () => {
  const page = await stack.openPage("/", { key: null });
  await getField(page, "API key").fill(ADMIN_KEY);
  await getField(page, "Stay signed in on this device").check();
  await getButton(page, "Sign in").click();
  await expectVisibleText(page, "No runs yet");
  const tab = await page.context().newPage();
  await tab.goto(stack.url);
  await expectVisibleText(tab, "No runs yet");
  expect(await tab.title()).toBe("Runs · Errand");
});

test("a #key link signs in, is removed from the URL, and needs confirmation to replace a session", async () => {
  const page = await stack.openPage("/");
  await expectVisibleText(page, "No runs yet");
  expect(page.url()).toBe(`${stack.url}/runs`);

  await stack.run("Only the admin may see this");
  await expectVisibleText(page, "Only the admin may see this");
  const { key } = await stack.issueKey("Guest", ["run"]);
  await page.goto(`${stack.url}/runs#key=${key}`);
  await getButton(page, "Switch key").click();
  await getButton(page, "Guest").waitFor();
  expect(await page.content()).not.toContain("Only the admin may see this");
  expect(page.url()).toBe(`${stack.url}/runs`);
});

test("revoking the session's key signs the user out", async () => {
  const { id, key } = await stack.issueKey("Leaver", ["run"]);
  const page = await stack.openPage("/runs", { key });
  await expectVisibleText(page, "No runs yet");
  await stack.admin.call("revokeKey", { params: { id } });
  await expectVisibleText(page, "no longer accepted");
  expect(await readBrowserStorage(page)).not.toContain(key);
});

test("the selected theme overrides the system theme and persists across reloads", async () => {
  const page = await stack.openPage("/agents", { colorScheme: "dark" });
  const getBackgroundColor = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  await getButton(page, "Theme: system").waitFor();
  expect(await getBackgroundColor()).toBe("rgb(19, 20, 24)");
  await getButton(page, "Theme: system").click();
  await page.reload();
  await getButton(page, "Theme: light").waitFor();
  expect(await getBackgroundColor()).toBe("rgb(255, 255, 255)");
});
