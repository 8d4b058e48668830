import { ADMIN_KEY, runErrand, startErrand, startGateway, startMcpServer, useCleanup } from "@errand/testkit";
import { pino } from "pino";
import { createPrettyLogStream } from "../src/terminal/pretty-log.ts";

const { registerCleanup } = useCleanup(afterEach);
const FORGED_TEXT = "x\n[12:00:00.000] INFO: Forged\r\u001b[2J\u009b2J\u2028\u202e";
const INTERPRETED_CHARACTERS = /(?!\n)[\p{Cc}\u2028\u202e]/u;

test("a pretty log entry has one unindented line, whichever field contains untrusted text", () => {
  const entries = [];
  const log = pino({}, createPrettyLogStream({ write: (text) => entries.push(text) }));
  log.warn(FORGED_TEXT);
  log.warn({ reason: FORGED_TEXT, nested: { [FORGED_TEXT]: 1 } }, "Fields");
  log.warn({ error: { message: FORGED_TEXT } }, "Error object");
  log.error({ err: new Error(FORGED_TEXT) });

  expect(entries).toHaveLength(4);
  for (const entry of entries) {
    expect(entry).toContain("Forged");
    expect(entry).not.toMatch(INTERPRETED_CHARACTERS);
    expect(entry.split("\n").filter((line) => line && !line.startsWith("  | "))).toHaveLength(1);
  }
});

test("a JSON log line escapes a caller's text, and parses back to it", async () => {
  const gateway = registerCleanup(await startGateway());
  const crm = registerCleanup(await startMcpServer());
  const config = { model: gateway.config, servers: { crm: { url: crm.url } } };
  const errand = registerCleanup(await startErrand({ command: "serve", config }));
  const body = JSON.stringify({ prompt: "Go.", tools: ["crm.echo", `crm.${FORGED_TEXT}`] });
  await fetch(`${errand.url}/run`, { method: "POST", headers: { "x-api-key": ADMIN_KEY }, body });
  const { stdout } = await errand.stop();

  expect(stdout).not.toMatch(INTERPRETED_CHARACTERS);
  const messages = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).msg);
  expect(messages).toContainEqual(expect.stringContaining("\u202e"));
});

test.each([
  ["REDIS_URL", "redis://:se%cret@127.0.0.1:1"],
  ["HTTPS_PROXY", "http://me:se%cret@127.0.0.1:1"],
])("a bare percent sign in the password of %s is reported in one line, without the password", async (name, url) => {
  const gateway = registerCleanup(await startGateway());
  const { code, stderr } = await runErrand({
    command: ["serve"],
    config: { model: gateway.config },
    env: { [name]: url },
  });
  expect([code, stderr]).toEqual([
    1,
    `${name} must be a URL whose user name and password are percent-encoded: write a literal % as %25\n`,
  ]);
});
