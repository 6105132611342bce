// A line of words at the foot of the stage, which screen readers also say.

import { make, setText } from "../../shared/dom.js";
import { onLanguageChange } from "../language/language.js";

/** @typedef {() => [news: string, advice?: string]} Words Asked again in another language. */

const FLASH_MS = 2500;

export class Tip {
  #news = make("span", { "aria-live": "polite" });
  #advice = make("small");
  element = make("p", { class: "tip floating silent" }, this.#news, this.#advice);
  /** @type {Words | undefined} */
  #held;
  /** @type {Words | undefined} */
  #flashed;
  #timer = 0;

  constructor() {
    onLanguageChange(() => this.#show());
  }

  /** @param {Words} [words] They stay until others, or none, are held. */
  hold(words) {
    this.#held = words;
    this.#show();
  }

  /** @param {Words} words They go by themselves. */
  flash(words) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.hush(), FLASH_MS);
    this.#flashed = words;
    this.#show();
  }

  /** Takes down what was flashed. */
  hush() {
    this.#flashed = undefined;
    this.#show();
  }

  #show() {
    const [news = "", advice = ""] = (this.#flashed ?? this.#held)?.() ?? [];
    this.element.classList.toggle("silent", news === "");
    setText(this.#news, news);
    setText(this.#advice, advice);
  }
}
