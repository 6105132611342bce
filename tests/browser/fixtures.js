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
    if (!sharedContexts.has(key)) sharedContexts.set(key, await openIdleTab(browser, sharedSite));
    const { tab, session } = sharedContexts.get(key);
    const context = tab.context();
    const { origin } = new URL(sharedSite.address);
    await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
    await use(context);
    context.removeAllListeners("request");
    await Promise.all([context.clearPermissions(), context.unrouteAll()]);
    await Promise.all(context.pages().map((page) => page === tab || page.close()));
  },

  ui: async ({ page, host }, use) => {
    const playground = new Playground(page, host.address);
    await use(playground);
    expect(playground.errors).toEqual([]);
  },
});

/** Creates a context with a tab that outlasts the tests, through which its storage is cleared. */
async function openIdleTab(browser, site) {
  const context = await browser.newContext();
  const tab = await context.newPage();
  await tab.goto(`${site.address}icon.svg`);
  return { tab, session: await context.newCDPSession(tab) };
}
