import { extractApiKey, ROUTES } from "@errand/protocol";
import { ProblemError } from "@errand/runs";
import type { Request, Response } from "express";
import type { ApiContext } from "../../endpoint.ts";
import { authorizeRequest } from "../../http/authorize.ts";

// A third party who consents on a forwarded sign-in link would grant the link's sender access to their account. So the
// callback must carry the cookie or the API key of the request that started the sign-in.

/** One cookie per sign-in, so that a browser can have several in progress. */
const getCookieName = (state: string) => `errand_sign_in_${state.slice(0, 12)}`;

export function setSignInCookie(
  res: Response,
  signIn: { authorizationUrl: string; expiresAt: Date },
  redirectUri: string,
) {
  const state = new URL(signIn.authorizationUrl).searchParams.get("state") ?? "";
  const { pathname: path, protocol } = new URL(redirectUri);
  const maxAge = signIn.expiresAt.getTime() - Date.now();
  res.cookie(getCookieName(state), state, {
    path,
    maxAge,
    httpOnly: true,
    sameSite: "lax",
    secure: protocol === "https:",
  });
}

/** Returns a test of whether a member sent the callback. Without a cookie or key, throws and leaves `state` valid. */
export async function createSenderVerifier(
  { accounts, publicUrl }: ApiContext,
  req: Request,
  state: string,
): Promise<(member: string) => boolean> {
  if (req.headers.cookie?.split("; ").includes(`${getCookieName(state)}=${state}`)) return () => true;
  if (!extractApiKey(req.headers)) {
    throw new ProblemError(
      "forbidden",
      "This browser did not start this sign-in, so nothing was connected. If someone sent you the link, close this " +
        "page and do not share its address. If you started it yourself, finish it with the same key: " +
        `curl -H 'Authorization: Bearer KEY' 'THE ADDRESS OF THIS PAGE', or start again from the dashboard at ${publicUrl}`,
    );
  }
  const caller = await authorizeRequest(accounts, ROUTES.startSignIn, req);
  return (member) => member === caller.id;
}
