// The browser tests in a stock Firefox, which Playwright drives by WebDriver BiDi.

import { defineConfig } from "@playwright/test";

import { launchOptions } from "./firefox.js";
import chromium from "./playwright.config.js";

export default defineConfig(chromium, {
  workers: 1,
  // Clearing a shared context's storage takes Chromium's protocol.
  use: { browserName: "firefox", channel: "moz-firefox", launchOptions, isolated: true },
  projects: [
    { name: "site", grep: /(table|stones)\.spec|with the server gone/ },
    { name: "server", grep: /(table|stones)\.spec/ },
  ],
});
