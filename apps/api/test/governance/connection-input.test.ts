import {
  createMcpServer,
  createTenantFixture,
  createTokenAuth,
  expectSuccess,
  summarizeResponse,
} from "./tenant-fixture.ts";

test("a connection cannot specify a command or an environment variable, or put credentials in its URL", async () => {
  const { path, edit } = await (await createTenantFixture()).createAgent();
  const { url } = await createMcpServer();
  const createHeadersBody = (headers) => ({ url, auth: { type: "headers", headers } });
  const invalidCases = [
    [{ url, command: "node" }, "command"],
    [{ preset: "notion", auth: createTokenAuth("t"), args: ["--version"] }, "args"],
    [{ preset: "notion", auth: createTokenAuth("t"), env: { A: "b" } }, "env"],
    [{ preset: "notion", auth: createTokenAuth("t"), url }, "url"],
    [{ preset: "nope" }, "preset"],
    [{}, "url"],
    [{ url: url.replace("http", "ftp") }, "url"],
    [{ url: url.replace("//", "//user:password@") }, "url"],
    [{ url, name: "a.b" }, "name"],
    [{ url, auth: createTokenAuth("a\r\nX-More: b") }, "auth.token"],
    [createHeadersBody({ Host: "other" }), "auth.headers.Host"],
    [createHeadersBody({ "A B": "c" }), "auth.headers.A B"],
    [createHeadersBody({}), "auth.headers"],
    [{ url, auth: { type: "oauth", client_secret: "s" } }, "auth.client_id"],
    [{ url, auth: { type: "client_credentials", client_id: "c" } }, "auth.client_secret"],
  ];
  for (const [body, field] of invalidCases) {
    expect(summarizeResponse(await edit.post(`${path}/connections`, body))).toBe(`400 invalid_request ${field}`);
  }
  expect((await edit.get(path)).body.servers).toEqual([]);
});

test("an environment variable reference is sent literally", async () => {
  const { addConnection, crmPath, edit } = await (await createTenantFixture({ worker: true })).createAgent();
  const server = await createMcpServer();
  const variable = `\${PATH}`;
  await addConnection(server.url, createTokenAuth(variable));
  await edit.post(`${crmPath}/test`);
  expect(new Set(server.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([`Bearer ${variable}`]));
});

test("a private address is rejected when it is added, and again at connection time", async () => {
  const fixture = await createTenantFixture();
  const { addConnection, path, crmPath } = await fixture.createAgent();
  const server = await createMcpServer();
  await addConnection(server.url);
  const { admin } = await createTenantFixture({ redis: fixture.redis, worker: true, config: { network: {} } });

  const otherServer = { url: `${server.url}/other`, auth: { type: "none" } };
  expect(summarizeResponse(await admin.post(`${path}/connections`, otherServer))).toBe("400 invalid_request url");
  expect(summarizeResponse(await admin.post(`${crmPath}/reconnect`, otherServer))).toBe("400 invalid_request url");
  expect((await admin.post(`${crmPath}/test`)).body).toMatchObject({
    status: "unreachable",
    error: expect.stringContaining("network.allow"),
  });
  expect(server.requests).toEqual([]);
});

// No worker runs in these and no sign-in starts, so no vendor is looked up or contacted.
describe("presets", () => {
  test("each is listed with what its vendor requires", async () => {
    const { data } = expectSuccess(await (await (await createTenantFixture()).issueKey()).get("/v1/presets"));
    const expectedIds = [
      "notion",
      "notion-hosted",
      "linear",
      "ramp",
      "figma",
      "github",
      "sentry",
      "stripe",
      "atlassian",
      "slack",
    ];
    expect(data.map(({ id }) => id)).toEqual(expectedIds);
    expect(data.find(({ id }) => id === "ramp").requires).toContain("redirect URI");
  });

  test("the playwright preset is neither listed nor accepted", async () => {
    const { path, edit } = await (await createTenantFixture()).createAgent();
    const response = await edit.post(`${path}/connections`, { preset: "playwright" });
    expect(summarizeResponse(response)).toBe("400 invalid_request preset");
    expect(JSON.stringify(response.body)).toContain("only the config file");
    expect((await edit.get("/v1/presets")).body.data.map(({ id }) => id)).not.toContain("playwright");
  });

  test("a self-hosted preset accepts only a token, and counts as its service's one account", async () => {
    const fixture = await createTenantFixture();
    const { id, path, edit } = await fixture.createAgent();
    const postConnection = (body) => edit.post(`${path}/connections`, body);
    for (const auth of [undefined, { type: "none" }, { type: "headers", headers: { A: "b" } }]) {
      expect(summarizeResponse(await postConnection({ preset: "notion", auth }))).toBe("400 invalid_request auth");
    }
    expect((await postConnection({ preset: "notion", auth: createTokenAuth("ntn_1") })).body).toMatchObject({
      name: "notion",
      url: null,
    });
    const [{ server }] = (await fixture.createDependencies().accounts.getAgent(id)).connections;
    expect(server).toEqual({ preset: "notion", env: { NOTION_TOKEN: "ntn_1" }, tools: {} });
    expect(summarizeResponse(await postConnection({ preset: "notion-hosted" }))).toBe("409 service_already_connected");
  });

  test("a hosted preset accepts only its vendor's auth types and URL", async () => {
    const fixture = await createTenantFixture();
    const { id, path, edit } = await fixture.createAgent();
    const postConnection = (body) => edit.post(`${path}/connections`, body);
    expect((await postConnection({ preset: "slack" })).body.detail).toContain("client_id");
    expect((await postConnection({ preset: "Linear" })).body).toMatchObject({
      name: "linear",
      auth: "oauth",
      status: "needs_sign_in",
    });
    await postConnection({ preset: "sentry", auth: createTokenAuth("abc") });
    expect((await fixture.createDependencies().accounts.getAgent(id)).connections[1].server.headers).toEqual({
      Authorization: "Sentry-Bearer abc",
    });

    const changedUrlBody = { url: (await createMcpServer()).url, auth: createTokenAuth("abc") };
    expect(summarizeResponse(await edit.post(`${path}/connections/sentry/reconnect`, changedUrlBody))).toBe(
      "400 invalid_request url",
    );
  });
});
