// The Snapshot dialog's choices. Each time it opens, they follow what the stage shows.

import { button, worded } from "../widgets/labels.js";
import { make } from "../../shared/dom.js";
import { darkTheme } from "../../shared/palette.js";

/** @import { Phrase } from "../language/language.js" */
/** @import { Area, PictureOptions, Status } from "../../shared/protocol.js" */
/** @import { Stage } from "../stage/stage.js" */

const SIZES_PX = { small: 400, medium: 800, large: 1600 };
const DELAYS_MS = { slow: 250, normal: 100, fast: 30 };
/** @type {Phrase[]} */
const LOOK = ["stones", "picture.dark", "gridLines"];

/**
 * @param {Stage} stage
 * @param {() => void} onChange
 */
export function makeChoices(stage, onChange) {
  const changed = () => {
    pace.enable(format.chosen === "gif");
    onChange();
  };
  const format = new Segments("format", ["png", "svg", "gif"], changed);
  const part = new Segments("picture.part", ["whole", "view", "selection"], changed);
  const size = new Segments("picture.size", ["small", "medium", "large"], changed);
  const pace = new Segments("speed", ["slow", "normal", "fast"], changed);
  const [stones, dark, lines] = LOOK.map((phrase) => {
    const chip = button(phrase, () => {
      chip.ariaPressed = String(chip.ariaPressed !== "true");
      changed();
    });
    return chip;
  });
  const look = row("picture.look", make("div", { class: "chips" }, stones, dark, lines));
  size.choose("medium");
  pace.choose("normal");
  // Were it hidden, a phone's sheet would jump under the finger that chose GIF.
  pace.enable(false);

  /** @type {Record<typeof part.chosen, Area | null>} */
  const areas = { whole: null, view: null, selection: null };

  const rows = [format.element, part.element, size.element, look, pace.element];
  return {
    element: make("div", { class: "settings" }, ...rows),

    /** @param {Status} status */
    reset(status) {
      areas.view = stage.followsCamera ? areaOf(status) : null;
      areas.selection = status.selection;
      part.offer((value) => value === "whole" || areas[value] !== null);
      part.choose(areas.selection ? "selection" : showsEveryCell(stage, status) ? "whole" : "view");
      stones.ariaPressed = String(stage.look === "stones");
      dark.ariaPressed = String(darkTheme.matches);
      lines.ariaPressed = String(stage.display.gridLines);
    },

    /** @returns {PictureOptions} */
    options: () => ({
      format: format.chosen,
      area: areas[part.chosen],
      size: SIZES_PX[size.chosen],
      dark: dark.ariaPressed === "true",
      stones: stones.ariaPressed === "true",
      gridLines: lines.ariaPressed === "true",
      delayMs: DELAYS_MS[pace.chosen],
    }),
  };
}

/**
 * @param {Phrase} name
 * @param {HTMLElement} buttons
 */
function row(name, buttons) {
  const label = worded("p", name, { id: `picture-label-${name}` });
  return make("div", { role: "group", "aria-labelledby": label.id }, label, buttons);
}

/**
 * @template P
 * @typedef {P extends `picture.${infer Name}` ? Name : never} NameOf
 */

/**
 * A named row of buttons, of which one is pressed. At first that is the first.
 * @template {NameOf<Phrase>} T
 */
class Segments {
  element;
  /** @type {T} */
  chosen;
  #buttons;

  /**
   * @param {Phrase} name
   * @param {T[]} values
   * @param {() => void} onChange
   */
  constructor(name, values, onChange) {
    this.#buttons = values.map((value) => {
      const element = button(`picture.${value}`, () => {
        if (value === this.chosen) return;
        this.choose(value);
        onChange();
      });
      return { value, element };
    });
    const buttons = this.#buttons.map(({ element }) => element);
    this.element = row(name, make("div", { class: "segments" }, ...buttons));
    this.chosen = values[0];
    this.choose(this.chosen);
  }

  /** @param {T} chosen */
  choose(chosen) {
    this.chosen = chosen;
    for (const { value, element } of this.#buttons) element.ariaPressed = String(value === chosen);
  }

  /** @param {boolean} isEnabled */
  enable(isEnabled) {
    for (const { element } of this.#buttons) element.disabled = !isEnabled;
  }

  /**
   * Shows only some of the buttons, and none if that leaves no choice.
   * @param {(value: T) => boolean} isOffered
   */
  offer(isOffered) {
    for (const { value, element } of this.#buttons) element.hidden = !isOffered(value);
    this.element.hidden = this.#buttons.filter(({ value }) => isOffered(value)).length < 2;
  }
}

/**
 * @param {Status} status
 * @returns {Area}
 */
function areaOf({ view: { corner, width, height, scaleLog2 } }) {
  /** @param {number} pixels */
  const cells = (pixels) => String(BigInt(pixels) << BigInt(scaleLog2));
  return { corner, width: cells(width), height: cells(height) };
}

/**
 * Zoomed out, cells cannot be counted; but then the user is probably looking at all of them.
 * @param {Stage} stage
 * @param {Status} status
 */
function showsEveryCell({ followsCamera, picture }, { population }) {
  if (!followsCamera || !picture || picture.scaleLog2 > 0) return true;
  return String(picture.pixels.filter(Boolean).length) === population;
}
