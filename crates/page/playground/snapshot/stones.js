// The stones board's snapshot: its canvas as an image, with what can be done with that.

import { setIcon } from "../../shared/icons.js";
import { button, worded } from "../widgets/labels.js";
import { make } from "../../shared/dom.js";
import { say, setPhrase } from "../language/language.js";
import { exact } from "../../shared/numbers.js";
import { paintStonesBoard } from "../stage/stones-view.js";
import { copyButton, fileOf } from "./file.js";

/** @import { Picture } from "../../shared/raster.js" */
/** @import { Stage } from "../stage/stage.js" */

/**
 * @param {Stage} stage
 * @param {Picture} picture
 * @param {string} generation
 * @param {() => void} openDialog
 */
export async function pictureStones(stage, picture, generation, openDialog) {
  // Under a hexagonal rule the board follows the camera, and its canvas is the picture.
  const shown = stage.view.zooms && stage.element.querySelector("canvas");
  const canvas = shown || document.createElement("canvas");
  if (!shown) paintStonesBoard(canvas, picture, true);
  const src = canvas.toDataURL("image/png");
  const alt = say("picture", { count: exact(generation) });
  const image = make("img", { class: "stones-view", src, alt });
  await image.decode();

  const download = `lifeloom-${generation}.png`;
  const save = worded("a", "savePicture", { class: "button", href: src, download });
  setIcon(save, "save");
  const copy = copyButton(
    () => fileOf(src.split(",")[1], "png"),
    (element) => {
      setPhrase(element, "text", "picture.notCopied");
      setIcon(element, "warning");
    },
  );
  const more = button("picture.otherFormats", openDialog, { "data-icon": "camera" });
  return [image, make("div", { class: "floating" }, save, copy, more)];
}
