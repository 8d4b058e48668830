import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { findFreePort } from "../http-server.ts";
import { waitUntil } from "../wait-until.ts";
import type { NotionApi } from "./api.ts";

const AUTH_TOKEN = "mock-server-auth-token";

const resolveEntryPoint = () => createRequire(import.meta.url).resolve("@notionhq/notion-mcp-server/bin/cli.mjs");

/** The official Notion server over stdio, using the mock API. Errand detects the preset from its path. */
export function createNotionServerCommand({ url, token }: Pick<NotionApi, "url" | "token">) {
  return { command: process.execPath, args: [resolveEntryPoint()], env: { BASE_URL: url, NOTION_TOKEN: token } };
}

/** The official Notion server over HTTP, using the mock API. */
export async function startNotionHttpServer(api: NotionApi) {
  const port = await findFreePort();
  const child = spawn(process.execPath, [resolveEntryPoint(), "--transport", "http", "--port", String(port)], {
    stdio: "ignore",
    env: {
      BASE_URL: api.url,
      AUTH_TOKEN,
      // Given NOTION_TOKEN, it would call api.notion.com at start-up, whatever BASE_URL says.
      OPENAPI_MCP_HEADERS: JSON.stringify({ Authorization: `Bearer ${api.token}` }),
    },
  });
  const exited = once(child, "exit");
  const origin = `http://127.0.0.1:${port}`;
  const isHealthy = () =>
    fetch(`${origin}/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  await waitUntil(isHealthy, { timeoutMs: 30_000 }).catch((error) => {
    child.kill();
    throw error;
  });
  return {
    config: { url: `${origin}/mcp`, headers: { Authorization: `Bearer ${AUTH_TOKEN}` } },
    async close() {
      child.kill();
      await exited;
    },
  };
}
