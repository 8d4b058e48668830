import { hash } from "node:crypto";
import fc from "fast-check";
import { SecretRedactor } from "../src/secret-redactor.ts";
import { SecretRegistry } from "../src/secrets/secret-registry.ts";
import { createConnection, createPoolFixture, startHttpMcpServer } from "./pool-fixture.ts";

const createUnrelatedRedactor = (env) => new SecretRedactor({}, new SecretRegistry([{ env }])).redact;

test("one server's results and errors lose the secrets of other connections and of secretSources", async () => {
  const text = "own-secret-1 other-token-2";
  const tools = [
    { name: "says", run: () => text },
    { name: "throws", run: () => Promise.reject(new Error(text)) },
  ];
  const { url } = await startHttpMcpServer({ tools });
  const { startRun } = createPoolFixture({ secretSources: [{ env: { ERRAND_API_KEY: "own-secret-1" } }] });
  const run = await startRun(createConnection({ url }));
  await startRun(createConnection({ url, headers: { Authorization: "Bearer other-token-2" } }, { name: "other" }));

  expect((await run.callTool("says")).text).toBe("[redacted] [redacted]");
  expect((await run.callTool("throws")).text).toContain("[redacted] [redacted]");
});

test.each([
  `errand_${"0a".repeat(12)}_${"A-".repeat(21)}z`,
  `erk_${"A_".repeat(21)}z`,
  `whsec_${Buffer.alloc(32, 251).toString("base64")}`,
])("%s is redacted by its format", (secret) => {
  expect(createUnrelatedRedactor({})(`a ${secret}.`)).toBe("a [redacted].");
});

test.each([
  ["image: postgres:17", false],
  ['{"key":"postgres","user":"postgres"}', false],
  ["PASSWORD_STORE=postgres_main", false],
  ["PGPASSWORD=postgres", true],
  ['{\\"password\\": \\"postgres\\"}', true],
  ["psql --password postgres", true],
  ["db://ann:postgres@db/crm", true],
])("another connection's weak password in %j is redacted: %s", (text, isRedacted) => {
  const expectedText = isRedacted ? text.replace("postgres", "[redacted]") : text;
  expect(createUnrelatedRedactor({ PGPASSWORD: "postgres" })(text)).toBe(expectedText);
});

test("another connection's identifiers, paths and PEM boundaries stay readable", () => {
  const settings = {
    MODEL: "deepseek-v4.1-flash-1214",
    DIGEST_PAGE: "1f0e3dad99904345b7439f8ffabdffc4",
    GOOGLE_CREDENTIALS: "/etc/google/account.json",
  };
  const redact = createUnrelatedRedactor({ ...settings, KEY: "-----BEGIN KEY-----\nhunter22\n-----END KEY-----" });
  const text = `${Object.values(settings).join(" ")} -----BEGIN KEY-----`;
  expect(redact(`${text} hunter22`)).toBe(`${text} [redacted]`);
});

test("no choice of JSON escapes hides a secret, at any nesting depth up to three", () => {
  const secret = 'a1/b+"c\\é=Z9';
  const redact = createUnrelatedRedactor({ TOKEN: secret });
  const encodeCharacter = (character, useUnicodeEscape) =>
    useUnicodeEscape
      ? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
      : JSON.stringify(character).slice(1, -1).replace("/", "\\/");
  const choices = fc.array(fc.boolean(), { minLength: secret.length, maxLength: secret.length });
  const property = fc.property(choices, fc.nat(2), (useUnicodeEscapes, extraDepth) => {
    const nest = (json) => Array.from({ length: extraDepth }).reduce((inner) => JSON.stringify(inner), json);
    const escapedSecret = [...secret].map((character, index) => encodeCharacter(character, useUnicodeEscapes[index]));
    expect(redact(nest(`"\\u00e9\\n${escapedSecret.join("")}\\t"`))).toBe(nest('"\\u00e9\\n[redacted]\\t"'));
  });
  fc.assert(property, { seed: 5 });
});

test("each of 5,000 secrets is redacted at any offset, and overlapping secrets leave no remainder", () => {
  const tokens = Array.from({ length: 5000 }, (_, index) => `ghp_${hash("sha1", String(index))}`);
  const env = Object.fromEntries(
    [...tokens, "abcd1234ef", "1234efgh56"].map((token, index) => [`TOKEN_${index}`, token]),
  );
  expect(createUnrelatedRedactor(env)([...tokens, "abcd1234efgh56"].join("  "))).toBe(
    Array(5001).fill("[redacted]").join("  "),
  );
});

test("the four most recent OAuth tokens of a connection are redacted for other connections", () => {
  const registry = new SecretRegistry();
  const tokens = [1, 2, 3, 4, 5].map((number) => `access-token-${number}`);
  for (const token of tokens) new SecretRedactor({}, registry, "a").addToken(token);
  expect(new SecretRedactor({}, registry, "b").redact(tokens.join(" "))).toBe(
    `access-token-1${" [redacted]".repeat(4)}`,
  );
});
