// A monkey tester: it makes random gestures on the page with real mouse and keyboard events.

import { setTimeout as sleep } from "node:timers/promises";

import { waitForPaint } from "./browser-page.js";

const KEYS =
  `Enter Enter Space Space b \\ r Escape ] [ f ArrowLeft ArrowUp ArrowDown ArrowRight t w l c
  Control+z Control+z Control+y Control+x Control+c Control+v Control+a Delete Shift+Delete < > x y
  Shift+ArrowLeft Shift+ArrowDown m Shift+Digit5`.split(/\s+/);
const TOOLS = [..."dddenopssih"];
const PATTERNS = [
  "bo$2bo$3o!",
  "xq4_6frc",
  ".OO\nOO.\n.O.",
  "x = 3, y = 2, rule = /2/3\nAB$.AB!",
  "#Life 1.06\n0 0\n1 0\n2 0\n900 -70",
  "no pattern at all",
  "x = 3, y = 1, rule = Fade\nABA!",
  "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n010002\n200000",
];
const RULES = `B3/S23 B36/S23 LifeHistory B2/S34H B3/S23:T40,30 345/2/4 B9 Bosco LifeSuper WireWorld
  Fade`.split(/\s+/);
const SPEED_LEVELS = 12;
const BOARDS_KEPT = 12;

/** The relative frequency of each gesture. Each is a method of `Monkey`. */
const WEIGHTS = {
  stroke: 30,
  key: 30,
  toolButton: 8,
  barButton: 8,
  wheel: 4,
  hover: 3,
  paste: 4,
  speed: 3,
  scrub: 4,
  goTo: 1,
  rule: 1,
  library: 2,
  importText: 1,
  newBoard: 1,
  dialog: 5,
  panel: 1,
  search: 1,
};
const GESTURES = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

export class Monkey {
  /** `site` is the public site address to enter when the local program's Share dialog asks. */
  constructor(ui, random, site) {
    Object.assign(this, { ui, page: ui.page, random, site });
  }

  /** Makes one gesture, and leaves no dialog open. */
  async play() {
    this.last = this.random.pick(GESTURES);
    await this[this.last]();
    await this.#closeDialogs();
  }

  /** Brings the page to the same state every time: a gun, in squares, with few other boards. */
  async reset() {
    await this.#closeDialogs();
    await this.ui.switchBoard(async () => {
      await this.#open("boards");
      await this.page.locator("#boards .choice").first().click();
    });
    await this.ui.setLook("Squares");
    await this.#open("boards");
    await waitForPaint(this.ui);
    await this.page.locator("#my-boards :is(li, .empty-state:not([hidden]))").first().waitFor();
    const rows = this.page.locator("#my-boards li");
    for (let count; (count = await rows.count()) > BOARDS_KEPT;) {
      await rows.last().locator("[data-icon=clear]").click();
      await rows.last().locator(".danger").click();
      await rows.nth(count - 1).waitFor({ state: "detached" });
    }
    await this.#closeDialogs();
  }

  async stroke() {
    await this.page.keyboard.press(this.random.pick(TOOLS));
    const places = await this.#randomPoints("#stage", this.random.integer(1, 5));
    await this.ui.drag(places, { button: this.random.oneIn(12) ? "middle" : "left" });
  }

  async key() {
    await this.page.evaluate(() => document.querySelector("#main").focus());
    await this.page.keyboard.press(this.random.pick(KEYS));
  }

  toolButton() {
    return this.#clickAny("#editing button, :popover-open button");
  }

  barButton() {
    return this.#clickAny("footer button:not(#go-to-button), #snapshot button");
  }

  async wheel() {
    await this.hover();
    await this.page.mouse.wheel(0, this.random.integer(-300, 300));
  }

  async hover() {
    const [{ x, y }] = await this.#randomPoints("#stage", 1);
    await this.page.mouse.move(x, y);
  }

