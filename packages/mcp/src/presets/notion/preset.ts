import type { Preset } from "../preset.ts";
import { checkWrite } from "./check-write.ts";
import { renderResult } from "./render-result.ts";
import { getToolAdvice } from "./tools.ts";

export const NOTION_PRESET: Preset = {
  id: "notion",
  name: "Notion (self-hosted)",
  service: "notion",
  recommended: true,
  selfHosted: true,
  auth: ["token"],
  requires:
    "An internal integration's token, with the pages it may use shared with that integration. " +
    "The worker starts the official server through npx.",
  // The server is stateless, so one process can serve every run of a connection.
  server: { command: "npx", args: ["-y", "@notionhq/notion-mcp-server@2.7.0"], shared: true },
  // Its package, its installed binary or its image. Other publishers have packages named `notion-mcp-server`.
  commandPattern: /(?:@notionhq[\\/]notion-mcp-server|(?:^|bin[\\/])notion-mcp-server| mcp\/notion)(?![\w-])/,
  createTokenSettings: (token) => ({ env: { NOTION_TOKEN: token } }),
  notes:
    "Notion: a <database> tag in Markdown is a stub; query its data source (the collection:// id) for the rows. " +
    "To add to a page, append; do not replace its content. A page's link is https://www.notion.so/ID without dashes.",
  getToolAdvice,
  renderResult,
  checkWrite,
};
