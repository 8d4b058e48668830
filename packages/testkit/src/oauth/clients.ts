import { randomUUID } from "node:crypto";
import { OAuthError } from "./oauth-error.ts";

export interface OAuthTestClient {
  client_id: string;
  client_secret?: string;
  redirect_uris?: string[];
  client_name?: string;
  grant_types?: string[];
  application_type?: string;
  token_endpoint_auth_method?: string;
}

export function createClients(staticClients: OAuthTestClient[], readDocument?: (url: string) => unknown) {
  const registered: OAuthTestClient[] = [];

  async function findClient(id: string | null | undefined): Promise<OAuthTestClient> {
    const client =
      [...staticClients, ...registered].find(({ client_id }) => client_id === id) ??
      (id?.startsWith("https://") ? ((await readDocument?.(id)) as OAuthTestClient | undefined) : undefined);
    if (!client || client.client_id !== id) throw new OAuthError("invalid_client", "Unknown client");
    return client;
  }

  return {
    registered,
    findClient,

    register(metadata: Omit<OAuthTestClient, "client_id">): OAuthTestClient {
      if (!metadata.redirect_uris?.length) throw new OAuthError("invalid_redirect_uri", "redirect_uris is required");
      if (metadata.application_type !== "native" && metadata.redirect_uris.some((uri) => !uri.startsWith("https:"))) {
        throw new OAuthError("invalid_redirect_uri", "A web client must redirect to https");
      }
      const secret = metadata.token_endpoint_auth_method === "none" ? undefined : `secret-${randomUUID()}`;
      const client = { ...metadata, client_id: `client-${randomUUID()}`, client_secret: secret };
      registered.push(client);
      return client;
    },

    async authenticate(form: URLSearchParams, authorization: string | undefined): Promise<OAuthTestClient> {
      const basic = authorization?.startsWith("Basic ") ? /^(.*?):(.*)$/.exec(atob(authorization.slice(6))) : null;
      const client = await findClient(basic?.[1] ?? form.get("client_id"));
      const secret = basic?.[2] ?? form.get("client_secret") ?? undefined;
      if (secret !== client.client_secret) throw new OAuthError("invalid_client", `Wrong secret: ${secret}`);
      return client;
    },
  };
}
