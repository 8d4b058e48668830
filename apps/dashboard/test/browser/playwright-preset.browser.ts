import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  callTool,
  callTools,
  createPlaywrightServerCommand,
  replyByStep,
  startErrand,
  startGateway,
  startHttpServer,
  startRedis,
  useCleanup,
  waitUntil,
} from "@errand/testkit";
import findChromium from "./find-chromium.ts";
import { CHROMIUM_FLAGS } from "./stack.ts";

const PAGE_HTML = `<!doctype html><title>504 Gateway Timeout</title><h1>Order 4711</h1>
<button id="disabled" disabled>Connection lost</button><a id="slow" href="/slow">Pay</a>
<script>addEventListener("keydown", ({ key }) => fetch("/keys/" + key, { method: "POST", keepalive: true }))</script>`;

// biome-ignore lint/correctness/useHookAtTopLevel: `useCleanup` is not a React hook.
const { registerCleanup, createTemporaryDirectory } = useCleanup(afterAll);
const repliesByPrompt = new Map();
const pageRequests = [];
let client;
let pageUrl;
let workingDirectory;
let temporaryDirectory;

beforeAll(async () => {
  const redis = registerCleanup(await startRedis());
  const gateway = registerCleanup(
    await startGateway({ reply: (request) => repliesByPrompt.get(request.prompt)(request) }),
  );
  const site = await startHttpServer(({ url, headers }, response) => {
    pageRequests.push({ url, cookie: headers.cookie });
    if (url !== "/slow")
      response.writeHead(200, { "content-type": "text/html", "set-cookie": "user=1; Max-Age=600" }).end(PAGE_HTML);
  });
  pageUrl = registerCleanup(site).url;

  const directory = createTemporaryDirectory();
  [workingDirectory, temporaryDirectory] = [join(directory, "cwd"), join(directory, "tmp")];
  for (const path of [workingDirectory, temporaryDirectory]) mkdirSync(path);
  const configPath = join(directory, "playwright.json");
  const launchOptions = { executablePath: findChromium(), args: CHROMIUM_FLAGS };
  writeFileSync(configPath, JSON.stringify({ browser: { launchOptions } }));
  const web = {
    ...createPlaywrightServerCommand("--config", configPath, "--timeout-action", "3000"),
    cwd: workingDirectory,
    tools: { browser_click: { approval: "auto" } },
  };
  const options = {
    env: { REDIS_URL: redis.url, TMPDIR: temporaryDirectory },
    config: { model: gateway.config, servers: { web } },
  };
  const processes = await Promise.all(
    ["api", "worker", "worker"].map((command) => startErrand({ command, ...options })),
  );
  for (const errand of processes) registerCleanup(errand);
  client = createClient({ url: processes[0].url, apiKey: ADMIN_KEY });
});
beforeEach(() => void pageRequests.splice(0));

function startRun(request, ...replies) {
  repliesByPrompt.set(request.prompt, replyByStep(...replies, "Done."));
  return client.run(request);
}

const createNavigation = () => ["web__browser_navigate", { url: `${pageUrl}/order` }];
const summarizeCalls = (run) => run.tool_calls.map(({ tool, status }) => `${tool} ${status}`);

test.each([
  ["read_only", "denied"],
  ["dry_run", "skipped"],
])("a %s run reads a page in a new profile and leaves no file", async (mode, withheldStatus) => {
  let snapshotRequest;
  const run = await startRun(
    { prompt: mode, [mode]: true },
    callTools(createNavigation(), ["web__browser_snapshot"]),
    (request) => {
      snapshotRequest = request;
      return callTool("web__browser_take_screenshot", { scale: "css" });
    },
    callTool("web__browser_take_screenshot", { scale: "css", filename: "page.png" }),
    callTool("web__browser_snapshot", { filename: "page.yml" }),
  );

  expect(summarizeCalls(run)).toEqual([
    "browser_navigate ok",
    "browser_snapshot ok",
    "browser_take_screenshot ok",
    `browser_take_screenshot ${withheldStatus}`,
    `browser_snapshot ${withheldStatus}`,
  ]);
  expect(JSON.stringify(snapshotRequest.messages)).toContain("Order 4711");
  expect(pageRequests[0]).toEqual({ url: "/order", cookie: undefined });
  expect(readdirSync(workingDirectory)).toEqual([]);
  await waitUntil(
    () => !readdirSync(temporaryDirectory, { recursive: true }).some((path) => /\.(png|yml)$/.test(path)),
  );
});

test("a timeout before a click is an error, and a timeout after it is unknown", async () => {
  const run = await startRun(
    { prompt: "click" },
    callTools(createNavigation()),
    ...["#missing", "#disabled", "#slow"].map((target) => callTool("web__browser_click", { target })),
  );
  expect(summarizeCalls(run)).toEqual([
    "browser_navigate ok",
    "browser_click error",
    "browser_click error",
    "browser_click unknown",
  ]);
  expect(pageRequests.filter(({ url }) => url === "/slow")).toHaveLength(1);
});

test("each approved key press reaches the page that the run opened, with two workers", async () => {
  const keyPress = callTool("web__browser_press_key", { key: "a" });
  let run = await startRun({ prompt: "press" }, callTools(createNavigation()), keyPress, keyPress, keyPress);
  const countKeyPresses = () => pageRequests.filter(({ url }) => url === "/keys/a").length;

  for (let pressCount = 0; pressCount < 3; pressCount++) {
    await waitUntil(() => countKeyPresses() === pressCount);
    expect(run).toMatchObject({ status: "waiting", approvals: [{ tool: "browser_press_key", session_reset: false }] });
    await client.approve(run.id, run.approvals[0].id);
    run = await client.wait(run.id);
  }
  await waitUntil(() => countKeyPresses() === 3);
  expect(run.status).toBe("succeeded");
  expect(pageRequests.filter(({ url }) => url === "/order")).toHaveLength(1);
});
