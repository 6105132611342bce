// Shows a tip when every live cell has left the view, since the board then looks dead.

import { t } from "../language/language.js";

const CHECK_INTERVAL_MS = 1000;

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {import("./tip.js").Tip} tip
 */
export function setUpOutOfViewTip(workbench, stage, tip) {
  let [wasEmpty, nextCheck] = [false, 0];
  workbench.on("frame", ({ status, pixels }) => {
    if (!status.running || !stage.followsCamera || performance.now() < nextCheck) return;
    nextCheck = performance.now() + CHECK_INTERVAL_MS;
    const isEmpty = status.population !== "0" && !pixels.some((pixel) => pixel !== 0);
    if (isEmpty && !wasEmpty) tip.showBriefly(() => [t("outOfViewTip")]);
    wasEmpty = isEmpty;
  });
}
