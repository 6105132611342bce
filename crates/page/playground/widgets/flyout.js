// A popover that a floating button opens: beside the toolbox if the button is in it, or else above.

import { makeLabelled } from "./labels.js";

/** The space between a flyout and the group of buttons that opened it. */
const GAP_PX = 8;
/** A longer list scrolls. */
const MAX_HEIGHT_PX = 428;

/**
 * @param {HTMLButtonElement} opener
 * @param {Phrase} name
 * @param {Node[]} children
 */
export function makeFlyout(opener, name, ...children) {
  const id = `${name}-flyout`;
  const attributes = { id, class: "flyout floating", role: "group", popover: "" };
  const flyout = makeLabelled("div", name, attributes, ...children);
  opener.setAttribute("popovertarget", id);

  flyout.addEventListener("beforetoggle", () => {
    const group = opener.closest(".floating") ?? opener;
    const { top, right, bottom } = group.getBoundingClientRect();
    const isBeside = group.matches(".toolbox");
    const flyoutBottom = isBeside ? bottom : top - GAP_PX;
    Object.assign(flyout.style, {
      left: isBeside ? `${right + GAP_PX}px` : "auto",
      right: isBeside ? "auto" : `${innerWidth - right}px`,
      bottom: `${innerHeight - flyoutBottom}px`,
      maxHeight: `${Math.min(MAX_HEIGHT_PX, flyoutBottom - GAP_PX)}px`,
    });
  });
  return flyout;
}
