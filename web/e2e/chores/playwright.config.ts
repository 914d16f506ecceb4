import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

// One at a time, as some of these measure.
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.chore.ts",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 600_000,
  reporter: "dot",
});
