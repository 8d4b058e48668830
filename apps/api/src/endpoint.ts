import type { Route, RouteOutput, RouteParams } from "@errand/protocol";
import type { WatchContext } from "@errand/runs";
import type { Caller } from "@errand/store";
import type { Request, Response } from "express";

/** The dependencies of every endpoint. */
export interface ApiContext extends WatchContext {
  /** The base URL at which a browser reaches this API, without a trailing slash. */
  publicUrl: string;
}

/** A request that has passed its route's scope check and schema validation. */
export interface EndpointInput<R extends Route> {
  caller: R["scope"] extends "open" ? undefined : Caller;
  params: RouteParams<R>;
  query: RouteOutput<R, "query">;
  body: RouteOutput<R, "body">;
  /** Repeats the authentication and the scope check, without counting against the rate limit. Throws if one fails. */
  reauthorize(): Promise<Caller>;
  req: Request;
  res: Response;
}

/** A handler returns the JSON body, or `res` if it has written the response itself. */
type HandlerResult<R extends Route> = Response | (R["response"] extends object ? RouteOutput<R, "response"> : unknown);

export interface Endpoint {
  route: Route;
  handle(input: EndpointInput<Route>): unknown;
}

export function defineEndpoint<R extends Route>(
  route: R,
  handle: (input: EndpointInput<R>) => HandlerResult<R> | Promise<HandlerResult<R>>,
): Endpoint {
  return { route, handle: handle as Endpoint["handle"] };
}
