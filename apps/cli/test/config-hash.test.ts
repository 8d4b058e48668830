import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashConfig } from "@errand/store";
import { useCleanup } from "@errand/testkit";
import { loadConfig } from "../src/config/load-config.ts";

const { createTemporaryDirectory } = useCleanup(afterEach);

function hashFile(content, env = {}) {
  const file = join(createTemporaryDirectory(), "errand.json");
  writeFileSync(file, JSON.stringify(content));
  return hashConfig(loadConfig({ ERRAND_CONFIG: file, PASSWORD: "one", ...env }).config);
}

const createContent = (database, more) => ({
  servers: { db: { command: "db", args: ["${PASSWORD}"], env: { DATABASE: database } } },
  ...more,
});

test("a config's hash follows its servers as written, and not the environment or other settings", () => {
  const expected = hashFile(createContent("staging"));
  expect(hashFile(createContent("staging"), { PASSWORD: "two" })).toBe(expected);
  expect(hashFile(createContent("staging", { worker: { concurrency: 3 } }))).toBe(expected);
  expect(hashFile(createContent("production"))).not.toBe(expected);
});
