import type { Authority, GrantClient, OAuthClient } from "@errand/protocol";
import {
  type FetchLike,
  isHttpsUrl,
  RegistrationRejectedError,
  registerClient,
  resolveClientMetadata,
} from "@modelcontextprotocol/client";
import { createBoundedFetch, OAuthTransportError } from "./bounded-fetch.ts";
import { type ClientUrls, createClientMetadata } from "./client-metadata.ts";
import { getServerMetadata } from "./discover.ts";
import { formatErrorWithCause, SignInError, sanitizeText } from "./errors.ts";

/**
 * Returns `providedClient`, or else the pre-registered client of the last sign-in. A client stays bound to the issuer
 * of its first use, since the MCP server can name any issuer.
 */
export function selectPreregisteredClient(
  authority: Authority,
  providedClient?: OAuthClient,
  previousClient?: GrantClient,
): GrantClient | undefined {
  const storedClient = previousClient?.source === "given" ? previousClient : undefined;
  const client = providedClient ?? storedClient;
  if (!client) return undefined;
  const boundIssuer = client.issuer ?? (storedClient?.client_id === client.client_id ? storedClient.issuer : undefined);
  if (boundIssuer && boundIssuer.replace(/\/$/, "") !== authority.issuer.replace(/\/$/, "")) {
    throw new SignInError(
      "invalid_server",
      `The client belongs to ${sanitizeText(boundIssuer)}, but the server signs in through ${sanitizeText(authority.issuer)}. ` +
        "If that is right, give a client registered there, with its `issuer`.",
    );
  }
  return { ...client, issuer: authority.issuer, source: "given" };
}

/** Registers a new client for each sign-in: a server reports a deleted client only on its own error page. */
export async function obtainClient(
  options: ClientUrls & { authority: Authority; scope?: string; fetch: FetchLike },
): Promise<GrantClient> {
  const { authority, redirectUri, clientMetadataUrl, scope } = options;
  const metadata = getServerMetadata(authority);
  const supportsMetadataDocuments = metadata?.client_id_metadata_document_supported === true;
  if (supportsMetadataDocuments && clientMetadataUrl && isHttpsUrl(clientMetadataUrl)) {
    return { client_id: clientMetadataUrl, source: "metadata_document" };
  }
  const createRegistrationError = (reason: string) =>
    new SignInError(
      "registration_unavailable",
      `${reason}. Connect with a token, or register an OAuth app with the service, with the redirect URI ` +
        `${redirectUri}, and give it as a pre-registered client.` +
        (supportsMetadataDocuments
          ? " A client metadata document also works, if ERRAND_PUBLIC_URL is public and https."
          : ""),
    );
  if (metadata && !metadata.registration_endpoint)
    throw createRegistrationError("The server offers no way to register a client");
  const clientMetadata = {
    ...createClientMetadata(redirectUri),
    token_endpoint_auth_method: selectAuthMethod(authority),
  };
  try {
    const { client_id, client_secret, token_endpoint_auth_method } = await registerClient(authority.issuer, {
      metadata,
      clientMetadata: resolveClientMetadata({ redirectUrl: redirectUri, clientMetadata }),
      scope,
      fetchFn: createBoundedFetch(options.fetch),
    });
    return { client_id, client_secret: client_secret || undefined, token_endpoint_auth_method, source: "registration" };
  } catch (error) {
    if (error instanceof OAuthTransportError) throw new SignInError("unreachable", sanitizeText(error.message));
    if (!(error instanceof RegistrationRejectedError)) {
      throw new SignInError(
        "invalid_server",
        `Could not register a client: ${sanitizeText(formatErrorWithCause(error))}`,
      );
    }
    throw createRegistrationError(
      metadata
        ? `The server refused to register Errand as a client (HTTP ${error.status}: ${sanitizeText(error.body)})`
        : "The server publishes no OAuth metadata and offers no way to register a client",
    );
  }
}

/** Prefers a public client: a registered secret can expire, which would invalidate the grant. */
function selectAuthMethod(authority: Authority): string | undefined {
  const supportedMethods = getServerMetadata(authority)?.token_endpoint_auth_methods_supported;
  return ["none", "client_secret_basic", "client_secret_post"].find((method) => supportedMethods?.includes(method));
}
