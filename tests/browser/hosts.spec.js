// What only one of the hosts does.

import { mkdir, writeFile } from "node:fs/promises";

import { startServer } from "./hosts.js";
import { drawn } from "./reference-life.js";
import { Playground, expect, test } from "./playground.js";

/** Leaves the page, and says whether it asked first. */
async function asksBeforeLeaving(page) {
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const dialog = await asked;
  await dialog.dismiss();
  return dialog.type() === "beforeunload";
}

/** The board is still there to edit and to list, and the page says that it is at risk. */
async function expectUnsaved(life, cause) {
  await expect(life.notice).toContainText(cause);
  await expect(life.page.locator("#keeping")).toHaveText("Not saved");
  await life.press("Step");
  await life.expectPainted(drawn(["O", "O", "O"], 4, 2));
  await expect(await life.myBoards()).toHaveText([/3 cells.*Not saved/]);
  expect(await asksBeforeLeaving(life.page)).toBe(true);
}

test("work survives a restart of the program on another port @server", async ({ page }, {
  outputDir,
}) => {
  const first = await startServer({ boards: outputDir });
  const life = new Playground(page, first.address);
  try {
    await life.drawBlinker();
    await life.setRule("HighLife");
    await life.expectSaved();
  } finally {
    await first.stop();
  }
  const second = await startServer({ boards: outputDir });
  try {
    await new Playground(page, second.address).open();
    await expect(life.population).toHaveText("3");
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
  const life = new Playground(page, server.address);
  try {
    await life.drawBlinker();
    await expectUnsaved(life, "cannot be saved here");
  } finally {
    await server.stop();
  }
});

test("forbidden storage gives a notice, and the page works on @site", async ({
  life,
  page,
  context,
}) => {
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
  await life.drawBlinker();
  await expectUnsaved(life, "cannot be saved here");
});

test("full storage gives a notice, and the page works on @site", async ({
  life,
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(life.address).origin,
    quotaSize: 1,
  });
  await life.drawBlinker();
  await expectUnsaved(life, "storage is full");
});

test("a crashed worker is replaced, with the board @site", async ({ life, page }) => {
  await life.drawBlinker();
  await life.expectSaved();
  await page
    .workers()[0]
    .evaluate(() => setTimeout(() => reportError(new Error("a test's crash"))));
  await expect(life.notice).toContainText("has been started again");
  await life.press("Step");
  await life.expectPainted(drawn(["O", "O", "O"], 4, 2));
  await expect(await life.myBoards()).toHaveCount(1);
});

test("a dropped connection is picked up again, with the board @server", async ({ life, page }) => {
  await life.drawBlinker();
  const [holder] = page.workers();
  await holder.evaluate(() => {
    const { send } = WebSocket.prototype;
    self.sockets = new Set();
    WebSocket.prototype.send = function (message) {
      if (self.sockets.add(this).size === 1) this.close();
      else send.call(this, message);
    };
  });
  // Any command will do, and it may or may not be the one that is lost.
  await page.keyboard.press("Escape");
  await expect.poll(() => holder.evaluate(() => self.sockets.size)).toBe(2);
  await life.settle();
  await expect(life.notice).toBeHidden();
  await life.press("Step");
  await life.expectPainted(drawn(["O", "O", "O"], 4, 2));
});

test("play opens its pattern, and the page says so when the program ends @server", async ({
  page,
}, { outputDir }) => {
  await mkdir(outputDir, { recursive: true });
  await writeFile(`${outputDir}/block.rle`, "#CXRLE Pos=900,900\n#N Block\n2o$2o!");
  const server = await startServer({ args: [`${outputDir}/block.rle`] });
  const life = new Playground(page, server.address);
  try {
    await life.open();
    await expect(page.locator("#caption")).toContainText("Block");
    await life.expectPainted(drawn(["OO", "OO"], -1, -1));
  } finally {
    await server.stop();
  }
  await expect(page.getByRole("alert")).toContainText("Lost contact");
});

test("a board that outgrows its memory pauses and says so @server", async ({ page }) => {
  const server = await startServer({ args: ["--memory", "2M"] });
  const life = new Playground(page, server.address);
  try {
    await life.open();
    await life.import("x = 4, y = 3, rule = B2/S\n2o$2bo$ob2o!");
    await expect(life.population).toHaveText("6");
    await life.goTo("1e9");
    await expect(life.notice).toContainText("2 MB of memory");
    await expect(life.button("Start")).toBeVisible();
    expect(await life.number(life.population)).toBeGreaterThan(1000);
    await life.press("中文");
    await expect(life.notice).toContainText("上限 2 MB");
  } finally {
    await server.stop();
  }
});

test("the site asks for nothing outside its own folder @site", async ({ life, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await life.open();
  expect(requests.filter((address) => !address.startsWith(life.address))).toEqual([]);
  expect(requests.filter((address) => address.endsWith(".wasm"))).toHaveLength(1);
});

test("an engine that cannot load is tried four times, and then reported @site", async ({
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
