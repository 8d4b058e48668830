import { z } from "zod";

export const Scope = z.enum(["run", "approve", "usage", "metrics", "agents", "admin"]);
export type Scope = z.infer<typeof Scope>;

/** One operation of the HTTP API. The server's validation, the OpenAPI document and the client all read it. */
export interface Route {
  method: "get" | "post" | "put" | "patch" | "delete";
  /** With `:name` for each parameter. */
  path: string;
  /** `open` requires no key, `key` any valid key, and an array one of its scopes. `admin` satisfies every array. */
  scope: "open" | "key" | readonly Scope[];
  /** The operation's tag in the OpenAPI document. */
  tag: string;
  summary: string;
  description?: string;
  /** Validates the path parameters, which otherwise accept any string. An invalid value results in 404. */
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** The supported request headers, with their descriptions. */
  headers?: Record<string, string>;
  /** A request without a body is read as `{}`. */
  body?: z.ZodType;
  /** The JSON body of a success response; absent if there is none. */
  response?: z.ZodType;
  /** The status of a success response. Default: 200. */
  status?: number;
  /** Other statuses whose body is `response` instead of a problem document, with their descriptions. */
  otherStatuses?: Record<number, string>;
  /** Response media types other than JSON. */
  media?: readonly string[];
}

/** Whether a key with these scopes may call the route. */
export const hasRouteScope = (grantedScopes: readonly Scope[], { scope }: Pick<Route, "scope">): boolean =>
  typeof scope === "string" ||
  grantedScopes.includes("admin") ||
  scope.some((requiredScope) => grantedScopes.includes(requiredScope));

/** Returns the API key in `headers`, or "" if there is none. */
export function extractApiKey(headers: { authorization?: string; "x-api-key"?: string | string[] }): string {
  return /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? String(headers["x-api-key"] ?? "");
}

/** Keeps each route's path and schemas as exact types. */
export const defineRoutes = <const Table extends Record<string, Route>>(table: Table): Table => table;

type ParamNames<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export type RouteParams<R extends Route> = Record<ParamNames<R["path"]>, string>;
/** The type of a request part before validation. */
export type RouteInput<R extends Route, Part extends "query" | "body"> = R[Part] extends z.ZodType
  ? z.input<R[Part]>
  : undefined;
/** The type of a validated request part, or of the response. */
export type RouteOutput<R extends Route, Part extends "query" | "body" | "response"> = R[Part] extends z.ZodType
  ? z.output<R[Part]>
  : undefined;

export const createPageSchema = <Item extends z.ZodType>(item: Item) =>
  z.object({ data: z.array(item), next_cursor: z.string().nullable().describe("Null on the last page") });

export const PageQuery = z.strictObject({
  limit: z.coerce.number<number>().int().min(1).max(100).default(20),
  cursor: z.string().min(1).max(200).optional().describe("The next_cursor of the previous page"),
});
