import { ROUTES, type RouteName } from "@errand/protocol";
import { ADMIN_KEY, callTool, replyByStep, startReceiver } from "@errand/testkit";
import {
  createMcpServer,
  createOAuthServer,
  createTenantFixture,
  createTokenAuth,
  expectSuccess,
  registerCleanup,
} from "./tenant-fixture.ts";

const SECRET = "the-owners-token";
const RUN_SCOPES = ["run", "approve"];
/** Keys outside the agent, with one scope each. */
const NON_MEMBERS = ["run", "approve", "usage", "metrics", "agents"];
/** `owner` is the editor who authenticated the connection, `author` the interact member whose run is asked for. */
const EDITORS = ["full", "edit", "owner"];
const MEMBERS = [...EDITORS, "author", "interact"];
/** A full member whose only scope is `metrics`. */
const MANAGER = "manager";
const ADMINS = ["admin", "adminScope"];
const KEYS = [...NON_MEMBERS, ...MEMBERS, MANAGER, ...ADMINS];
const INVALID_KEYS = ["missing", "unknown", "revoked", "rotatedOut"];

/** Keys in `allowed` succeed and keys in `hidden` get 404. Other valid keys get 403, and invalid keys 401. */
const allowOnly = (allowed, hidden = []) => ({ allowed: [...allowed, ...ADMINS], hidden });
const publicAccess = allowOnly([...KEYS, ...INVALID_KEYS]);
const anyKeyAccess = allowOnly(KEYS);
const adminAccess = allowOnly([]);
const memberAccess = allowOnly([...MEMBERS, MANAGER], NON_MEMBERS);
const editorAccess = allowOnly([...EDITORS, MANAGER], NON_MEMBERS);
const fullMemberAccess = allowOnly(["full", MANAGER], NON_MEMBERS);
const allowRunViewers = (...scopes) => allowOnly([...EDITORS, "author"], ["interact", ...scopes]);

const ACCESS: Record<RouteName, { allowed: string[]; hidden: string[] }> = {
  createRun: allowOnly(MEMBERS),
  runAndWait: allowOnly(MEMBERS),
  listRuns: allowOnly([...MEMBERS, ...RUN_SCOPES]),
  getRun: allowRunViewers(...RUN_SCOPES),
  listEvents: allowRunViewers(...RUN_SCOPES),
  cancelRun: allowRunViewers("run"),
  retryRun: allowRunViewers("run"),
  retryWebhook: allowRunViewers("run"),
  decideApproval: allowRunViewers("approve"),
  getMe: anyKeyAccess,
  createKey: adminAccess,
  listKeys: adminAccess,
  getKey: adminAccess,
  updateKey: adminAccess,
  rotateKey: adminAccess,
  revokeKey: adminAccess,
  createAgent: allowOnly(["agents"]),
  listAgents: anyKeyAccess,
  getAgent: memberAccess,
  updateAgent: editorAccess,
  deleteAgent: fullMemberAccess,
  listMembers: memberAccess,
  setMember: fullMemberAccess,
  removeMember: fullMemberAccess,
  getToolUsage: memberAccess,
  listPresets: anyKeyAccess,
  listConnections: memberAccess,
  addConnection: editorAccess,
  getConnection: memberAccess,
  updateConnection: editorAccess,
  removeConnection: editorAccess,
  reconnectConnection: editorAccess,
  testConnection: editorAccess,
  listTools: editorAccess,
  updateTool: { allowed: ["owner"], hidden: NON_MEMBERS },
  startSignIn: editorAccess,
  finishSignIn: { allowed: ["owner"], hidden: [] },
  getOAuthClient: publicAccess,
  getSettings: anyKeyAccess,
  updateSettings: adminAccess,
  listAudit: editorAccess,
  getUsage: allowOnly(["usage"]),
  listBudgets: allowOnly(["usage"]),
  getStatus: anyKeyAccess,
  getMetrics: allowOnly(["metrics", MANAGER]),
  getHealth: publicAccess,
  getReadiness: publicAccess,
  getOpenApi: publicAccess,
};

