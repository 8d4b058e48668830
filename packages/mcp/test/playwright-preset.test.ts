// The server starts a browser only for a call, so these tests need none.

import { createPlaywrightServerCommand } from "@errand/testkit";
import { PLAYWRIGHT_PRESET } from "../src/presets/playwright/preset.ts";
import { createConnection, createPoolFixture, startHttpMcpServer } from "./pool-fixture.ts";

test("the kind of a call depends on its tool and its arguments", async () => {
  const server = createPlaywrightServerCommand("--caps=pdf,storage");
  const tools = { browser_find: { kind: "read" } };
  const run = await createPoolFixture().startRun(createConnection({ ...server, tools }));

  for (const [tool, args, kind] of [
    ["navigate", { url: "localhost:3000" }, "read"],
    ["navigate", { url: " JavaScript:submit()" }, "write"],
    ["tabs", { action: "new", url: "data:text/html,x" }, "write"],
    ["tabs", { action: "select", index: 1 }, "read"],
    ["tabs", { action: "close" }, "write"],
    ["snapshot", {}, "read"],
    ["snapshot", { filename: "a.yml" }, "write"],
    ["take_screenshot", {}, "read"],
    ["take_screenshot", { filename: "a.png" }, "write"],
    ["console_messages", { filename: "a.log" }, "write"],
    ["pdf_save", {}, "write"],
    ["storage_state", {}, "write"],
    ["click", {}, "write"],
    ["find", { filename: "a.txt" }, "read"],
  ]) {
    const approval = kind === "read" ? "auto" : "ask";
    expect([tool, await run.checkPolicy(`browser_${tool}`, args)]).toMatchObject([tool, { kind, approval }]);
  }
  expect(run.tools.find(({ name }) => name === "browser_press_key").repeatable).toBe(true);
});

test("a server at a URL is detected by its tools, and each run has its own session", async () => {
  const tools = PLAYWRIGHT_PRESET.identifyingTools.map((name) => ({
    name,
    annotations: { readOnlyHint: name === "browser_snapshot" },
    run: ({ url }, { notes }) => (url ? String(notes.push(url)) : notes.join() || "blank"),
  }));
  const { url } = await startHttpMcpServer({ kind: "stateful", tools });
  const { startRun } = createPoolFixture();
  const connection = createConnection({ url, shared: true });
  const [run, otherRun] = [await startRun(connection), await startRun(connection)];

  expect(await run.checkPolicy("browser_navigate")).toMatchObject({ kind: "read" });
  expect(run.tools.every(({ sequential }) => sequential)).toBe(true);
  await run.callTool("browser_navigate", { url: "/a" });
  const snapshot = await run.callTool("browser_snapshot");
  expect([snapshot.text, (await otherRun.callTool("browser_snapshot")).text]).toEqual(["/a", "blank"]);

  const runWithoutPreset = await createPoolFixture().startRun(createConnection({ url, preset: "none" }));
  expect(await runWithoutPreset.checkPolicy("browser_navigate")).toMatchObject({ kind: "write" });
});

test("a profile directory is a configuration error", async () => {
  const server = createPlaywrightServerCommand("--user-data-dir", "profile");
  expect((await createPoolFixture().startRun(createConnection(server))).listing.unavailable).toEqual([
    { server: "crm", message: expect.stringContaining("--user-data-dir makes runs share"), retryable: false },
  ]);
});
