// An embed as the tests see it: its controls by name, and its cells by the canvas's pixels.

import { cells } from "./reference-life.js";
import { expect } from "./playground.js";

export class Embed {
  constructor(element) {
    this.element = element;
    this.figures = element.locator(".figures");
    this.message = element.locator(".message");
    this.link = element.getByRole("link");
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  async generation() {
    const [digits] = (await this.figures.textContent()).match(/[\d,]+/) ?? ["-1"];
    return Number(digits.replaceAll(",", ""));
  }

  async expectPast(generation) {
    await expect.poll(() => this.generation()).toBeGreaterThan(generation);
  }

  async step(times = 1) {
    const end = (await this.generation()) + times;
    for (let step = 0; step < times; step++) await this.button("Step").click();
    await expect.poll(() => this.generation()).toBe(end);
  }

  /** The cells that are painted within the element's `view`, by their addresses. */
  async paintedCells() {
    const view = (await this.element.getAttribute("view")).split(" ").map(Number);
    const found = await this.element.locator("canvas").evaluate((canvas, [left, top, ...size]) => {
      const { width, height } = canvas;
      if (width === 0) return [];
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      const side = Math.min(64, Math.floor(Math.min(width / size[0], height / size[1])));
      const middle = (index, count, length) =>
        Math.floor(length / 2 + (index + 0.5 - count / 2) * side);
      const live = [];
      for (let y = 0; y < size[1]; y++) {
        for (let x = 0; x < size[0]; x++) {
          const at = middle(y, size[1], height) * width + middle(x, size[0], width);
          if (data[4 * at + 3] === 255) live.push([left + x, top + y]);
        }
      }
      return live;
    }, view);
    return cells(found);
  }

  async expectPainted(expected) {
    await expect.poll(() => this.paintedCells()).toEqual(expected);
  }

  /** How many pixels of the canvas are ink, and whether any of them touches its edge. */
  ink() {
    return this.element.locator("canvas").evaluate((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      const ink = { pixels: 0, atEdge: false };
      for (let at = 0; at < width * height; at++) {
        if (data[4 * at + 3] < 255) continue;
        const [x, y] = [at % width, Math.floor(at / width)];
        ink.pixels++;
        ink.atEdge ||= x === 0 || y === 0 || x === width - 1 || y === height - 1;
      }
      return ink;
    });
  }
}

export function embedsOf(page, count) {
  return Array.from({ length: count }, (_, at) => new Embed(page.locator("life-loom").nth(at)));
}
