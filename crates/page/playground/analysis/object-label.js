// The tag that names the object under the pointer. The inspect tool has the name on its card instead.

import { make, setText } from "../../shared/dom.js";
import { onLanguageChange } from "../language/language.js";
import { clamp, cornersOf } from "../../shared/geometry.js";
import { toBox } from "../../shared/raster.js";
import { describeObjectType, nameOfObjectType } from "./descriptions.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { IdentifiedObject } from "../../shared/protocol.js" */
/** @import { Stage } from "../stage/stage.js" */

/** Between the tag and its object, or the edge of the stage, in CSS pixels. */
const GAP = 10;
const REACH = 1e5;

/**
 * The corners of the room that an object needs, clockwise from the top left.
 * @param {import("../../shared/geometry.js").Layout} layout
 * @param {IdentifiedObject} object
 */
export function cornersOfObject(layout, { areas }) {
  return cornersOf(layout, toBox(areas[0]), REACH, GAP);
}

/** An object's name, over a line about it. */
export function makeName() {
  const [name, about] = [make("strong"), make("small")];
  const element = make("div", { class: "object-name" }, name, about);

  /**
   * @param {IdentifiedObject | null | undefined} object
   * @param {boolean} isRunning
   */
  function show(object, isRunning) {
    const { objectType, velocity } = object ?? {};
    element.ariaLive = isRunning ? "off" : "polite";
    setText(name, objectType ? nameOfObjectType(objectType) : "");
    const code = objectType && !objectType.name ? objectType.apgcode : "";
    const facts = objectType ? describeObjectType(objectType, velocity) : "";
    setText(about, [facts, code].filter(Boolean).join(" · "));
  }
  return { element, show };
}

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function makeNameTag(workbench, stage) {
  const name = makeName();
  const tag = make("div", { id: "name-tag", class: "floating silent" }, name.element);

  function show() {
    const { status } = workbench;
    const object = stage.tool === "inspect" ? null : status?.identified;
    if (!object && tag.classList.contains("silent")) return;
    tag.classList.toggle("silent", !object);
    name.show(object, Boolean(status?.running));
    if (!object) return;

    const { layout, element } = stage;
    const [first, , last] = cornersOfObject(layout, object);
    const { offsetWidth: width, offsetHeight: height } = tag;
    const place = [
      clamp((first.x + last.x - width) / 2, GAP, element.clientWidth - width - GAP),
      clamp(
        first.y - height >= GAP ? first.y - height : last.y,
        GAP,
        element.clientHeight - height - GAP,
      ),
    ];
    tag.style.translate = place.map((length) => `${Math.round(length)}px`).join(" ");
  }

  workbench.on("frame", show);
  stage.onChange(show);
  onLanguageChange(show);
  return tag;
}
