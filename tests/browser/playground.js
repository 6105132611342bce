// The playground as the tests see it: controls by their accessible names, cells by the DOM or by
// the canvas's pixels. Every test fails if the page logs an error or breaks its security policy.

import { expect } from "@playwright/test";

import { test as base, touch as touchByBidi } from "./firefox-bidi.js";
import { startServer, startSite } from "./hosts.js";
import { cells } from "./reference-life.js";

export { expect };

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** The side of a cell after Fit on an empty plane, which also puts the origin in the middle. */
export const CELL_PX = 16;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  host: async ({}, use, { project }) => {
    const host = await (project.name === "server" ? startServer() : startSite());
    await use(host);
    await host.stop();
  },
  life: async ({ page, host }, use) => {
    const playground = new Playground(page, host.address);
    await use(playground);
    expect(playground.errors).toEqual([]);
  },
});

export class Playground {
  errors = [];

  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.generation = page.locator("output#generation");
    this.population = page.locator("output#population");
    this.canvas = page.locator("#stage canvas");
    this.dialog = page.locator("dialog[open]");
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.notice = page.locator("#notice");
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  async open(parameters = {}) {
    const address = new URL(this.address);
    for (const [name, value] of Object.entries(parameters)) address.searchParams.set(name, value);
    await this.page.goto(address.href);
    await this.generation.waitFor();
  }

  async openEmptyPlane() {
    await this.open();
    await this.press("Clear");
    await expect(this.population).toHaveText("0");
    await this.fit();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Presses a button of the bars, by way of More if it is there. */
  async reach(name) {
    if (!(await this.button(name).isVisible())) await this.page.locator("#more-button").click();
    await this.press(name);
  }

  async pause() {
    await this.press("Pause");
    await expect(this.button("Start")).toBeVisible();
  }

  async fit() {
    await this.press("Fit");
    await this.settle();
  }

  /** Moves the speed there and back. When its words return, all earlier commands are on show. */
  async settle() {
    await this.page.evaluate(async () => {
      const slider = document.querySelector("#speed");
      while (!slider.ariaValueText) await new Promise(requestAnimationFrame);
      const there = slider.valueAsNumber === 0 ? 1 : -1;
      for (const notches of [there, -there]) {
        const words = slider.ariaValueText;
        slider.stepUp(notches);
        slider.dispatchEvent(new Event("input"));
        while (slider.ariaValueText === words) await new Promise(requestAnimationFrame);
      }
    });
  }

  /** Starts a new board from a preset. */
  async choose(board) {
    await this.press("Boards");
    await this.opening(() => this.dialog.getByRole("button", { name: board }).click());
  }

  /** Does something that opens another board, and waits until that is on show. */
  async opening(action) {
    const before = await this.page.evaluate(() => history.state.board);
    await action();
    await this.page.waitForFunction((id) => history.state.board !== id, before);
    await this.settle();
  }

  /** "Squares", "Stones" or "Table". */
  async show(look) {
    await this.press("Boards");
    await this.press(look);
  }

  async goTo(generation) {
    await this.reach("Go to");
    await this.dialog.getByRole("textbox").fill(generation);
    await this.press("Go");
  }

  async setRule(rule) {
    await this.reach("Rule");
    await this.dialog.getByRole("textbox", { name: "Rule", exact: true }).fill(rule);
    await this.press("Apply");
    await this.settle();
  }

  async import(contents, name = "pattern") {
    await this.reach("Import");
    const chooser = this.page.waitForEvent("filechooser");
    await this.dialog.getByRole("button", { name: "Choose a file" }).click();
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /** An empty plane with a blinker drawn on it, from (3, 3) to (5, 3). */
  async drawBlinker() {
    await this.openEmptyPlane();
    await this.drag([await this.spot(3, 3), await this.spot(5, 3)]);
    await expect(this.population).toHaveText("3");
  }

  async expectSaved() {
    await this.settle();
    await expect(this.page.locator("#keeping")).toHaveText("Saved");
  }

  /** Opens Boards, and returns the rows of My boards. */
  async myBoards() {
    await this.press("Boards");
    return this.dialog.getByRole("listitem");
  }

  async number(output) {
    return Number((await output.textContent()).replaceAll(",", ""));
  }

  /** The middle of a cell on the screen, counted from the middle of the canvas. */
  async spot(x, y, side = CELL_PX) {
    const box = await this.canvas.boundingBox();
    return {
      x: box.x + box.width / 2 + (x + 0.5) * side,
      y: box.y + box.height / 2 + (y + 0.5) * side,
    };
  }

  /** The cells painted on the canvas, counted from its middle. */
  async paintedCells(side = CELL_PX) {
    const found = await this.canvas.evaluate((canvas, cssSide) => {
      const { data, width, height } = canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height);
      const ink = getComputedStyle(canvas).getPropertyValue("--cell").trim();
      const step = cssSide * devicePixelRatio;
      const [columns, rows] = [width, height].map((length) => Math.floor(length / 2 / step));
      const live = [];
      for (let y = -rows; y < rows; y++) {
        for (let x = -columns; x < columns; x++) {
          const row = Math.floor(height / 2 + (y + 0.5) * step);
          const at = 4 * (row * width + Math.floor(width / 2 + (x + 0.5) * step));
          const rgb = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
          if (rgb === parseInt(ink.slice(1), 16)) live.push([x, y]);
        }
      }
      return live;
    }, side);
    return cells(found);
  }

  async expectPainted(expected, side) {
    await expect.poll(() => this.paintedCells(side)).toEqual(expected);
  }

  /** Drags the mouse through places on the screen, with one event for each. */
  async drag([first, ...rest], options = {}) {
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down(options);
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up(options);
  }

  /** Plays a touch gesture: each moment lists where the fingers are. Then they lift. */
  async touch(...moments) {
    const browser = this.page.context().browser().browserType().name();
    if (browser === "firefox") return touchByBidi(this.page, moments);
    const session = await this.page.context().newCDPSession(this.page);
    let fingers = 0;
    for (const places of [...moments, []]) {
      const lifting = places.length === 0;
      const type = lifting ? "touchEnd" : places.length > fingers ? "touchStart" : "touchMove";
      const touchPoints = places.map(({ x, y }, id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      fingers = places.length;
    }
    await session.detach();
  }
}
