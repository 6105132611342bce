// A button that has the focus only because it was clicked does not want Enter or Space: they are
// for the board. A button that was reached with the keyboard is pressed by them, as usual.

import { byId, queryAll } from "../../shared/dom.js";

export function setUpClickedButtons() {
  /** @type {Element | null} */
  let clicked = null;

  /** @param {Event} event */
  function outsideDialogs({ target }) {
    return target instanceof Element && !target.closest("dialog") ? target : undefined;
  }

  // A dialog gives the focus back to the button that opened it, so what happens in one is ignored.
  addEventListener("pointerdown", (event) => {
    const target = outsideDialogs(event);
    if (target) clicked = target.closest("button, a");
  });
  addEventListener("focusin", (event) => {
    if (outsideDialogs(event) && event.target !== clicked) clicked = null;
  });
  addEventListener(
    "keydown",
    ({ key, target }) => {
      if (key === "Tab") clicked = null;
      if (target !== clicked || (key !== "Enter" && key !== " ")) return;
      for (const menu of queryAll(":popover-open")) menu.hidePopover();
      byId("main").focus();
    },
    true,
  );
}
