import { ADMIN_KEY, callTool, startMcpServer, startOAuthServer } from "@errand/testkit";
import { expectVisibleText, getButton, getField, getLink, setUpSharedStack, submitDialog } from "./stack.ts";

const stack = setUpSharedStack();
beforeAll(() => stack.admin.call("updateSettings", { body: { custom_servers: true } }));

async function openNewAgent(id) {
  await stack.admin.call("createAgent", { body: { id, name: id } });
  return stack.openPage(`/agents/${id}`);
}

async function fillCustomServer(page, url, auth) {
  await getButton(page, "Add connection").click();
  await page.getByRole("button", { name: "Custom server" }).click();
  await getField(page, "Server URL").fill(url);
  await getField(page, "Display name").fill("Desk");
  await getField(page, "Authentication").selectOption(auth);
}

test("an agent is created, updated, assigned a member and deleted", async () => {
  const member = await stack.issueKey("Colleague", ["run"]);
  const page = await stack.openPage("/agents");
  await getButton(page, "New agent").click();
  await getField(page, "Name").fill("Digest");
  await getField(page, "Id").fill("digest");
  await submitDialog(page, "Create agent");
  const params = { id: "digest" };

  await getLink(page, "Settings").click();
  await getField(page, "Instructions").fill("Be brief.");
  await getField(page, "Model replies").fill("5");
  await getButton(page, "Save changes").click();
  await expectVisibleText(page, "Saved");
  const { instructions, own } = await stack.admin.call("getAgent", { params });
  expect([instructions, own]).toEqual(["Be brief.", { model: null, limits: { max_steps: 5 } }]);

  await getLink(page, "Members").click();
  await getButton(page, "Add member").click();
  await getField(page, "Key").selectOption({ label: "Colleague" });
  await submitDialog(page, "Add");
  await Promise.all([
    page.waitForResponse("**/members/key_*"),
    getField(page, "Role of Colleague").selectOption("edit"),
  ]);
  expect((await stack.admin.call("listMembers", { params })).data).toMatchObject([{ key: member.id, role: "edit" }]);

  await getLink(page, "Settings").click();
  await getButton(page, "Delete").click();
  await submitDialog(page, "Delete agent");
  await page.waitForURL("**/agents");
  await expect(stack.admin.call("getAgent", { params })).rejects.toMatchObject({ status: 404 });
});

test("a denied OAuth sign-in shows an error, and an authorized one makes the tools available", async () => {
  const page = await openNewAgent("helpdesk");
  await fillCustomServer(page, stack.oauth.url, "oauth");
  await getButton(page, "Connect").click();
  await page.getByLabel("Account").waitFor();
  await getButton(page, "Deny").click();
  await expectVisibleText(page, "The sign-in to Desk did not finish");

  await getButton(page, "Sign in").click();
  await page.getByLabel("Account").fill("support-team");
  await getButton(page, "Allow").click();
  await expectVisibleText(page, "Signed in to Desk");
  expect(page.url()).toBe(`${stack.url}/agents/helpdesk`);

  await stack.run({ prompt: "Echo", agent: "helpdesk" }, callTool("desk__echo", { text: "hi" }), "Done.");
  expect(stack.oauth.calls).toMatchObject([{ tool: "echo", account: "support-team" }]);
  await getLink(page, "Activity").click();
  await expectVisibleText(page.getByRole("table", { name: "Tool usage" }), "desk.echo");
});

test("a sign-in whose redirect_uri has a different host is not started", async () => {
  const page = await openNewAgent("elsewhere");
  const localhostUrl = stack.url.replace("127.0.0.1", "localhost");
  await page.goto(`${localhostUrl}/agents/elsewhere#key=${ADMIN_KEY}`);
  await fillCustomServer(page, stack.oauth.url, "oauth");
  await getButton(page, "Connect").click();
  await expectVisibleText(page, `The OAuth redirect_uri is at ${stack.url}`);
});

test("a server without client registration shows an error that suggests a token", async () => {
  const oauthServer = await startOAuthServer({ registration: "none" });
  try {
    const page = await openNewAgent("closed");
    await fillCustomServer(page, oauthServer.url, "oauth");
    await getButton(page, "Connect").click();
    expect(await page.getByRole("article").getByRole("alert").innerText()).toMatch(/token/);
  } finally {
    await oauthServer.close();
  }
});

test("an invalid token is reported, a valid one connects, and tool settings apply to runs", async () => {
  const server = await startMcpServer({ authorize: (headers) => headers.authorization === "Bearer right-token" });
  try {
    const page = await openNewAgent("tokens");
    await fillCustomServer(page, server.url, "token");
    await getField(page, "Token").fill("wrong-token");
    await submitDialog(page, "Connect");
    await expectVisibleText(page, "Needs sign-in");
    await getButton(page, "New credentials").click();
    await getField(page, "Token").fill("right-token");
    await submitDialog(page, "Reconnect");
    await page.getByText("Connected", { exact: true }).waitFor();
    expect(await page.content()).not.toContain("right-token");

    await getButton(page, "Tools").click();
    await getField(page, "Enable env").click();
    await page.getByRole("switch", { name: "Enable env", checked: false }).waitFor();
    await Promise.all([page.waitForResponse("**/tools/echo"), getField(page, "Approval of echo").selectOption("ask")]);
    await getField(page, "Always allow this server").click();
    await page.getByRole("switch", { name: "Always allow this server", checked: true }).waitFor();
    const run = await stack.run(
      { prompt: "Use them", agent: "tokens" },
      callTool("desk__append", { text: "a" }),
      callTool("desk__echo"),
    );
    expect(run).toMatchObject({ tool_calls: [{ tool: "append", status: "ok" }], approvals: [{ tool: "echo" }] });
    expect(stack.gateway.requests.at(-1).toolNames).not.toContain("desk__env");

    await getField(page, "Enable Desk").click();
    await expectVisibleText(page, "Disabled");
    await getButton(page, "Disconnect").click();
    await submitDialog(page, "Disconnect and delete");
    await expectVisibleText(page, "No connections yet");
  } finally {
    await server.close();
  }
});

test("the gallery shows a preset's requirements before any request is sent", async () => {
  const page = await openNewAgent("browsing");
  await getButton(page, "Add connection").click();
  await page.getByRole("button", { name: "Slack" }).click();
  const { data } = await stack.admin.call("listPresets");
  await expectVisibleText(page, data.find(({ id }) => id === "slack").requires);
  expect(await getField(page, "Client id").isVisible()).toBe(true);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
});
