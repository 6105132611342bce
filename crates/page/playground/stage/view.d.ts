import type { PasteMode, Tool, View } from "../../shared/protocol.js";
import type { Layout, Place, Size } from "../../shared/geometry.js";
import type { Picture, Spot } from "../../shared/raster.js";

export type { Look } from "../../shared/protocol.js";

/** What is shown besides the cells, on every board. */
export interface Display {
  gridLines: boolean;
  trails: boolean;
  follow: boolean;
}

/** What the pointer and the cell cursor do. */
export interface Choices {
  tool: Tool | "pan" | "inspect";
  /** The state to draw with; null brings cells to life. */
  state: number | null;
  pasteMode: PasteMode;
  /** Whether a paste floats on after it is placed. */
  repeat: boolean;
  /** Whether a canvas has a cell cursor, for the keyboard. */
  cursor: boolean;
}

/** One way of putting a board on the stage. */
export interface BoardView {
  /** What goes on the stage. */
  readonly element: HTMLElement;
  /** Whether it follows the camera's zoom. */
  readonly zooms: boolean;
  /** The cell that the keyboard is on, if the view keeps a cursor of its own. */
  readonly cursor?: Spot;
  /** What its frames should show on a stage of this size; null for the whole grid. */
  wanted(stage: Size): View | null;
  paint(picture: Picture, stage: Size, gridLines: boolean): void;
  /** The cell at a place in the window. */
  cellAt(place: Place): Spot;
  layout(stage: DOMRect): Layout;
  focus(): void;
  /** Drags the board by so many pixels. */
  pan(x: number, y: number): void;
}
