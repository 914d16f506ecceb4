import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";
import { HOST } from "../support/server.ts";

// The browser tests in an ordinary Firefox, such as Debian's, over WebDriver BiDi.
export default defineConfig(tests, {
  testDir: "..",
  outputDir: "../../test-results",
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: {
      executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
      firefoxUserPrefs: { "network.dns.localDomains": HOST, "network.proxy.type": 0 },
    },
  },
});
