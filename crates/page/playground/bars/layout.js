// Fits the controls to the window. Short of room, a bar puts its labels under its icons, and then
// moves controls to the sheet behind More. A control's `data-sheet` names the layouts in which it
// is there: `phone`, `phone-table`, `narrow` (phones and tablets), `short` (a low window) and
// `classic` (the table and stones).

import { all, byId, make, phoneLayout } from "../../shared/dom.js";

const narrowLayout = matchMedia("(max-width: 899px)");
const shortLayout = matchMedia("(max-height: 479px)");
const roomForLabels = {
  header: matchMedia("(min-width: 1640px)"),
  footer: matchMedia("(min-width: 1100px)"),
};

/** In the sheet's order: the wide rows, then the buttons for time, then the others. */
const movable = [
  ...all("[data-sheet]:not(button)"),
  ...all("footer button[data-sheet]"),
  ...all("header button[data-sheet]"),
].map((control) => {
  const [home, seat] = [document.createComment(""), document.createComment("")];
  control.before(home);
  return { control, home, seat };
});

export function setUpBars() {
  const sheet = byId("more");
  const buttons = make("div", { class: "tiles" });
  for (const { control, seat } of movable)
    (control.matches("button") ? buttons : sheet).append(seat);
  sheet.append(buttons);

  arrangeBars();
  for (const query of [phoneLayout, narrowLayout, shortLayout, ...Object.values(roomForLabels)]) {
    query.addEventListener("change", arrangeBars);
  }
  // After a click, Space and Enter are for the board, and not for the button that opened something.
  all("header")[0].addEventListener("click", ({ detail }) => detail > 0 && byId("main").focus(), {
    capture: true,
  });
  // Before the button acts, so that a dialog which it opens gives the focus back to More.
  sheet.addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && target.closest("button:not([data-repeats])"))
        sheet.togglePopover(false);
    },
    { capture: true },
  );
}

export function arrangeBars() {
  const { board = "plane" } = document.body.dataset;
  const layouts = [
    phoneLayout.matches && "phone",
    phoneLayout.matches && `phone-${board}`,
    narrowLayout.matches && "narrow",
    shortLayout.matches && "short",
    board !== "plane" && "classic",
  ];
  for (const { control, home, seat } of movable) {
    const inSheet = control.dataset.sheet?.split(" ").some((name) => layouts.includes(name));
    const place = inSheet ? seat : home;
    if (place.nextSibling !== control) place.after(control);
  }
  for (const button of all("#more button")) button.classList.add("tile");
  for (const [bar, room] of Object.entries(roomForLabels)) {
    const stacked = !room.matches || board !== "plane";
    for (const button of all(`${bar} button`)) button.classList.toggle("tile", stacked);
  }
  const needed = layouts.some(Boolean);
  byId("more-button").hidden = !needed;
  if (!needed) byId("more").togglePopover(false);
}
