import root from "../../../../jest.config.js";

export default {
  transform: root.transform,
  testTimeout: 120_000,
  testMatch: ["<rootDir>/*.upgrade.ts"],
  globalSetup: "<rootDir>/build-release.ts",
};
