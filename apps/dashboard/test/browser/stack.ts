import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  replyByStep,
  startErrand,
  startGateway,
  startMcpServer,
  startOAuthServer,
  startRedis,
} from "@errand/testkit";
import { chromium } from "playwright-core";
import findChromium from "./find-chromium.ts";

export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
export const MOBILE_OPTIONS = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** Starts the built `errand serve`, its mock dependencies and Chromium. The default agent has MCP server `notes`. */
export async function startStack(config = {}, command = "serve", notesOptions = {}) {
  const repliesByPrompt = new Map();
  const [redis, gateway, notes, oauth, browser] = await Promise.all([
    startRedis(),
    startGateway({ reply: (request) => repliesByPrompt.get(request.prompt)?.(request) ?? "Done." }),
    startMcpServer(notesOptions),
    startOAuthServer(),
    chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS }),
  ]);
  const errand = await startErrand({
    command,
    env: { REDIS_URL: redis.url },
    config: {
      model: gateway.config,
      network: { allow: ["127.0.0.1"] },
      servers: { notes: { url: notes.url } },
      ...config,
    },
  });
  const { url } = errand;
  const createApiClient = (apiKey) => createClient({ url, apiKey });
  const admin = createApiClient(ADMIN_KEY);
  const violations = [];
  const scriptReplies = (prompt, ...replies) => repliesByPrompt.set(prompt, replyByStep(...replies));

  /**
   * Opens `path` in a new browser context. Records CSP violations, external requests, uncaught errors and native
   * dialogs in `violations`.
   */
  async function openPage(path, { key = ADMIN_KEY, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1360, height: 860 }, locale: "en-GB", ...options });
    context.setDefaultTimeout(20_000);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const allowedOrigins = [url, url.replace("127.0.0.1", "localhost"), oauth.url, oauth.issuer].map(
      (serverUrl) => new URL(serverUrl).origin,
    );
    await context.route(
      ({ origin }) => !allowedOrigins.includes(origin),
      (route) => {
        violations.push(`Request to ${route.request().url()}`);
        return route.abort();
      },
    );
    await context.exposeFunction("reportViolation", (text) => violations.push(text));
    await context.addInitScript(
      "addEventListener('securitypolicyviolation', (e) => reportViolation(e.violatedDirective + ' blocked ' + e.blockedURI))",
    );
    const page = await context.newPage();
    page.on("pageerror", (error) => violations.push(error.stack));
    page.on("dialog", (dialog) => violations.push(`A script opened a dialog: ${dialog.message()}`) && dialog.dismiss());
    await page.goto(`${url}${path}${key ? `#key=${key}` : ""}`);
    return page;
  }

  return {
    ...{ url, redis, gateway, notes, oauth, admin, violations, createApiClient, openPage, scriptReplies },
    issueKey: (name, scopes, overrides = {}) => admin.call("createKey", { body: { name, scopes, ...overrides } }),
    /** Submits `request` with scripted model `replies`, and waits until the run ends or needs approval. */
    run(request, ...replies) {
      const { client = admin, ...body } = typeof request === "string" ? { prompt: request } : request;
      if (replies.length > 0) scriptReplies(body.prompt, ...replies);
      return client.run(body);
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    async stop() {
      await browser.close();
      await errand.stop();
      await Promise.all([gateway.close(), notes.close(), oauth.close(), redis.stop()]);
    },
  };
}

/** Starts one stack for the test file. A test fails if it recorded any violation. */
export function setUpSharedStack(config?, command?, notesOptions?) {
  const stack = {} as Awaited<ReturnType<typeof startStack>>;
  beforeAll(async () => Object.assign(stack, await startStack(config, command, notesOptions)));
  afterEach(async () => {
    await stack.closePages();
    expect(stack.violations.splice(0)).toEqual([]);
  });
  afterAll(() => stack.stop?.());
  return stack;
}

export const getButton = (container, name) => container.getByRole("button", { name, exact: true });
export const getLink = (container, name) => container.getByRole("link", { name, exact: true });
export const getField = (container, name) => container.getByLabel(name, { exact: true });
export const getFigure = (container, name) => container.getByRole("figure", { name, exact: true });
export const expectVisibleText = (container, text) =>
  container.getByText(text).filter({ visible: true }).first().waitFor();
export const readClipboard = (page) => page.evaluate("navigator.clipboard.readText()");

/** Clicks button `name` in the open dialog and waits until it is detached. */
export async function submitDialog(page, name) {
  const submitButton = getButton(page.getByRole("dialog"), name);
  await submitButton.click();
  await submitButton.waitFor({ state: "detached" });
}