  async paste() {
    const text = this.random.pick(PATTERNS);
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await this.page.keyboard.press("Control+v");
    await waitForPaint(this.ui);
    await this.ui.drag(await this.#randomPoints("#stage", 1));
  }

  speed() {
    return this.page.locator("#speed").fill(String(this.random.integer(0, SPEED_LEVELS)));
  }

  async scrub() {
    if (!(await this.ui.timeline.isVisible())) return;
    await this.ui.drag(
      await this.#randomPoints("#timeline [role=slider]", this.random.integer(1, 4)),
    );
  }

  async goTo() {
    await this.#open("go-to");
    await this.#submit(this.random.oneIn(6) ? "soon" : String(this.random.integer(0, 600)));
  }

  async rule() {
    await this.#open("rule");
    await this.#submit(this.random.pick(RULES));
    await this.#clickAny("dialog[open] .danger");
  }

  async library() {
    await this.#open("patterns");
    await waitForPaint(this.ui);
    await this.#clickAny("dialog[open] li button");
  }

  async importText() {
    await this.#open("import");
    await this.page.locator("#import-text").fill(this.random.pick(PATTERNS));
    await this.#clickAny("dialog[open] form button");
    await waitForPaint(this.ui);
  }

  async newBoard() {
    await this.#open("boards");
    await this.#clickAny("#boards .choice");
    await this.#clickAny("#new-board[open] [type=radio]");
    await this.#clickAny("#new-board[open] .primary");
  }

  async dialog() {
    const name = this.random.pick(["boards", "export", "picture", "share", "rule", "help"]);
    // Some dialogs are fetched first, and Share waits for the site's address.
    if (await this.#open(name)) await this.ui.dialog.waitFor();
    const address = this.ui.dialog.getByLabel("Public site address");
    if (await address.isVisible()) await address.fill(this.site).then(() => address.press("Enter"));
    for (let clicks = this.random.integer(1, 4); clicks > 0; clicks--) {
      await sleep(150);
      await this.#clickAny("dialog[open] :is(button, [type=radio])");
    }
  }

  async panel() {
    await this.#open("details");
    await waitForPaint(this.ui);
    await this.#clickAny("#details :is(button, [type=checkbox])");
  }

  async search() {
    const panel = this.page.locator("#search");
    // Under some rules there is no search.
    if (!(await panel.isVisible()) && !(await this.#open("search"))) return;
    await panel.getByLabel("Seed").fill(String(this.random.integer(0, 1e6)));
    await panel.getByLabel("Soups", { exact: true }).fill("60");
    await this.page.keyboard.press("Enter");
    await sleep(500);
    await this.#clickAny("#search li button");
    await this.#open("search");
  }

  /** Presses a button of the bars that opens a dialog or a panel. Returns whether there is one. */
  async #open(name) {
    // A board that has just been chosen may have other bars.
    await waitForPaint(this.ui);
    const button = `#${name}-button`;
    if (await this.#clickAny(button)) return true;
    await this.#clickAny("#more-button");
    return this.#clickAny(button);
  }

  async #submit(text) {
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
    await waitForPaint(this.ui);
  }

  async #closeDialogs() {
    const isOpen = () => document.querySelector("dialog[open], #more:popover-open") !== null;
    while (await this.page.evaluate(isOpen)) await this.page.keyboard.press("Escape");
  }

  /** Clicks one of the elements that match and are visible, and returns whether there was one. */
  async #clickAny(selector) {
    const place = await this.page.evaluate(
      ([query, number]) => {
        const shown = [...document.querySelectorAll(query)].filter((it) => it.checkVisibility());
        const element = shown[number % shown.length];
        element?.scrollIntoView({ block: "nearest" });
        const box = element?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      [selector, this.random.integer(0, 1e6)],
    );
    if (place) await this.page.mouse.click(place.x, place.y);
    return Boolean(place);
  }

  async #randomPoints(selector, count) {
    const box = await this.page.evaluate(
      (query) => document.querySelector(query).getBoundingClientRect().toJSON(),
      selector,
    );
    return Array.from({ length: count }, () => ({
      x: box.x + (box.width * this.random.integer(10, 90)) / 100,
      y: box.y + (box.height * this.random.integer(10, 90)) / 100,
    }));
  }
}
