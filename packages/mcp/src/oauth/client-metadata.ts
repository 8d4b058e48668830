import type { OAuthClientMetadata } from "@modelcontextprotocol/client";

export interface ClientUrls {
  /** The callback URL of the authorization code flow. */
  redirectUri: string;
  /** The URL of the client metadata document. Used only if it is https and the server supports such documents. */
  clientMetadataUrl?: string;
}

export function createClientMetadata(redirectUri: string): OAuthClientMetadata {
  return {
    client_name: "Errand",
    redirect_uris: [redirectUri],
    response_types: ["code"],
    grant_types: ["authorization_code", "refresh_token"],
  };
}

/** The JSON to serve, without authentication, at `clientMetadataUrl`. */
export function createClientMetadataDocument(urls: Required<ClientUrls>): OAuthClientMetadata & { client_id: string } {
  return {
    client_id: urls.clientMetadataUrl,
    ...createClientMetadata(urls.redirectUri),
    token_endpoint_auth_method: "none",
  };
}
