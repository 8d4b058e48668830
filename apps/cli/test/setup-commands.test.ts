import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createFilesystemServerCommand, runErrand, startGateway, startRedis, useCleanup } from "@errand/testkit";
import { loadConfig } from "../src/config/load-config.ts";

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterEach);

test("every listed command has help with examples", async () => {
  const { stdout } = await runErrand({ command: "--help" });
  const commands = [...stdout.matchAll(/^ {2}(?!errand|help)([a-z]+) /gm)].map(([, name]) => name);
  expect(commands).toHaveLength(12);
  for (const name of commands) {
    expect((await runErrand({ command: [name, "--help"] })).stdout).toMatch(new RegExp(`Examples:\n.*errand ${name}`));
  }
});

describe("init", () => {
  test("writes a config that loads, its schema and a private .env, and overwrites only with --force", async () => {
    const cwd = createTemporaryDirectory();
    const ERRAND_CONFIG = join(cwd, "errand.yaml");
    expect((await runErrand({ command: "init", cwd })).code).toBe(0);
    expect(loadConfig({ ERRAND_CONFIG }).config.servers).toEqual({});
    expect(statSync(join(cwd, ".env")).mode & 0o777).toBe(0o600);
    expect(JSON.parse(readFileSync(join(cwd, "errand.schema.json"), "utf8")).properties).toHaveProperty("mcpServers");

    writeFileSync(join(cwd, ".env"), "OPENROUTER_API_KEY=mine");
    const command = ["init", "--preset", "notion"];
    expect(await runErrand({ command, cwd })).toMatchObject({ code: 1, stderr: expect.stringContaining("--force") });
    await runErrand({ command: [...command, "--force"], cwd });
    expect(readFileSync(join(cwd, ".env"), "utf8")).toBe("OPENROUTER_API_KEY=mine\nNOTION_TOKEN=\n");
    expect(readFileSync(join(cwd, ".gitignore"), "utf8")).toBe(".env\n");
    expect(loadConfig({ ERRAND_CONFIG, NOTION_TOKEN: "ntn" }).config.servers).toEqual({
      notion: { preset: "notion", env: { NOTION_TOKEN: "ntn" } },
    });
  });
});

describe("doctor", () => {
  test("passes a working setup", async () => {
    const config = {
      model: registerCleanup(await startGateway()).config,
      servers: { files: createFilesystemServerCommand(createTemporaryDirectory()) },
    };
    const { code, stdout } = await runErrand({ command: ["doctor", "--json"], config });
    expect(code).toBe(0);
    expect(JSON.parse(stdout).map(({ check, status }) => `${status} ${check}`)).toEqual([
      "ok config",
      "ok secrets",
      "ok redis",
      "ok model",
      "ok server files",
    ]);
  });

  test("reports every failure and its fix in one invocation, without secrets", async () => {
    const redis = registerCleanup(await startRedis({ args: ["--maxmemory-policy", "allkeys-lru"] }));
    const config = {
      model: { ...registerCleanup(await startGateway()).config, api_key: "sk-wrong-0123456789" },
      servers: {
        gone: { command: "no-such-program" },
        files: {
          ...createFilesystemServerCommand(createTemporaryDirectory()),
          env: { TOKEN: "" },
          tools: { write_fiel: { enabled: false } },
        },
      },
    };
    const env = { REDIS_URL: redis.url, ERRAND_SECRET_KEY: undefined };
    const { code, stdout } = await runErrand({ command: "doctor", config, env });
    expect(code).toBe(1);
    expect(stdout).toMatch(/^warning +secrets: ERRAND_SECRET_KEY is not set/m);
    expect(stdout).toMatch(/^failed +redis: .*noeviction/m);
    expect(stdout).toMatch(/^failed +model: .*api_key/m);
    expect(stdout).toMatch(/^failed +server gone: .*no-such-program/m);
    expect(stdout).toMatch(/^failed +server files: .*Did you mean "write_file"/m);
    expect(stdout).toMatch(/^warning +server files: TOKEN is empty/m);
    expect(stdout).not.toContain("sk-wrong");
  });

  test("still checks Redis when the config is wrong", async () => {
    const { code, stdout } = await runErrand({ command: "doctor", config: "limts: {}" });
    expect(code).toBe(1);
    expect(stdout).toMatch(/^failed +config: errand.yaml:1: [\s\S]*^ok +redis/m);
  });
});

test("tools shows kind, policy and tokens, and also reports an unavailable server", async () => {
  const tools = { edit_file: { approval: "auto" }, move_file: { enabled: false } };
  const config = {
    servers: {
      files: { ...createFilesystemServerCommand(createTemporaryDirectory()), tools },
      gone: { command: "no-such-program" },
    },
  };
  const { code, stdout, stderr } = await runErrand({ command: "tools", config });
  expect(stdout).toMatch(/^files.read_text_file +read +auto +\d+/m);
  expect(stdout).toMatch(/^files.write_file +write, repeatable +ask +\d+/m);
  expect(stdout).toMatch(/^files.edit_file +write +auto/m);
  expect(stdout).toMatch(/^files.move_file +write +off/m);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/gone: .*no-such-program/) });
});
