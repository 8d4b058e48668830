import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startTestApi, summarizeProblem } from "./harness.ts";

const INDEX_HTML = "<!doctype html><title>Errand</title>";
const NAVIGATION_HEADERS = { accept: "text/html,application/xhtml+xml,*/*;q=0.8" };

let rootDirectory;
let api;
let browser;
beforeAll(async () => {
  // A dot directory, like those that npx and pnpm install into.
  rootDirectory = await mkdtemp(join(tmpdir(), ".errand-"));
  const dashboardDir = join(rootDirectory, "dashboard");
  await mkdir(join(dashboardDir, "assets"), { recursive: true });
  await writeFile(join(dashboardDir, "index.html"), INDEX_HTML);
  await writeFile(join(dashboardDir, "assets/app-1a2b.js"), "start()");
  await writeFile(join(rootDirectory, "sibling.txt"), "private");
  api = await startTestApi({ dashboardDir });
  browser = api.createClient(undefined);
});
afterAll(() => Promise.all([api.close(), rm(rootDirectory, { recursive: true })]));

test.each(["/", "/runs/run_1", "/agents/sales.eu?tab=tools"])(
  "%s returns index.html with a strict Content-Security-Policy",
  async (path) => {
    const { text, headers } = await browser.get(path, NAVIGATION_HEADERS);
    expect(text).toBe(INDEX_HTML);
    expect(headers.get("cache-control")).toContain("max-age=0");
    expect(headers.get("content-security-policy")).toMatch(
      /default-src 'none'.*script-src 'self'.*frame-ancestors 'none'/,
    );
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|https?:|\*/);
  },
);

test("assets are cached as immutable, since their names contain a content hash", async () => {
  const { text, headers } = await browser.get("/assets/app-1a2b.js");
  expect(text).toBe("start()");
  expect(headers.get("cache-control")).toContain("immutable");
});

test("a missing asset or API route returns 404, and no file outside the directory is served", async () => {
  expect(summarizeProblem(await browser.get("/assets/old.js", NAVIGATION_HEADERS))).toEqual([404, "not_found"]);
  expect(summarizeProblem(await browser.get("/v1/nothing", NAVIGATION_HEADERS))).toEqual([404, "not_found"]);
  expect(summarizeProblem(await browser.get("/..%2fsibling.txt"))).toEqual([404, "not_found"]);
});
