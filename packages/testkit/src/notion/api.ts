import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { startHttpServer } from "../http-server.ts";
import { NotionApiError } from "./errors.ts";
import { createRoutes } from "./routes.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";
import { createSeededId, type Workspace } from "./workspace.ts";

export interface NotionRequest {
  /** Such as `PATCH /v1/blocks/:id/children`. */
  route: string;
  id: string;
  body: unknown;
  status: number;
}

export interface NotionApi {
  url: string;
  token: string;
  workspace: Workspace;
  requests: NotionRequest[];
  /** The requests that changed the workspace. */
  getWriteRequests(): NotionRequest[];
  /** Responds to the next request with `status` and `body`, to simulate a failure of Notion or its proxy. */
  failNext(status: number, body: object | string): void;
  /** Executes the next request, then destroys the socket without responding. */
  dropNext(): void;
  /** Restores the sample workspace and clears `requests`. */
  reset(): void;
  close(): Promise<void>;
}

const TOKEN = "ntn_mock_api_token";
const READ_ROUTE_PATTERN = /^GET |\/search$|\/query$/;

/** Starts a mock of api.notion.com, which the official MCP server reaches through `BASE_URL`. */
export async function startNotionApi(): Promise<NotionApi> {
  const workspace = createSampleWorkspace();
  const routeTable = createRoutes(workspace);
  const requests: NotionRequest[] = [];
  const failures: { status: number; body: object | string }[] = [];
  let shouldDropNext = false;

  function handleRequest(
    incoming: IncomingMessage,
    request: NotionRequest,
    query: Record<string, string>,
    rawBody: string,
  ) {
    try {
      if (incoming.headers.authorization !== `Bearer ${TOKEN}`)
        throw new NotionApiError(401, "unauthorized", "API token is invalid.");
      if (!incoming.headers["notion-version"])
        throw new NotionApiError(400, "missing_version", "Notion-Version header failed validation.");
      const route = routeTable[request.route];
      if (!route) throw new NotionApiError(400, "invalid_request_url", "Invalid request URL.");
      request.body = rawBody ? JSON.parse(rawBody) : {};
      return { status: 200, body: route({ id: request.id, query, body: request.body }) };
    } catch (error) {
      if (!(error instanceof NotionApiError || error instanceof SyntaxError)) throw error;
      const { status, code } = error instanceof NotionApiError ? error : { status: 400, code: "invalid_json" };
      return { status, body: { object: "error", status, code, message: error.message } };
    }
  }

  const server = await startHttpServer(async (incoming, response) => {
    const url = new URL(incoming.url ?? "/", "http://notion");
    const [, version, kind, id, ...rest] = url.pathname.split("/");
    const path = ["", version, kind, ...(id === undefined ? [] : [":id"]), ...rest].join("/");
    const request: NotionRequest = { route: `${incoming.method} ${path}`, id: id ?? "", body: undefined, status: 0 };
    const rawBody = await text(incoming);
    const { status, body } =
      failures.shift() ?? handleRequest(incoming, request, Object.fromEntries(url.searchParams), rawBody);
    requests.push({ ...request, status });
    if (shouldDropNext) {
      shouldDropNext = false;
      return void response.destroy();
    }
    response.writeHead(status, { "content-type": typeof body === "string" ? "text/html" : "application/json" });
    response.end(
      typeof body === "string" ? body : JSON.stringify({ ...body, request_id: createSeededId(url.pathname + rawBody) }),
    );
  });

  return {
    url: server.url,
    token: TOKEN,
    workspace,
    requests,
    getWriteRequests: () => requests.filter(({ route, status }) => status === 200 && !READ_ROUTE_PATTERN.test(route)),
    failNext: (status, body) => void failures.push({ status, body }),
    dropNext() {
      shouldDropNext = true;
    },
    reset() {
      Object.assign(workspace, createSampleWorkspace());
      requests.length = 0;
      failures.length = 0;
    },
    close: server.close,
  };
}
