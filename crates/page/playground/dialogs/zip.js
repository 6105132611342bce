// The dialog that lists the patterns of a zip, and opens the one that is chosen.

import { make } from "../../shared/dom.js";
import { Dialog } from "../widgets/dialog.js";

/** @param {Workbench} workbench */
export function setUpZip(workbench) {
  const dialog = new Dialog("zip", "zipTitle");
  const list = make("div", { class: "choices" });
  dialog.header.append(dialog.error);
  dialog.element.append(list);

  /**
   * @param {string} path
   * @param {number} index
   */
  function makeChoice(path, index) {
    const nameStart = path.lastIndexOf("/") + 1;
    const choice = make("button", { type: "button", class: "choice" }, path.slice(nameStart));
    if (nameStart > 0) choice.append(make("small", {}, path.slice(0, nameStart - 1)));
    choice.addEventListener("click", () => choose(index));
    return choice;
  }

  let isChoosing = false;
  /** @param {number} index */
  async function choose(index) {
    if (isChoosing) return;
    isChoosing = true;
    const finish = dialog.beginAction();
    workbench.send({ type: "chooseFromZip", index });
    await workbench.synced();
    isChoosing = false;
    finish();
  }

  dialog.showsNotices(["badFile", "missingRule", "badRuleFile", "nothingToPaste"]);
  workbench.on("zipListed", ({ paths }) => {
    for (const other of document.querySelectorAll("dialog")) other.close();
    list.replaceChildren(...paths.map(makeChoice));
    isChoosing = false;
    dialog.open();
  });
}
