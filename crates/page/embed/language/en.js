// Every string of an embed, in English.

export default {
  game: "Game of Life",
  loading: "Loading…",
  board: "The board",
  /** @type {(generation: string, cells: string) => string} */
  counters: (generation, cells) =>
    `Generation ${generation} · ${cells} ${cells === "1" ? "cell" : "cells"}`,
  start: "Start",
  pause: "Pause",
  step: "Step",
  reset: "Reset",
  open: "Open in the playground",

  blocked: "This board cannot run here.",
  noSuchPattern: "The library has no pattern with that id.",
  /** @type {(position: [number, number] | null) => string} */
  badPattern: (position) =>
    `This pattern could not be read${position ? ` at line ${position[0]}, column ${position[1]}` : ""}.`,
  /** @type {(name: string) => string} */
  badAttribute: (name) => `The attribute “${name}” is not understood.`,
  fileWarning: "This pattern may be incomplete. The playground says why.",
  tooLarge: "This pattern is too large to run here.",
};
