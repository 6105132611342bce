// A modal dialog with a title and a Close button. On a phone it is a sheet at the bottom.

import { detailOf, explain } from "../notices/text.js";
import { divertNotices, moveOn } from "../notices/banner.js";
import { named, worded } from "./labels.js";
import { byId, make } from "../../shared/dom.js";

/** @import { Phrase } from "../language/language.js" */
/** @import { Notice } from "../../shared/protocol.js" */

export class Sheet {
  element;
  /** The title, and whatever else stays in sight while the rest scrolls. */
  top;
  /** Where a refusal is explained. Each dialog puts it beside its cause. */
  problem;

  /**
   * @param {string} id
   * @param {Phrase} title
   */
  constructor(id, title) {
    const close = named("button", "close", { "data-icon": "close" });
    const heading = worded("h2", title, { id: `${id}-title` });
    this.top = make("div", { class: "top" }, make("div", { class: "heading" }, heading, close));
    this.problem = make("p", { id: `${id}-problem`, class: "problem", role: "alert" });
    this.element = make("dialog", { id, class: "sheet", "aria-labelledby": heading.id }, this.top);
    document.body.append(this.element);

    close.addEventListener("click", () => this.element.close());
    // A drag that began inside, to select text, may end on the backdrop.
    let pressedOutside = false;
    this.element.addEventListener(
      "pointerdown",
      (event) => (pressedOutside = this.#isOutside(event)),
    );
    this.element.addEventListener("click", (event) => {
      if (pressedOutside && this.#isOutside(event)) this.element.close();
    });
  }

  /** @param {HTMLInputElement | HTMLTextAreaElement} [field] Made ready for typing. */
  open(field) {
    moveOn();
    this.complain("");
    this.element.showModal();
    this.element.scrollTop = 0;
    // A touch screen's keyboard would cover the dialog's other choices.
    if (!field || matchMedia("(pointer: coarse)").matches) return;
    field.focus();
    field.select();
  }

  /** Closes it with its job done, and leaves the keys to the board. */
  finish() {
    if (!this.element.open) return;
    this.element.close();
    byId("main").focus();
  }

  /**
   * @param {string} text
   * @param {string} [detail] In English.
   */
  complain(text, detail = "") {
    this.problem.textContent = text;
    if (detail) this.problem.append(make("small", { lang: "en" }, detail));
    for (const field of this.element.querySelectorAll(`[aria-describedby~="${this.problem.id}"]`)) {
      field.ariaInvalid = String(text !== "");
    }
    if (text) this.problem.scrollIntoView({ block: "nearest" });
  }

  /**
   * While it is open, notices of these kinds are shown in it.
   * @param {Notice["kind"][]} kinds
   * @param {(notice: Notice) => void} [then]
   */
  answers(kinds, then) {
    divertNotices((notice) => {
      if (!this.element.open || !kinds.includes(notice.kind)) return false;
      this.complain(explain(notice), detailOf(notice));
      then?.(notice);
      return true;
    });
  }

  /** @param {MouseEvent} event */
  #isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    return target === this.element && (x < left || x > right || y < top || y > bottom);
  }
}
