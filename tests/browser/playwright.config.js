// The browser tests. Each runs once, on the bundled static site, unless its title has a tag:
//
//   @server       runs on `lifeloom play` instead
//   @both-hosts   runs on both, because it tests what each host does in its own way

import { defineConfig } from "@playwright/test";

import { headlessShellOptions } from "./chromium.js";

export default defineConfig({
  outputDir: "../../test-results",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: headlessShellOptions,
    actionTimeout: 15_000,
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    // A service worker would hide requests from the tests. Those in offline.spec.js allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "site", grepInvert: /@server/ },
    { name: "server", grep: /@server|@both-hosts/ },
  ],
});
