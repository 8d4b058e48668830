import { expectVisibleText, getButton, getField, setUpSharedStack, submitDialog } from "./stack.ts";

// Presets point to real services. Without a worker none is tested or started, and adding one sends no request.
const stack = setUpSharedStack({}, "api");

/** Opens a preset's form. Aborts every mutation except adding the connection, since a sign-in would call the vendor. */
async function openPreset(id, name) {
  await stack.admin.call("createAgent", { body: { id, name: id } });
  const page = await stack.openPage(`/agents/${id}`);
  const abortedPaths = [];
  await page.route(
    () => true,
    (route) => {
      const { pathname } = new URL(route.request().url());
      if (route.request().method() === "GET" || pathname.endsWith("/connections")) return route.fallback();
      abortedPaths.push(pathname);
      return route.abort();
    },
  );
  await getButton(page, "Add connection").click();
  await page.getByRole("button", { name }).click();
  return { page, abortedPaths };
}

test.each([
  ["linear", "Linear", "oauth", "sign-in"],
  ["github", "GitHub", "token", "test"],
  ["notion", "Notion (self-hosted)", "token", "test"],
])("the preset %s can be added only once, and its verification step starts", async (preset, name, auth, step) => {
  const { page, abortedPaths } = await openPreset(preset, name);
  await getField(page, "Authentication").selectOption(auth);
  if (auth === "token") await getField(page, "Token").fill("a-token-for-nothing");
  await submitDialog(page, "Connect");
  await page.getByRole("article", { name }).getByRole("alert").waitFor();

  const { data } = await stack.admin.call("listConnections", { params: { id: preset } });
  expect(data).toMatchObject([{ preset, auth, display_name: name }]);
  expect(abortedPaths).toEqual([`/v1/agents/${preset}/connections/${data[0].name}/${step}`]);
  await getButton(page, "Add connection").click();
  await expectVisibleText(page.getByRole("button", { name, disabled: true }), "Already connected");
});
