// The `test` and `expect` of every browser test, with the fixtures `ui` and `host`.
//
// A worker reuses its file server and its browser contexts, so that the HTTP cache stays warm. Each
// test gets a new tab and empty storage, and fails if the page logs an error or breaks its content
// security policy.

import { expect } from "@playwright/test";

import { test as base } from "./firefox-bidi.js";
import { startServer, startSite } from "./hosts.js";
import { Playground } from "./playground.js";

export { expect };
export { eventually } from "./eventually.js";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's dependencies from its pattern. */
export const test = base.extend({
  /**
   * Whether the test gets a context and a file server of its own. It needs them to start with an
   * empty cache, to stop the server, or to set an option that `context` below does not list.
   */
  isolated: [false, { option: true }],

  sharedSite: [
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],

  sharedContexts: [({}, use) => use(new Map()), { scope: "worker" }],

  /** The host that the project names: the static site, or `lifeloom play` with no saved boards. */
  host: async ({ sharedSite, isolated }, use, { project }) => {
    if (project.name === "site" && !isolated) return use(sharedSite);
    const host = await (project.name === "site" ? startSite() : startServer());
    await use(host);
    await host.stop();
  },

  context: async (
    { browser, sharedContexts, sharedSite, isolated, viewport, isMobile, deviceScaleFactor },
    use,
  ) => {
    if (isolated) {
      const context = await browser.newContext();
      await use(context);
      return context.close();
    }
    // `newContext` takes the options of the running test, so the key lists those that tests vary.
    const key = JSON.stringify([viewport, isMobile, deviceScaleFactor]);
    if (!sharedContexts.has(key)) sharedContexts.set(key, await browser.newContext());
    const context = sharedContexts.get(key);
    await use(context);
    await resetContext(context, new URL(sharedSite.address).origin);
  },

  ui: async ({ page, host }, use) => {
    const playground = new Playground(page, host.address);
    await use(playground);
    expect(playground.errors).toEqual([]);
  },
});

/** Closes a context's tabs, and removes all that a test left in it but for the HTTP cache. */
async function resetContext(context, origin) {
  const [last, ...others] = context.pages();
  await Promise.all(others.map((page) => page.close()));
  const page = last ?? (await context.newPage());
  // The playground saves as it unloads, so it must be gone before its storage is cleared.
  page.removeAllListeners("dialog").on("dialog", (dialog) => dialog.accept());
  await page.goto("about:blank");
  const session = await context.newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await Promise.all([context.clearPermissions(), context.unrouteAll()]);
  await page.close();
  context.removeAllListeners("request");
}
