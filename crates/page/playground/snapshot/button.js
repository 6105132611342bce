// Snapshot. On the stones board it pauses, and swaps the canvas for a PNG that can be saved. On the
// others it opens a dialog. What makes the pictures is fetched when it is first wanted.

import { byId, onClick } from "../../shared/dom.js";
import { setPhrase } from "../language/language.js";
import { watchBoard } from "../board/caption.js";
import { setIcon } from "../../shared/icons.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { BoardInfo, Status } from "../../shared/protocol.js" */
/** @import { Stage } from "../stage/stage.js" */

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpSnapshot(workbench, stage) {
  const button = byId("snapshot-button");
  const panel = byId("snapshot");
  /** @type {BoardInfo} */
  let board;
  /** @type {((board: BoardInfo) => unknown) | undefined} */
  let open;
  /** @type {Status | undefined} That of the frame in the snapshot. */
  let pictured;

  /** @param {HTMLElement[]} content Nothing brings the canvas back. */
  function show(...content) {
    panel.replaceChildren(...content);
    panel.hidden = content.length === 0;
    stage.element.classList.toggle("pictured", !panel.hidden);
    setPhrase(button, "text", panel.hidden ? "snapshot" : "continue");
    setIcon(button, panel.hidden ? "camera" : "start");
  }

  async function take() {
    workbench.send({ type: "pause" });
    if (stage.look !== "stones") stage.setLook("stones");
    const { pictureStones } = await import("./stones.js");
    await workbench.settled();
    if (!stage.picture || !workbench.status || workbench.status.running) return;
    pictured = workbench.status;
    const content = await pictureStones(stage, stage.picture, pictured.generation, openDialog);
    if (isPictured(workbench.status)) show(...content);
  }

  /** @param {Status} status */
  function isPictured({ revision, generation, running }) {
    return revision === pictured?.revision && generation === pictured.generation && !running;
  }

  async function openDialog() {
    const { makePictureDialog } = await import("./dialog.js");
    (open ??= makePictureDialog(workbench, stage))(board);
  }

  watchBoard(workbench, (shown) => (board = shown));
  onClick("picture-button", openDialog);
  onClick("snapshot-button", () => (panel.hidden ? take() : workbench.send({ type: "run" })));
  workbench.on("frame", ({ status }) => panel.hidden || isPictured(status) || show());
  workbench.on("opened", () => show());
  stage.onChange(() => stage.look === "stones" || show());
}
