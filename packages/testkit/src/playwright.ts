import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The official Playwright server over stdio. Errand detects the preset from its path. */
export function createPlaywrightServerCommand(...args: string[]) {
  const packageDirectory = dirname(createRequire(import.meta.url).resolve("@playwright/mcp/package.json"));
  return { command: process.execPath, args: [join(packageDirectory, "cli.js"), "--headless", "--no-sandbox", ...args] };
}
