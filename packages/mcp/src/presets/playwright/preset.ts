import type { Preset } from "../preset.ts";
import { getDefaultEnv } from "./environment.ts";
import { mayHaveExecuted } from "./errors.ts";
import { getToolAdvice, isWriteCall } from "./tools.ts";

export const PLAYWRIGHT_PRESET: Preset = {
  id: "playwright",
  name: "Playwright",
  service: "playwright",
  recommended: false,
  selfHosted: true,
  // A browser's requests bypass the address guard.
  configOnly: true,
  auth: [],
  requires: "Chromium or Chrome on each worker. The worker starts the official server through npx.",
  server: { command: "npx", args: ["-y", "@playwright/mcp@0.0.88", "--headless"] },
  // Its package, its installed binaries, its images, or the subcommand of the `playwright` package.
  commandPattern:
    /(?:@playwright[\\/]mcp|(?:^|bin[\\/])(?:playwright-mcp|mcp-server-playwright)| mcp\/playwright|microsoft\.com\/playwright\/mcp|(?:^|[ /])playwright(?:@\S+)? (?:run-mcp-server|mcp))(?![\w-])/,
  identifyingTools: [
    "browser_navigate",
    "browser_snapshot",
    "browser_take_screenshot",
    "browser_press_key",
    "browser_fill_form",
  ],
  exclusiveSession: true,
  notes:
    "Browser: read a page with browser_snapshot or browser_find; you cannot open the files that results link to. " +
    "Pass `filename` only if the task asks for a file.",
  getDefaultEnv,
  getToolAdvice,
  isWriteCall,
  mayHaveExecuted,
};
