import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const createTextResult = (text: string) => ({ content: [{ type: "text" as const, text }] });
const READ_ONLY_ANNOTATIONS = { readOnlyHint: true };
const PageId = z.string().describe("From search_pages");

/** Runs a stdio MCP server over the Markdown files in `directory`. A page's id is its file name without `.md`. */
export async function servePages(directory: string): Promise<void> {
  const listPages = () =>
    readdirSync(directory).map((name) => {
      const file = join(directory, name);
      const text = readFileSync(file, "utf8");
      return { id: name.replace(/\.md$/, ""), file, text, title: /^# (.*)/.exec(text)?.[1] ?? name };
    });

  /** `id` is matched against the listing and never joined to a path, which prevents path traversal. */
  function getPage(id: string) {
    const match = listPages().find((candidate) => candidate.id === id);
    if (!match) throw new Error(`There is no page ${id}. Find its id with search_pages.`);
    return match;
  }

  const server = new McpServer({ name: "errand-demo-pages", version: "1.0.0" });
  server.registerTool(
    "search_pages",
    {
      description: "Find pages by words of their title.",
      inputSchema: { query: z.string() },
      annotations: READ_ONLY_ANNOTATIONS,
    },
    ({ query }) => {
      const words = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
      const matches = listPages().filter(
        ({ title }) => words.length === 0 || words.some((word) => title.toLowerCase().includes(word)),
      );
      return createTextResult(matches.map(({ id, title }) => `${title} (id: ${id})`).join("\n") || "No page matches.");
    },
  );
  server.registerTool(
    "read_page",
    { description: "Read a page as Markdown.", inputSchema: { id: PageId }, annotations: READ_ONLY_ANNOTATIONS },
    ({ id }) => createTextResult(getPage(id).text),
  );
  server.registerTool(
    "append_to_page",
    { description: "Add Markdown to the end of a page.", inputSchema: { id: PageId, markdown: z.string() } },
    ({ id, markdown }) => {
      const { file, title } = getPage(id);
      appendFileSync(file, `\n${markdown.trim()}\n`);
      return createTextResult(`Appended to ${title}.`);
    },
  );
  server.registerTool(
    "create_page",
    { description: "Create a page.", inputSchema: { title: z.string().max(100), markdown: z.string() } },
    ({ title, markdown }) => {
      const id =
        title
          .toLowerCase()
          .match(/[a-z0-9]+/g)
          ?.join("-") ?? "page";
      writeFileSync(join(directory, `${id}.md`), `# ${title}\n\n${markdown.trim()}\n`, { flag: "wx" });
      return createTextResult(`Created ${title} (id: ${id}).`);
    },
  );

  await server.connect(new StdioServerTransport());
  await once(process.stdin, "end");
}
