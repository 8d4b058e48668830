import { type Route, runThrottled } from "@errand/protocol";
import { ProblemError } from "@errand/runs";
import type { Express, RequestHandler } from "express";
import type { ApiContext, Endpoint, EndpointInput } from "../endpoint.ts";
import { authorizeRequest } from "./authorize.ts";
import { readBody, readParams, readQuery } from "./read-input.ts";
import { getRequestLogFields } from "./request-log-fields.ts";
import { sendJson } from "./send-json.ts";

export type RequestObserver = (route: Route, status: number, durationS: number) => void;

export function mountEndpoints(
  app: Express,
  endpoints: Endpoint[],
  context: ApiContext,
  observeRequest: RequestObserver,
) {
  const methodsByPath = new Map<string, string[]>();
  for (const endpoint of endpoints) {
    const { method, path } = endpoint.route;
    app[method](path, createRequestHandler(endpoint, context, observeRequest));
    methodsByPath.set(path, [...(methodsByPath.get(path) ?? []), method.toUpperCase()]);
  }
  for (const [path, allowedMethods] of methodsByPath) {
    app.all(path, (req, res) => {
      res.setHeader("Allow", allowedMethods.join(", "));
      throw new ProblemError(
        "method_not_allowed",
        `${path} accepts ${allowedMethods.join(" or ")}, not ${req.method}.`,
      );
    });
  }
}

function createRequestHandler(
  { route, handle }: Endpoint,
  { accounts, log }: ApiContext,
  observeRequest: RequestObserver,
): RequestHandler {
  return async (req, res) => {
    const startedAt = performance.now();
    res.on("finish", () => {
      const durationMs = performance.now() - startedAt;
      observeRequest(route, res.statusCode, durationMs / 1000);
      log.debug({ ...getRequestLogFields(req), status: res.statusCode, ms: durationMs }, "Request answered");
    });
    res.setHeader("Cache-Control", "no-store").setHeader("X-Content-Type-Options", "nosniff");

    // Authorization comes first, so that an unauthenticated request's body is never parsed.
    let caller = route.scope === "open" ? undefined : await authorizeRequest(accounts, route, req);
    const reauthorize = () => authorizeRequest(accounts, route, req, { counted: false });
    const isBodyPending = route.method !== "get" && !req.complete;
    const params = readParams(route, req);
    const query = readQuery(route, req);
    const body = route.method === "get" ? undefined : await readBody(route, req, res, caller?.id ?? "");
    // The key may have been revoked while the client was sending the body.
    if (caller && isBodyPending) caller = await reauthorize();

    res.status(route.status ?? 200);
    const result = await handle({ caller, params, query, body, reauthorize, req, res } as EndpointInput<Route>);
    if (result === res) return;
    if (result === undefined) res.end();
    else sendJson(res, await runThrottled(caller?.id ?? "", () => JSON.stringify(result)));
  };
}
