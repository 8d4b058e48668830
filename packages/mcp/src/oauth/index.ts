import type * as SignIn from "./sign-in.ts";

export { createAuthProvider, type GrantAuthProvider } from "./auth-provider.ts";
export { type ClientUrls, createClientMetadataDocument } from "./client-metadata.ts";
export { SignInError, type SignInFailure, SignInRequired, TokenUnavailable } from "./errors.ts";

// Loaded lazily: the MCP SDK is a large part of startup time, and most processes never sign in.
const importSignIn = () => import("./sign-in.ts");

export const beginSignIn: typeof SignIn.beginSignIn = async (options) => (await importSignIn()).beginSignIn(options);

export const finishSignIn: typeof SignIn.finishSignIn = async (options) => (await importSignIn()).finishSignIn(options);

export const signInWithClientCredentials: typeof SignIn.signInWithClientCredentials = async (options) =>
  (await importSignIn()).signInWithClientCredentials(options);
