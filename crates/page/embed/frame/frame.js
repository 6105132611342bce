// An <iframe> of the site, in which a board runs when its own page may not start the engine: because
// the site sends no CORS headers, or because of the page's Content-Security-Policy.

import { make } from "../../shared/dom.js";
import { frameRefusal } from "../failure.js";
import { SITE_URL } from "../site-url.js";

/**
 * What the frame needs to show the same board. A cached `embed.js` may send it to the page of a
 * later release, so fields may only be added.
 * @typedef {object} Copy
 * @property {Record<string, string>} attributes
 * @property {string} text
 * @property {Record<string, string>} colours The values of `COLOUR_PROPERTIES`.
 */

export const COLOUR_PROPERTIES = ["color-scheme", "--life-loom-cell", "--life-loom-board"];

/** A frame that its site refuses, or that cannot be fetched, fires `load` too. It only fails to answer. */
const ANSWER_TIMEOUT_MS = 2000;

export class Frame {
  element = make("iframe", { src: new URL("embed.html", SITE_URL).href });
  #host;
  #language;
  #onAnswer;
  #hasLoaded = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timeout;

  /**
   * @param {HTMLElement} host The <life-loom> to copy.
   * @param {() => string} language
   * @param {(isShown: boolean) => void} onAnswer Called with false if the frame does not answer in
   *   time, and with true whenever it does answer.
   */
  constructor(host, language, onAnswer) {
    this.#host = host;
    this.#language = language;
    this.#onAnswer = onAnswer;
    frameRefusal.then(() => this.#answer(false));
    this.element.addEventListener("load", () => {
      this.#hasLoaded = true;
      clearTimeout(this.#timeout);
      this.#timeout = setTimeout(() => this.#answer(false), ANSWER_TIMEOUT_MS);
      this.update();
    });
  }

  /** Sends the frame the element as it is now. */
  update() {
    if (!this.#hasLoaded) return;
    const host = this.#host;
    const style = getComputedStyle(host);
    const attributes = Object.fromEntries([...host.attributes].map((it) => [it.name, it.value]));
    /** @type {Copy} */
    const copy = {
      attributes: { ...attributes, lang: this.#language() },
      text: host.textContent ?? "",
      colours: Object.fromEntries(COLOUR_PROPERTIES.map((it) => [it, style.getPropertyValue(it)])),
    };
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => this.#answer(true);
    // In a sandboxed page the frame has no origin to name. The copy holds nothing private.
    this.element.contentWindow?.postMessage(copy, "*", [port2]);
  }

  /** @param {boolean} isShown */
  #answer(isShown) {
    clearTimeout(this.#timeout);
    if (this.element.isConnected) this.#onAnswer(isShown);
  }
}
