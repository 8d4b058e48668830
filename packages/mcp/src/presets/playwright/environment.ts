import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { ServerConfig } from "@errand/protocol";
import { McpServerError } from "../../errors.ts";

const EXECUTABLE_NAMES = ["chromium", "chromium-browser", "google-chrome"];
/** Matches a flag or a variable that selects a browser, or that names a config file which may select one. */
const BROWSER_SETTING_PATTERN = /^(--|PLAYWRIGHT_MCP_)(browser|executable.path|config|(cdp.)?endpoint|extension)(=|$)/i;
const PROFILE_SETTING_PATTERN = /^(--|PLAYWRIGHT_MCP_)user.data.dir(=|$)/i;

export function getDefaultEnv(
  { args = [], env = {} }: ServerConfig,
  temporaryDirectory: string,
): Record<string, string> {
  const settings = [...args, ...Object.keys(env)];
  const profileSetting = settings.find((setting) => PROFILE_SETTING_PATTERN.test(setting));
  if (profileSetting && env.PLAYWRIGHT_MCP_ISOLATED === undefined) {
    throw new McpServerError(
      "misconfigured",
      `${profileSetting} makes runs share a browser profile. Use --storage-state, or set env.PLAYWRIGHT_MCP_ISOLATED to "false"`,
    );
  }
  const selectsBrowser = settings.some((setting) => BROWSER_SETTING_PATTERN.test(setting));
  const executablePath = selectsBrowser ? undefined : findBrowser(env.PATH ?? process.env.PATH ?? "");
  return {
    // Otherwise every process uses one profile on disk, with the cookies of earlier runs.
    PLAYWRIGHT_MCP_ISOLATED: "true",
    // Even a navigation saves a snapshot, by default under the working directory.
    PLAYWRIGHT_MCP_OUTPUT_DIR: temporaryDirectory,
    ...(executablePath && { PLAYWRIGHT_MCP_EXECUTABLE_PATH: executablePath }),
  };
}

function findBrowser(searchPath: string): string | undefined {
  const directories = searchPath.split(delimiter).filter(Boolean);
  return EXECUTABLE_NAMES.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}
