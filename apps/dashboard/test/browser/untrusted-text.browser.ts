import { callTool, startMcpServer } from "@errand/testkit";
import { expectVisibleText, getButton, getFigure, MOBILE_OPTIONS, setUpSharedStack } from "./stack.ts";

const stack = setUpSharedStack();
const createMarkup = () => `<img src="${stack.gateway.url}/p.png" onerror=alert(1)> ![x](${stack.gateway.url}/q.png)`;
const countInjectedElements = (page) => page.locator("main :is(img, script, iframe, a[href*='//'])").count();
const getHorizontalOverflow = (page) =>
  page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth");

test("markup from a user, a model or a tool is rendered as plain text on every page", async () => {
  const text = createMarkup();
  const server = await startMcpServer({ tools: [{ name: "look", description: text }] });
  try {
    await stack.admin.call("updateSettings", { body: { custom_servers: true } });
    const name = "<img src=x onerror=alert(1)>";
    await stack.admin.call("createAgent", { body: { id: "marked", name } });
    await stack.admin.call("addConnection", {
      params: { id: "marked" },
      body: { url: server.url, display_name: name },
    });
    const { id } = await stack.run({ prompt: text, customer: text }, callTool("notes__echo", { text }), text);

    const page = await stack.openPage(`/runs/${id}`);
    await page.getByText("notes.echo").click();
    for (const name of ["Output", "Result"]) expect(await getFigure(page, name).innerText()).toContain(text);
    expect(await countInjectedElements(page)).toBe(0);
    for (const path of ["/runs", "/usage?group_by=customer", "/agents", "/admin/audit", "/agents/marked"]) {
      await page.goto(stack.url + path);
      await expectVisibleText(page.getByRole("main"), "<img src=");
      expect(await countInjectedElements(page)).toBe(0);
    }
    await getButton(page, "Tools").click();
    await expectVisibleText(page, text);
    expect(await countInjectedElements(page)).toBe(0);
  } finally {
    await server.close();
  }
});

test("an approval escapes hidden characters, and its displayed JSON equals the call's arguments", async () => {
  const json = JSON.stringify({
    text: `pay \u202e0001$\u202c to a\u200bb\u{e0041}${" ".repeat(300)}END\n\\u202e`,
    "t\u00ado": "שלום",
  });
  const run = await stack.run("Pay", callTool("notes__append", json.replace("{", '{"__proto__":"kept",')), "Paid.");
  const page = await stack.openPage("/approvals", MOBILE_OPTIONS);
  await expectVisibleText(page, "5 invisible or direction-changing characters");
  const body = getFigure(page, "Arguments").locator(".text-body");
  const displayedText = await body.innerText();
  expect(displayedText).not.toMatch(/\p{Cf}/u);
  expect(JSON.stringify(JSON.parse(displayedText))).toBe(JSON.stringify(run.approvals[0].arguments));
  expect(await body.locator("mark").allInnerTexts()).toEqual([
    "\\u202e",
    "\\u202c",
    "\\u200b",
    "\\udb40\\udc41",
    "\\u00ad",
  ]);
  expect(
    await body.evaluate((element) => [
      element.scrollHeight - element.clientHeight,
      element.scrollWidth - element.clientWidth,
    ]),
  ).toEqual([0, 0]);
  await stack.admin.cancel(run.id);
});

test("long text without spaces causes no horizontal overflow on mobile", async () => {
  const text = "W".repeat(3000);
  const shortText = text.slice(0, 100);
  const { id: member, key } = await stack.issueKey(shortText, ["admin"]);
  await stack.admin.call("createAgent", {
    body: { id: "wide", name: shortText, members: [{ key: member, role: "full" }] },
  });
  const request = { prompt: text, customer: shortText, model: shortText, client: stack.createApiClient(key) };
  const { id } = await stack.run(request, callTool("notes__append", { text }));
  const page = await stack.openPage("/", { ...MOBILE_OPTIONS, key });
  for (const path of [
    "/runs",
    `/runs/${id}`,
    "/approvals",
    "/usage?group_by=customer",
    "/agents",
    "/agents/wide/members",
    "/admin/keys",
    "/admin/audit",
  ]) {
    await page.goto(stack.url + path);
    await page.getByRole("main").getByText("WWWW").filter({ visible: true }).first().waitFor();
    expect([path, await getHorizontalOverflow(page)]).toEqual([path, 0]);
  }
});
