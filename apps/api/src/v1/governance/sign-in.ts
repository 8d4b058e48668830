import { beginSignIn, createClientMetadataDocument, finishSignIn, SignInError } from "@errand/mcp";
import { checkUrl } from "@errand/net";
import { ADMIN_KEY_ID, type GrantStore, ROUTES, type SignInOwner } from "@errand/protocol";
import { ProblemError } from "@errand/runs";
import { createAgentNotFoundError, DomainError, type SavedAgent, type SavedConnection } from "@errand/store";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import {
  findEditableAgent,
  getAgentRole,
  type Principal,
  requireConnectionById,
  requireConnectionByName,
  requireRole,
} from "./access.ts";
import { deleteGrantOnFailure, withGuardedFetch } from "./authentication.ts";
import { enforcePolicy, redactSource, resolveDestination } from "./destination.ts";
import { resetPolicyBeforeGrant, transferPolicy } from "./ownership.ts";
import { createSenderVerifier, setSignInCookie } from "./sign-in-verification.ts";

const ADMIN_PRINCIPAL: Principal = { id: ADMIN_KEY_ID, name: "Admin", scopes: ["admin"] };

export function createSignInEndpoints(context: ApiContext): Endpoint[] {
  const { accounts, publicUrl } = context;
  const { grants } = accounts;
  const urls = {
    redirectUri: publicUrl + ROUTES.finishSignIn.path,
    clientMetadataUrl: publicUrl + ROUTES.getOAuthClient.path,
  };

  /** Repeats the authorization checks, since roles and policy may have changed after the sign-in started. */
  async function reauthorizeOwner({ agent: id, connectionId, member }: SignInOwner): Promise<Principal> {
    const key = member === ADMIN_KEY_ID ? { ...ADMIN_PRINCIPAL, revoked_at: null } : await accounts.keys.read(member);
    if (!key || key.revoked_at) throw new ProblemError("forbidden", "The key that started the sign-in is revoked.");
    const agent = await accounts.savedAgents.read(id);
    if (!agent) throw createAgentNotFoundError(id);
    await enforcePolicy(context, requireOAuthConnection(key, agent, connectionId).source);
    return key;
  }

  async function transferOwnership(owner: SignInOwner): Promise<void> {
    const member = await reauthorizeOwner(owner);
    await accounts.savedAgents.change(member, owner.agent, (agent) => {
      const connection = requireOAuthConnection(member, agent, owner.connectionId);
      transferPolicy(connection, member.id);
      connection.owner = member.id;
      connection.revision += 1;
      const detail = { ...redactSource(connection.source), auth: "oauth" };
      return { action: "connection.authenticated", target: connection.name, detail };
    });
  }

  /** Returns the sign-in's owner, and `errorMessage` if it failed. Throws if `state` matches no pending sign-in. */
  async function processCallback(
    params: URLSearchParams,
    isSender: (member: string) => boolean,
  ): Promise<{ owner: SignInOwner; errorMessage?: string }> {
    let owner: SignInOwner | undefined;
    // One lock covers both writes, so after concurrent sign-ins the owner matches the stored grant.
    const completeSignIn: GrantStore["completeSignIn"] = (state, id, grant) =>
      grants.withLock(id, async () => {
        if (!owner) return false;
        await resetPolicyBeforeGrant(accounts, await reauthorizeOwner(owner), owner);
        if (!(await grants.completeSignIn(state, id, grant))) return false;
        await deleteGrantOnFailure(context, id, transferOwnership(owner));
        return true;
      });
    const verifyAndRecordOwner = async (pendingOwner: SignInOwner) => {
      if (!isSender(pendingOwner.member))
        throw new ProblemError("forbidden", "Another key started this sign-in, which is now invalid.");
      owner = pendingOwner;
      await reauthorizeOwner(pendingOwner);
    };
    try {
      const options = { params, grants: { ...grants, completeSignIn }, verify: verifyAndRecordOwner };
      return { owner: await withGuardedFetch(context, (fetch) => finishSignIn({ ...options, fetch })) };
    } catch (error) {
      if (error instanceof SignInError) owner ??= error.owner;
      const isRejection = error instanceof SignInError || error instanceof ProblemError || error instanceof DomainError;
      if (!owner || !isRejection) throw error;
      return { owner, errorMessage: error.message };
    }
  }

  return [
    defineEndpoint(ROUTES.startSignIn, async ({ caller, params: { id, name }, res }) => {
      const agent = await findEditableAgent(accounts, caller, id, "edit");
      const saved = requireOAuthConnection(caller, agent, requireConnectionByName(agent, name).id);
      await enforcePolicy(context, saved.source);
      const { client, scope } = accounts.vault.decrypt(saved);
      const connection = { id: saved.id, agent: id, server: { url: resolveDestination(saved.source).url } };
      const clientMetadataUrl = (await isPublicUrl(publicUrl)) ? urls.clientMetadataUrl : undefined;
      const { authorizationUrl, expiresAt } = await withGuardedFetch(context, (fetch) =>
        beginSignIn({
          connection,
          grants,
          fetch,
          client,
          scope,
          member: caller.id,
          redirectUri: urls.redirectUri,
          clientMetadataUrl,
        }),
      );
      setSignInCookie(res, { authorizationUrl, expiresAt }, urls.redirectUri);
      return { authorization_url: authorizationUrl, expires_at: expiresAt.toISOString() };
    }),

    defineEndpoint(ROUTES.finishSignIn, async ({ req, res, query: { state } }) => {
      const isSender = await createSenderVerifier(context, req, state);
      const { owner, errorMessage } = await processCallback(new URL(req.originalUrl, publicUrl).searchParams, isSender);
      const agent = await accounts.savedAgents.read(owner.agent);
      const connection = agent?.connections.find(({ id }) => id === owner.connectionId);
      if (connection && errorMessage) {
        // An earlier grant may still be valid, so the status is preserved.
        const status = (await accounts.readLastStatus(connection))?.status ?? "untested";
        await accounts.recordStatus(connection, { status, error: errorMessage });
      }
      const query = new URLSearchParams({
        connection: connection?.name ?? "",
        sign_in: errorMessage ? "failed" : "ok",
      });
      res.setHeader("Referrer-Policy", "no-referrer").redirect(303, `${publicUrl}/agents/${owner.agent}?${query}`);
      return res;
    }),

    defineEndpoint(ROUTES.getOAuthClient, () => createClientMetadataDocument(urls)),
  ];
}

/** An authorization server has to fetch the metadata document, so a private install registers a client instead. */
const isPublicUrl = async (url: string): Promise<boolean> =>
  url.startsWith("https:") &&
  checkUrl(url, []).then(
    () => true,
    () => false,
  );

function requireOAuthConnection(member: Principal, agent: SavedAgent, connectionId: string): SavedConnection {
  requireRole(agent.id, getAgentRole(agent, member), "edit");
  const connection = requireConnectionById(agent, connectionId);
  if (connection.auth === "oauth") return connection;
  throw new ProblemError(
    "conflict",
    `${connection.name} does not sign in by OAuth. Reconnect it with the auth type oauth.`,
  );
}
