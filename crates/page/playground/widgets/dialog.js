// A modal dialog with a title and a Close button. On a phone it is a sheet at the bottom.

import { byId, make } from "../../shared/dom.js";
import { dismissTransientNotice, interceptNotices } from "../notices/banner.js";
import { describeNotice, detailOfNotice } from "../notices/text.js";
import { makeLabelled, makeText } from "./labels.js";

/** @import { Notice } from "../../shared/protocol.js" */

export class Dialog {
  element;
  /** Holds the title, and anything else that stays visible while the rest scrolls. */
  header;
  /** The error message. Each dialog places it next to the field that it is about. */
  error;
  /** Repeats a notice that has come to the banner, which the dialog covers. */
  #notice = make("p", { class: "callout", role: "status" });
  /** @type {Notice["kind"][]} */
  #ownNoticeKinds = [];
  /** @type {(() => void) | undefined} Finishes the latest action, unless that has failed. */
  #finishAction;

  /**
   * @param {string} id
   * @param {Phrase} title
   */
  constructor(id, title) {
    const close = makeLabelled("button", "close", { "data-icon": "close" });
    const heading = makeText("h2", title, { id: `${id}-title` });
    this.header = make(
      "div",
      { class: "dialog-header" },
      make("div", { class: "heading" }, heading, close),
      this.#notice,
    );
    this.error = make("p", { id: `${id}-error`, class: "error", role: "alert" });
    this.element = make(
      "dialog",
      { id, class: "dialog", "aria-labelledby": heading.id },
      this.header,
    );
    document.body.append(this.element);
    interceptNotices((notice) => {
      const isCovered = this.element.open && !this.#ownNoticeKinds.includes(notice.kind);
      this.#notice.textContent = isCovered ? describeNotice(notice) : "";
      return false;
    });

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

  /** @param {HTMLInputElement | HTMLTextAreaElement} [field] The field to focus and select. */
  open(field) {
    dismissTransientNotice();
    this.showError("");
    this.#finishAction = undefined;
    this.#notice.textContent = "";
    this.element.showModal();
    this.element.scrollTop = 0;
    // A touch screen's keyboard would cover the dialog's other choices.
    if (!field || matchMedia("(pointer: coarse)").matches) return;
    field.focus();
    field.select();
  }

  /**
   * Clears the error, and returns a function to call when the engine has answered. It finishes the
   * dialog, unless there has been an error (which typing may have cleared), or another action.
   */
  beginAction() {
    this.showError("");
    const finishAction = () => {
      if (this.#finishAction === finishAction) this.finish();
    };
    return (this.#finishAction = finishAction);
  }

  /** Closes the dialog after its action has succeeded, and moves the focus to the board. */
  finish() {
    if (!this.element.open) return;
    this.element.close();
    byId("main").focus();
  }

  /**
   * Shows an error, and marks the fields that it describes as invalid. Empty text clears it.
   * @param {string} text
   * @param {string} [detail] In English.
   */
  showError(text, detail = "") {
    this.error.textContent = text;
    if (detail) this.error.append(make("small", { lang: "en" }, detail));
    for (const field of this.element.querySelectorAll(`[aria-describedby~="${this.error.id}"]`)) {
      field.ariaInvalid = String(text !== "");
    }
    if (!text) return;
    this.#finishAction = undefined;
    this.error.scrollIntoView({ block: "nearest" });
  }

  /**
   * While the dialog is open, notices of these kinds are shown as its error and not in the banner.
   * @param {Notice["kind"][]} kinds
   * @param {(notice: Notice) => void} [onShown]
   */
  showsNotices(kinds, onShown) {
    this.#ownNoticeKinds.push(...kinds);
    interceptNotices((notice) => {
      if (!this.element.open || !kinds.includes(notice.kind)) return false;
      this.showError(describeNotice(notice), detailOfNotice(notice));
      onShown?.(notice);
      return true;
    });
  }

  /** @param {MouseEvent} event */
  #isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    return target === this.element && (x < left || x > right || y < top || y > bottom);
  }
}
