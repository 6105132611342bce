// The browser tests. Each runs once, on the bundled static site, unless its title has a tag:
//
//   @server       runs on `lifeloom play` instead
//   @both-hosts   runs on both, because it tests what each host does in its own way

import { availableParallelism } from "node:os";

import { defineConfig } from "@playwright/test";

import { headlessShellOptions } from "./chromium.js";

export default defineConfig({
  outputDir: "../../test-results",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // A test spends much of its time waiting for the next frame, so there are more workers than cores.
  workers: Math.min(availableParallelism() + 2, 8),
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: headlessShellOptions,
    actionTimeout: 20_000,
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
