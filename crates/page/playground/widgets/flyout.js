// A small panel that a floating button opens above itself, or beside the rail that it stands in.

import { named } from "./labels.js";

/** @import { Phrase } from "../language/language.js" */

/** Between a flyout and whatever it is next to, in CSS pixels. */
const GAP = 8;
/** A longer list scrolls. */
const TALLEST = 290;

/**
 * @param {HTMLButtonElement} opener
 * @param {Phrase} name
 * @param {Node[]} children
 */
export function makeFlyout(opener, name, ...children) {
  const id = `${name}-flyout`;
  const attributes = { id, class: "flyout floating", role: "group", popover: "" };
  const flyout = named("div", name, attributes, ...children);
  opener.setAttribute("popovertarget", id);

  flyout.addEventListener("beforetoggle", () => {
    const group = opener.closest(".floating") ?? opener;
    const { top, right, bottom } = group.getBoundingClientRect();
    const beside = group.matches(".toolbox");
    const foot = beside ? bottom : top - GAP;
    Object.assign(flyout.style, {
      left: beside ? `${right + GAP}px` : "auto",
      right: beside ? "auto" : `${innerWidth - right}px`,
      bottom: `${innerHeight - foot}px`,
      maxHeight: `${Math.min(TALLEST, foot - GAP)}px`,
    });
  });
  return flyout;
}
