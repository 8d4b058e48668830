import type { JsonObject } from "@errand/protocol";
import type { ToolAdvice } from "../preset.ts";

const createToolSet = (names: string) => new Set(names.split(" ").map((name) => `browser_${name}`));

/** The server marks these as writes, but they only load a page or change the run's own browser. */
const READ_TOOLS = createToolSet("navigate navigate_back navigate_forward reload tabs resize emulate_media close");
/** The server marks these as read-only, but their purpose is to write a file. */
const FILE_TOOLS = createToolSet("pdf_save storage_state start_tracing stop_tracing start_video stop_video");
/** A URL with one of these schemes contains a script or a document, which could submit a form. */
const INLINE_CONTENT_PROTOCOLS = new Set(["javascript:", "data:", "blob:"]);

/** The effect of a call depends on the page's state, so identical arguments do not make it a duplicate. */
export function getToolAdvice(name: string): ToolAdvice {
  // A `webmcp_` tool belongs to a page, and can be any operation.
  if (!name.startsWith("browser_")) return {};
  if (READ_TOOLS.has(name)) return { readOnly: true, repeatable: true };
  return { readOnly: FILE_TOOLS.has(name) ? false : undefined, repeatable: true };
}

export function isWriteCall(name: string, { filename, url, action }: JsonObject): boolean {
  if (filename) return true;
  // A read may be retried, which would close a second tab.
  if (name === "browser_tabs" && action === "close") return true;
  return typeof url === "string" && INLINE_CONTENT_PROTOCOLS.has(URL.parse(url)?.protocol ?? "");
}
