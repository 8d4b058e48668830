import { countRequests, createConnection, createPoolFixture, startHttpMcpServer } from "./pool-fixture.ts";

const createNamedError = (name, message) => Object.assign(new Error(message), { name });

/** A server that accepts only `state.acceptedToken`, and a token provider that `state` controls. */
async function createSignedInFixture(kind) {
  const state = { acceptedToken: "token-one", currentToken: "token-one", refreshCount: 0, failure: undefined };
  const server = await startHttpMcpServer({
    kind,
    authorize: (headers) => headers.authorization === `Bearer ${state.acceptedToken}`,
  });
  const authProvider = () => ({
    token: async () => (state.failure ? Promise.reject(state.failure) : state.currentToken),
    async onUnauthorized() {
      state.refreshCount++;
      state.currentToken = "token-two";
    },
  });
  return {
    state,
    server,
    crmConnection: createConnection({ url: server.url }, { oauth: true }),
    ...createPoolFixture({ authProvider }),
  };
}

describe.each(["stateless", "stateful", "sse", "modern-only"])("on a %s server", (kind) => {
  test("a 401 gives needs_sign_in, and no other transport is tried", async () => {
    const server = await startHttpMcpServer({ kind, authorize: () => false });
    const crmConnection = createConnection({ url: server.url, transport: kind === "sse" ? "sse" : undefined });
    const { pool, startRun } = createPoolFixture();

    expect(await pool.inspectServer(crmConnection)).toEqual({
      status: "needs_sign_in",
      error: expect.stringMatching("401"),
      tools: [],
    });
    expect(server.requests).toHaveLength(1);
    expect((await startRun(crmConnection)).listing.unavailable).toMatchObject([{ retryable: false }]);
  });

  test("a write rejected for an expired token executes once, with a new token", async () => {
    const { state, server, crmConnection, startRun } = await createSignedInFixture(kind);
    const run = await startRun(crmConnection);
    state.acceptedToken = "token-two";

    expect((await run.callTool("append")).status).toBe("ok");
    expect(server.calls).toHaveLength(1);
    expect((await run.callTool("echo", { text: "token-one token-two" })).text).toBe("[redacted] [redacted]");
  });

  test("a write rejected after a token refresh has status error, not unknown", async () => {
    const { state, server, crmConnection, startRun } = await createSignedInFixture(kind);
    const run = await startRun(crmConnection);
    state.acceptedToken = "another";

    expect(await run.callTool("append")).toEqual({ status: "error", text: expect.stringContaining("401") });
    expect(server.calls).toEqual([]);
  });
});

test("an unavailable token fails connect, or fails send with status error", async () => {
  const { state, server, crmConnection, startRun } = await createSignedInFixture("stateless");
  const run = await startRun(crmConnection);
  const toolConnection = await run.connectTool("append");
  state.failure = createNamedError("TokenUnavailable", "The token endpoint is down");

  expect(await run.connectTool("append")).toEqual({ ready: false, reason: "The token endpoint is down" });
  expect((await toolConnection.send(new AbortController().signal)).status).toBe("error");
  expect(countRequests(server, "tools/call")).toBe(0);
});

test.each([
  ["stateless", "UnauthorizedError", "needs_sign_in"],
  ["stateless", "TokenUnavailable", "unreachable"],
  ["sse", "UnauthorizedError", "needs_sign_in"],
])("on a %s server, a provider's %s is reported as %s", async (kind, name, status) => {
  const { state, server, pool } = await createSignedInFixture(kind);
  const crmConnection = createConnection(
    { url: server.url, transport: kind === "sse" ? "sse" : undefined },
    { oauth: true },
  );
  state.failure = createNamedError(name, "Why it failed");
  expect(await pool.inspectServer(crmConnection)).toMatchObject({ status, error: "Why it failed" });
});
