import { ServerConfig } from "@errand/protocol";
import { applyPreset, findPreset, PRESETS } from "../src/presets/index.ts";

const PINNED_ARGS = ["-y", "@notionhq/notion-mcp-server@2.7.0"];

test("every preset has a valid server config, vendor requirements and token settings", () => {
  expect(new Set(PRESETS.map(({ id }) => id)).size).toBe(11);
  for (const preset of PRESETS) {
    expect(ServerConfig.parse(preset.server)).toEqual(preset.server);
    expect(preset.requires).not.toBe("");
    expect(preset.createTokenSettings !== undefined).toBe(preset.auth.includes("token"));
    expect(applyPreset(preset.server).preset).toBe(preset);
  }
  expect(findPreset("Sentry").createTokenSettings("t")).toEqual({ headers: { Authorization: "Sentry-Bearer t" } });
  expect(findPreset("notion").createTokenSettings("t")).toEqual({ env: { NOTION_TOKEN: "t" } });
});

test.each([
  [{ env: { NOTION_TOKEN: "t" } }, { command: "npx", args: PINNED_ARGS, shared: true, env: { NOTION_TOKEN: "t" } }],
  [
    { shared: false, url: undefined },
    { command: "npx", args: PINNED_ARGS, shared: false },
  ],
  [{ args: ["other"] }, { command: "npx", args: ["other"], shared: true }],
  [{ command: "/opt/notion" }, { command: "/opt/notion", shared: true }],
  [{ url: "http://notion:3000/mcp" }, { url: "http://notion:3000/mcp", shared: true }],
])("the fields %j override the preset's", (overrides, expected) => {
  const { server } = applyPreset({ preset: "notion", ...overrides });
  expect(server).toStrictEqual({ preset: "notion", ...expected });
  expect(applyPreset(server).server).toStrictEqual(server);
});

test("a command replaces a hosted preset's URL", () => {
  expect(applyPreset({ preset: "github", command: "gh-mcp" }).server).toEqual({ preset: "github", command: "gh-mcp" });
});

test.each([
  [{ command: "npx", args: ["-y", "@notionhq/notion-mcp-server"] }, "notion"],
  [{ command: "pnpm", args: ["dlx", "@notionhq/notion-mcp-server@latest"] }, "notion"],
  [{ command: "node", args: ["/app/node_modules/@notionhq/notion-mcp-server/bin/cli.mjs"] }, "notion"],
  [{ command: "notion-mcp-server" }, "notion"],
  [{ command: "docker", args: ["run", "-i", "mcp/notion"] }, "notion"],
  [{ command: "npx", args: ["@playwright/mcp@latest"] }, "playwright"],
  [{ command: "/usr/local/bin/playwright-mcp" }, "playwright"],
  [{ command: "npx", args: ["playwright", "run-mcp-server"] }, "playwright"],
  [{ command: "docker", args: ["run", "-i", "mcr.microsoft.com/playwright/mcp"] }, "playwright"],
  [{ command: "npx", args: ["@executeautomation/playwright-mcp-server"] }, undefined],
  [{ url: "https://mcp.notion.com/sse" }, "notion-hosted"],
  [{ url: "https://MCP.linear.app/mcp/readonly" }, "linear"],
  [{ command: "npx", args: ["@someone/notion-mcp-server"] }, undefined],
  [{ command: "npx", args: ["notion-mcp-server"] }, undefined],
  [{ command: "npx", args: ["@notionhq/notion-mcp-server-fork"] }, undefined],
  [{ url: "https://mcp.linear.app.example.com/mcp" }, undefined],
  [{ preset: "none", command: "npx", args: PINNED_ARGS }, undefined],
])("%j is detected as %s, and keeps its address", (server, id) => {
  const applied = applyPreset(server);
  expect(applied.preset?.id).toBe(id);
  expect(applied.server).toMatchObject(server);
});

test("an unknown preset is an error that lists the known ones", () => {
  expect(() => applyPreset({ preset: "notoin" })).toThrow(/Unknown preset "notoin".*notion, notion-hosted.*none/);
});
