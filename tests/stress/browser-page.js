// Opens the playground in a Chromium of its own. Even a crash that the page recovers from counts as
// an error.

import { chromium } from "@playwright/test";

import { launchOptions } from "../browser/chromium.js";
import { Playground } from "../browser/playground.js";
import { TIMEOUT_MS } from "./processes.js";

/** Returns the page object, its browser, and a function that counts the commands sent, by type. */
export async function launchPlayground(address) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
    acceptDownloads: false,
    serviceWorkers: "block",
  });
  page.setDefaultTimeout(TIMEOUT_MS);
  const ui = new Playground(page, address);
  page.on("crash", () => ui.errors.push("the tab crashed"));
  page.on("dialog", (question) => question.accept());
  await page.addInitScript(watchWorkers);
  await ui.open();
  return { ui, browser, commands: () => page.evaluate(() => window.commands) };
}

/** Waits until the workbench has taken every command so far, and the page has been painted. */
export function waitForPaint(ui) {
  return ui.page.evaluate(async () => {
    await window.echo();
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  });
}

/**
 * Runs in the page, and wraps the worker through which it reaches either host: this counts commands,
 * logs crashes, and adds `window.echo`, which resolves when the workbench has answered.
 */
function watchWorkers() {
  window.commands = {};
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("error", ({ message }) => console.error(`the worker: ${message}`));
      if (String(parameters[0]).includes("tool-worker")) return;
      let onEcho;
      window.echo = () => {
        super.postMessage(JSON.stringify({ type: "searchLibrary", query: "[echo]" }));
        return new Promise((resolve) => (onEcho = resolve));
      };
      this.addEventListener("message", (event) => {
        const { data } = event;
        if (data.startsWith?.('{"type":"library","query":"[echo]"')) {
          event.stopImmediatePropagation();
          onEcho();
        }
        if (data.closeCode) console.error(`the socket closed with ${data.closeCode}`);
        const fault = /^\{"type":"notice","notice":\{"kind":"(engineStopped|badMessage)"/;
        if (typeof data === "string" && fault.test(data)) console.error(data);
      });
    }

    postMessage(message, transfer) {
      if (typeof message === "string") {
        const { type } = JSON.parse(message);
        window.commands[type] = (window.commands[type] ?? 0) + 1;
      }
      super.postMessage(message, transfer);
    }
  };
}
