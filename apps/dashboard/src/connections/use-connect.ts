import type { ConnectionView } from "@errand/protocol";
import { callApi } from "../api/call-api.ts";
import { useApiMutation } from "../api/hooks.ts";

export type ConnectStep = { name: string; action: "test" | "sign-in" };

/** Returns the step that verifies a connection's new credentials. */
export const getVerificationStep = ({ name, auth }: ConnectionView): ConnectStep => ({
  name,
  action: auth === "oauth" ? "sign-in" : "test",
});

/** Tests a connection, or redirects to its OAuth authorization URL. */
export function useConnectMutation(id: string) {
  return useApiMutation(async ({ name, action }: ConnectStep) => {
    const params = { id, name };
    if (action === "test") return void (await callApi("testConnection", { params }));
    const url = new URL((await callApi("startSignIn", { params })).authorization_url);
    // The URL comes from the MCP server's metadata, and a `javascript:` URL would execute in this origin.
    if (!/^https?:$/.test(url.protocol))
      throw new Error(`The server's authorization_url must use http: or https:, got ${url.protocol}`);
    // The OAuth callback needs this browser's cookie, which is not sent to a different host.
    const redirectUrl = new URL(url.searchParams.get("redirect_uri") ?? location.href);
    if (redirectUrl.hostname !== location.hostname) {
      throw new Error(
        `The OAuth redirect_uri is at ${redirectUrl.origin}. Open the dashboard at that origin, or set ERRAND_PUBLIC_URL to ${location.origin}.`,
      );
    }
    location.assign(url);
  });
}
