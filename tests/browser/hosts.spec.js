// What is particular to one host: restarts, failing storage, crashes and the network.

import { mkdir, writeFile } from "node:fs/promises";

import { eventually, expect, test } from "./fixtures.js";
import { startServer } from "./hosts.js";
import { Playground } from "./playground.js";
import { fromRows } from "./reference-life.js";

/** Tries to close the tab, and returns whether the page asked for confirmation. */
async function asksBeforeLeaving(page) {
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const dialog = await asked;
  await dialog.dismiss();
  return dialog.type() === "beforeunload";
}

/** Checks that the board can still be edited and listed, and that the page says it is not saved. */
async function expectUnsaved(ui, cause) {
  await expect(ui.notice).toContainText(cause);
  await expect(ui.page.locator("#save-state")).toHaveText("Not saved");
  await ui.press("Step");
  await ui.expectPainted(fromRows(["O", "O", "O"], 4, 2));
  await expect(await ui.openMyBoards()).toHaveText([/3 cells.*Not saved/]);
  expect(await asksBeforeLeaving(ui.page)).toBe(true);
}

test("work survives a restart of the program on another port @server", async ({ page }, {
  outputDir,
}) => {
  const first = await startServer({ boards: outputDir });
  const ui = new Playground(page, first.address);
  try {
    await ui.drawBlinker();
    await ui.setRule("HighLife");
    await ui.expectSaved();
  } finally {
    await first.stop();
  }
  const second = await startServer({ boards: outputDir });
  try {
    await new Playground(page, second.address).open();
    await expect(ui.population).toHaveText("3");
    await expect(page.locator("#caption")).toContainText("B36/S23");
  } finally {
    await second.stop();
  }
});

test("a folder that cannot be written gives a notice, and the page works on @server", async ({
  page,
}, { outputDir }) => {
  await mkdir(outputDir, { recursive: true });
  await writeFile(`${outputDir}/file`, "");
  const server = await startServer({ boards: `${outputDir}/file/boards` });
  const ui = new Playground(page, server.address);
  try {
    await ui.drawBlinker();
    await expectUnsaved(ui, "cannot be saved here");
  } finally {
    await server.stop();
  }
});

test("forbidden storage gives a notice, and the page works on", async ({ ui, page, context }) => {
  const forbid = (stores) => {
    const get = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
    for (const store of stores) Object.defineProperty(globalThis, store, { get });
  };
  await page.addInitScript(forbid, ["localStorage", "sessionStorage"]);
  await context.route("**/engine/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${forbid})(["indexedDB"]);${await response.text()}` });
  });
  await ui.drawBlinker();
  await expectUnsaved(ui, "cannot be saved here");
});

test("a crashed worker is replaced, with the board", async ({ ui, page }) => {
  await ui.drawBlinker();
  await ui.expectSaved();
  await page
    .workers()[0]
    .evaluate(() => setTimeout(() => reportError(new Error("a test's crash"))));
  await expect(ui.notice).toContainText("has been started again");
  await ui.press("Step");
  await ui.expectPainted(fromRows(["O", "O", "O"], 4, 2));
  await expect(await ui.openMyBoards()).toHaveCount(1);
});

test("a dropped connection is picked up again, with the board @server", async ({ ui, page }) => {
  await ui.drawBlinker();
  const [socketWorker] = page.workers();
  await socketWorker.evaluate(() => {
    const { send } = WebSocket.prototype;
    self.sockets = new Set();
    WebSocket.prototype.send = function (message) {
      if (self.sockets.add(this).size === 1) this.close();
      else send.call(this, message);
    };
  });
  // Any command will do, and it may or may not be the one that is lost.
  await page.keyboard.press("Escape");
  await eventually(() => socketWorker.evaluate(() => self.sockets.size)).toBe(2);
  await ui.waitForEngine();
  await expect(ui.notice).toBeHidden();
  await ui.press("Step");
  await ui.expectPainted(fromRows(["O", "O", "O"], 4, 2));
});

test("play opens its pattern, and the page says so when the program ends @server", async ({
  page,
}, { outputDir }) => {
  await mkdir(outputDir, { recursive: true });
  await writeFile(`${outputDir}/block.rle`, "#CXRLE Pos=900,900\n#N Block\n2o$2o!");
  const server = await startServer({ args: [`${outputDir}/block.rle`] });
  const ui = new Playground(page, server.address);
  try {
    await ui.open();
    await expect(page.locator("#caption")).toContainText("Block");
    await ui.expectPainted(fromRows(["OO", "OO"], -1, -1));
  } finally {
    await server.stop();
  }
  await expect(page.getByRole("alert")).toContainText("Lost contact");
});

test("a board that outgrows its memory pauses and says so @server", async ({ page }) => {
  const server = await startServer({ args: ["--memory", "2M"] });
  const ui = new Playground(page, server.address);
  try {
    await ui.openPattern("x = 4, y = 3, rule = B2/S\n2o$2bo$ob2o!");
    await expect(ui.population).toHaveText("6");
    await ui.goTo("1e9");
    await expect(ui.notice).toContainText("2 MB of memory");
    await expect(ui.button("Start")).toBeVisible();
    expect(await ui.readNumber(ui.population)).toBeGreaterThan(1000);
    await ui.press("中文");
    await expect(ui.notice).toContainText("上限 2 MB");
  } finally {
    await server.stop();
  }
});

test.describe("in a new profile", () => {
  test.use({ isolated: true });

  test("full storage gives a notice, and the page works on", async ({ ui, page, context }) => {
    const session = await context.newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", {
      origin: new URL(ui.address).origin,
      quotaSize: 1,
    });
    await ui.drawBlinker();
    await expectUnsaved(ui, "storage is full");
  });

  test("an engine that cannot load is tried four times, and then reported", async ({
    page,
    context,
    host,
  }) => {
    let tries = 0;
    await context.route("**/*.wasm", (route) => (++tries <= 4 ? route.abort() : route.continue()));
    await page.goto(host.address);
    await expect(page.getByRole("alert")).toContainText("could not load");
    expect(tries).toBe(4);
    await page.getByRole("button", { name: "Start afresh" }).click();
    await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  });
});
