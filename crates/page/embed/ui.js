// What an embed looks like: a name and figures over the board, and buttons and a link under it.

import { addIcon, setIcon } from "../shared/icons.js";
import { make, setAttribute, setText } from "../shared/dom.js";
import { shortened } from "../shared/numbers.js";
import en from "./language/en.js";
import zh from "./language/zh.js";
import STYLE from "./style.css";

/** @import { BoardInfo, Status } from "../shared/protocol.js" */

/**
 * Something to tell the reader. A fatal one takes the board's place.
 * @typedef {{ say: (words: typeof en) => string, detail?: string, fatal: boolean }} Message
 */

addIcon("out", "M14 4.5h5.5V10M19.5 4.5L11 13M9.5 6.5h-5v13h13v-5");
// Unlike a <style>, a constructed sheet is allowed under any Content-Security-Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLE);

export class Face {
  canvas = make("canvas", { role: "img" });
  run = make("button", { type: "button", class: "run" });
  step = make("button", { type: "button" });
  reset = make("button", { type: "button" });
  link = make("a", { target: "_blank", rel: "noopener" });
  #linkText = make("span");
  #name = make("strong");
  #figures = make("span", { class: "figures", "aria-live": "off" });
  #message = make("p", { class: "message" });
  #frame;
  /** @type {{ chinese: boolean, board?: BoardInfo, status?: Status, message?: Message }} */
  #state = { chinese: false };

  /** @param {HTMLElement} host */
  constructor(host) {
    setIcon(this.step, "step");
    setIcon(this.reset, "reset");
    setIcon(this.link, "out");
    this.link.prepend(this.#linkText);
    this.#frame = make(
      "div",
      { class: "frame", role: "group" },
      make("div", { class: "head" }, this.#name, this.#figures),
      make("div", { class: "board" }, this.canvas, this.#message),
      make("div", { class: "bar" }, this.run, this.step, this.reset, this.link),
    );
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#frame);

    // The figures are read out after a step, and not with every frame of a run.
    this.step.addEventListener("click", () => (this.#figures.ariaLive = "polite"));
    this.run.addEventListener("click", () => (this.#figures.ariaLive = "off"));
  }

  /** @param {boolean} stones */
  clear(stones) {
    this.canvas.width = 0;
    this.canvas.classList.toggle("stones", stones);
    this.show({ board: undefined, status: undefined, message: undefined });
  }

  /** @param {{ chinese?: boolean, board?: BoardInfo, status?: Status, message?: Message }} changes */
  show(changes) {
    const { chinese, board, status, message } = Object.assign(this.#state, changes);
    const words = chinese ? zh : en;
    const name = board?.library?.name[chinese ? "zh" : "en"] ?? board?.name;
    const isLive = status !== undefined && !message?.fatal;

    setAttribute(this.#frame, "lang", chinese ? "zh-CN" : "en");
    setAttribute(this.#frame, "aria-label", name ?? words.game);
    setAttribute(this.canvas, "aria-label", words.board);
    setText(this.#name, name ?? words.game);
    setText(
      this.#figures,
      isLive ? words.figures(shortened(status.generation, 9), shortened(status.population, 9)) : "",
    );
    setIcon(this.run, status?.running ? "pause" : "start");
    label(this.run, status?.running ? words.pause : words.start);
    label(this.step, words.step);
    label(this.reset, words.reset);
    label(this.link, words.open);
    setText(this.#linkText, words.open);
    for (const button of [this.run, this.step, this.reset]) {
      button.toggleAttribute("disabled", !isLive);
    }

    if ("status" in changes && !("message" in changes)) return;
    this.#frame.classList.toggle("failed", Boolean(message?.fatal));
    this.#message.replaceChildren(message?.say(words) ?? "");
    this.#message.hidden = !message;
    if (message?.detail) this.#message.append(make("small", { lang: "en" }, message.detail));
  }
}

/**
 * @param {HTMLElement} control
 * @param {string} text
 */
function label(control, text) {
  setAttribute(control, "aria-label", text);
  setAttribute(control, "title", text);
}
