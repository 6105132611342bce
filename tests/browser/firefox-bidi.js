// Adds what Playwright lacks in a stock Firefox: touch input, the colour scheme and reduced motion.
//
// Playwright has no public way to send a WebDriver BiDi command, so this uses its private session.

import { test as base } from "@playwright/test";

const THEMES = { dark: 0, light: 1 };

const internals = (object) => object._connection.toImpl(object);

export const test = base.extend({
  browser: [
    async ({ browser, browserName }, use) => {
      if (browserName === "firefox") {
        // Playwright sends this for each new context, and Firefox does not know it.
        const session = internals(browser)._browserSession;
        const send = session.send.bind(session);
        session.send = async (method, parameters) =>
          method === "emulation.setMediaFeaturesOverride" ? {} : send(method, parameters);
      }
      await use(browser);
    },
    { scope: "worker" },
  ],
  page: async ({ page, browser, browserName, colorScheme, reducedMotion, hasTouch }, use) => {
    if (browserName === "firefox") {
      const media = { colorScheme, reducedMotion };
      page.emulateMedia = (changes) => {
        Object.assign(media, changes);
        return setPreferences(browser, {
          "layout.css.prefers-color-scheme.content-override": THEMES[media.colorScheme],
          "ui.prefersReducedMotion": Number(media.reducedMotion === "reduce"),
        });
      };
      await page.emulateMedia({});
      await setPreferences(browser, { "dom.w3c_touch_events.enabled": Number(hasTouch) });
      internals(page).delegate.rawTouchscreen.tap = (_, x, y) => touch(page, [[{ x, y }]]);
    }
    await use(page);
  },
});

/** Plays a touch gesture. Each step lists where the fingers are, and after the last they lift. */
export async function touch(page, steps) {
  const pause = { type: "pause" };
  const actions = steps.at(-1).map((_, finger) => ({
    type: "pointer",
    id: `finger ${finger}`,
    parameters: { pointerType: "touch" },
    actions: [
      ...steps.flatMap((places, at) => {
        if (!places[finger]) return [pause, pause];
        const lands = !steps[at - 1]?.[finger];
        const move = { type: "pointerMove", ...places[finger] };
        return [move, lands ? { type: "pointerDown", button: 0 } : pause];
      }),
      { type: "pointerUp", button: 0 },
    ],
  }));
  const session = internals(page).delegate._session;
  await session.send("input.performActions", { context: session.sessionId, actions });
}

/** Sets integer preferences. They apply to the whole browser, which runs one test at a time. */
async function setPreferences(browser, numbers) {
  const session = internals(browser)._browserSession;
  const { contexts } = await session.send("browsingContext.getTree", { "moz:scope": "chrome" });
  for (const [name, value] of Object.entries(numbers)) {
    const { exceptionDetails } = await session.send("script.evaluate", {
      expression: `Services.prefs.setIntPref("${name}", ${value})`,
      target: { context: contexts[0].context },
      awaitPromise: false,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
  }
}