async function createRouteFixture() {
  const fixture = await createTenantFixture({ worker: true });
  const { admin, issueKey } = fixture;
  const [server, oauth, receiver] = [
    await createMcpServer(),
    await createOAuthServer(),
    registerCleanup(await startReceiver()),
  ];
  const keys = { admin: { key: ADMIN_KEY }, missing: { key: "" }, adminScope: await issueKey({ scopes: ["admin"] }) };
  for (const scope of NON_MEMBERS) keys[scope] = await issueKey({ scopes: [scope] });
  for (const name of MEMBERS) keys[name] = await issueKey({ scopes: RUN_SCOPES });
  keys[MANAGER] = await issueKey({ scopes: ["metrics"] });
  for (const name of ["revoked", "rotatedOut"]) keys[name] = await issueKey({ scopes: ["admin"] });
  keys.unknown = { key: `${keys.adminScope.key.slice(0, -8)}AAAAAAAA` };
  expectSuccess(await admin.delete(`/v1/keys/${keys.revoked.id}`));
  expectSuccess(await admin.post(`/v1/keys/${keys.rotatedOut.id}/rotate`));
  expectSuccess(await admin.patch("/v1/settings", { custom_servers: true }));
  fixture.gateway.reply = replyByStep(callTool("crm__append", { text: "a" }), "Done.");
  const { owner, author, interact } = keys;
  const roles = {
    full: "full",
    [MANAGER]: "full",
    edit: "edit",
    owner: "edit",
    author: "interact",
    interact: "interact",
  };

  /** Creates the route's target resource, and returns a request that succeeds for an authorized key. */
  async function prepareRequest(name) {
    const { path } = ROUTES[name];
    const members = Object.entries(roles).map(([callerName, role]) => ({ key: keys[callerName].id, role }));
    const { id: agent } = expectSuccess(await admin.post("/v1/agents", { name: "Triage", members }));
    const connections = `/v1/agents/${agent}/connections`;
    const connectionBody = name.endsWith("SignIn")
      ? { url: oauth.url, auth: { type: "oauth" } }
      : { url: server.url, auth: createTokenAuth(SECRET) };
    expectSuccess(await owner.post(connections, { name: "crm", ...connectionBody }));
    if (name === "finishSignIn") {
      const callback = await oauth.consent(
        expectSuccess(await owner.post(`${connections}/crm/sign-in`)).authorization_url,
      );
      return { url: callback.href };
    }

    const params = { id: agent, name: "crm", tool: "append", key: interact.id };
    if (path.startsWith("/v1/keys/:id")) params.id = (await issueKey()).id;
    if (path.startsWith("/v1/runs/:id")) {
      const request = { prompt: "Go.", agent, webhook: { url: receiver.url } };
      const run = expectSuccess(await author.post("/v1/runs?wait=20", request));
      if (name === "retryRun") expectSuccess(await author.post(`/v1/runs/${run.id}/cancel`));
      Object.assign(params, { id: run.id, approval_id: run.approvals[0].id });
    }
    const body = {
      createRun: { prompt: "Go.", agent },
      runAndWait: { prompt: "Go.", agent, dry_run: true },
      decideApproval: { decision: "approve" },
      createKey: { name: "Another" },
      createAgent: { name: "Another" },
      setMember: { role: "edit" },
      addConnection: { url: `${server.url}/other` },
      reconnectConnection: { auth: createTokenAuth(SECRET) },
      updateTool: { approval: "auto" },
    }[name];
    const query = name === "listAudit" ? `?agent=${agent}` : "";
    return { url: fixture.url + path.replace(/:(\w+)/g, (_, param) => params[param]) + query, body };
  }
  return { keys, prepareRequest };
}

const OUTCOME_BY_STATUS = { 401: "unauthorized", 403: "forbidden", 404: "hidden" };

function getExpectedOutcome(name, callerName) {
  const { allowed, hidden } = ACCESS[name];
  if (allowed.includes(callerName)) return "allowed";
  if (hidden.includes(callerName)) return "hidden";
  // The callback is usually opened by a browser without a key, so it gets an explanatory 403 instead of 401.
  return INVALID_KEYS.includes(callerName) && !(name === "finishSignIn" && callerName === "missing")
    ? "unauthorized"
    : "forbidden";
}

const CALLERS = [...INVALID_KEYS, ...KEYS];
const mapCallers = (getOutcome) =>
  Object.fromEntries(CALLERS.map((callerName) => [callerName, getOutcome(callerName)]));

async function requestWithEveryKey(name, { keys, prepareRequest }) {
  const method = ROUTES[name].method.toUpperCase();
  const outcomesByCaller = {};
  let request = await prepareRequest(name);
  for (const callerName of CALLERS) {
    request ??= await prepareRequest(name);
    const headers = { "x-api-key": keys[callerName].key };
    const response = await fetch(request.url, {
      method,
      headers,
      body: JSON.stringify(request.body),
      redirect: "manual",
    });
    const text = await response.text();
    expect(text).not.toContain(SECRET);
    outcomesByCaller[callerName] = response.status < 400 ? "allowed" : (OUTCOME_BY_STATUS[response.status] ?? text);
    // Recreate the resource after a request that modified or consumed it.
    if (name === "finishSignIn" || (method !== "GET" && response.status < 400)) request = undefined;
  }
  return outcomesByCaller;
}

test.each([...new Set(Object.values(ROUTES).map(({ tag }) => tag))])(
  "each route under %s authorizes exactly the expected keys, and discloses no credential",
  async (tag) => {
    const routeFixture = await createRouteFixture();
    for (const name of Object.keys(ROUTES).filter((name) => ROUTES[name].tag === tag)) {
      expect({ [name]: await requestWithEveryKey(name, routeFixture) }).toEqual({
        [name]: mapCallers((callerName) => getExpectedOutcome(name, callerName)),
      });
    }
  },
  90_000,
);
