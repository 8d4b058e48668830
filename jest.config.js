export default {
  testMatch: ["<rootDir>/{apps,packages}/*/test/**/*.test.ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "esnext", parser: { syntax: "typescript" } } }] },
  globalSetup: "<rootDir>/packages/testkit/src/redis/global-setup.ts",
  globalTeardown: "<rootDir>/packages/testkit/src/redis/global-teardown.ts",
  testTimeout: 60_000,
};
