import type { Request } from "express";

/** Omits the query string, which contains an authorization code in an OAuth callback. */
export function getRequestLogFields({ method, path, res }: Request) {
  // For a submission, the run id is only in the response's Location header.
  const run = /\brun_\w+/.exec(`${path} ${res?.get("Location")}`)?.[0];
  return { run, method, path };
}
