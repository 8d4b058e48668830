import root from "../../../../jest.config.js";

export default {
  transform: root.transform,
  testTimeout: 120_000,
  testMatch: ["<rootDir>/*.browser.ts"],
  globalSetup: "<rootDir>/find-chromium.ts",
  maxWorkers: 2,
};
