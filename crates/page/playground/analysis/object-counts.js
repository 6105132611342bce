// A list of kinds of object, each a button with a picture, a name and a count. A kind keeps its row
// while the list changes, and so keeps the focus and the press that is under way.

import { drawThumbnail } from "../widgets/thumbnail.js";
import { make, setAttribute, setText } from "../../shared/dom.js";
import { onLanguageChange } from "../language/language.js";
import { shortened } from "../../shared/numbers.js";
import { describeObjectType, nameOfObjectType } from "./descriptions.js";

/** @import { ObjectCount, Thumbnail } from "../../shared/protocol.js" */

export class Tally {
  element = make("ul", { class: "tally" });
  #choose;
  /** @type {Map<string, ReturnType<typeof makeRow>>} */
  #rows = new Map();
  /** @type {Map<string, Thumbnail>} A search sends each picture once. */
  #thumbnails = new Map();
  /** @type {ObjectCount[]} */
  #lines = [];
  /** @type {string | undefined} */
  #chosen;

  /** @param {(apgcode: string) => void} choose */
  constructor(choose) {
    this.#choose = choose;
    onLanguageChange(() => this.show(this.#lines));
  }

  /** @param {string} [apgcode] */
  mark(apgcode) {
    this.#chosen = apgcode;
    for (const [code, { button }] of this.#rows) {
      setAttribute(button, "aria-pressed", String(code === apgcode));
    }
  }

  clear() {
    this.#thumbnails.clear();
    this.#chosen = undefined;
    this.show([]);
  }

  /**
   * @param {ObjectCount[]} lines
   * @param {boolean} [holdStill] Only the rows that are there already are brought up to date.
   */
  show(lines, holdStill = false) {
    this.#lines = lines;
    for (const { objectType, thumbnail } of lines) {
      if (thumbnail) this.#thumbnails.set(objectType.apgcode, thumbnail);
    }
    if (!holdStill) this.#arrange(lines.map(({ objectType }) => objectType.apgcode));
    for (const { objectType, count } of lines) {
      const row = this.#rows.get(objectType.apgcode);
      if (!row) continue;
      setText(row.name, nameOfObjectType(objectType));
      setText(row.about, describeObjectType(objectType));
      setText(row.count, shortened(count, 9));
    }
    this.mark(this.#chosen);
  }

  /** @param {string[]} apgcodes */
  #arrange(apgcodes) {
    const { activeElement } = document;
    const wanted = new Set(apgcodes);
    for (const [apgcode, { item }] of this.#rows) {
      if (!wanted.has(apgcode) && this.#rows.delete(apgcode)) item.remove();
    }
    /** @type {Element | null} */
    let next = this.element.firstElementChild;
    for (const apgcode of apgcodes) {
      const row =
        this.#rows.get(apgcode) ?? makeRow(apgcode, this.#thumbnails.get(apgcode), this.#choose);
      this.#rows.set(apgcode, row);
      if (row.item === next) next = row.item.nextElementSibling;
      else this.element.insertBefore(row.item, next);
    }
    if (activeElement !== document.activeElement && activeElement instanceof HTMLElement)
      activeElement.focus({ preventScroll: true });
  }
}

/**
 * @param {string} apgcode
 * @param {Thumbnail | undefined} thumbnail
 * @param {(apgcode: string) => void} choose
 */
function makeRow(apgcode, thumbnail, choose) {
  const [name, about, count] = [make("strong"), make("small"), make("b")];
  const button = make(
    "button",
    { type: "button", title: apgcode },
    drawThumbnail(thumbnail ?? { width: 0, pixels: "" }),
    make("span", {}, name, about, make("code", {}, apgcode)),
    count,
  );
  button.addEventListener("click", () => choose(apgcode));
  return { item: make("li", {}, button), button, name, about, count };
}
