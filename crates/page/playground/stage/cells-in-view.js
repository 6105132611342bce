// How much of the pattern the stage is showing.

/**
 * Zoomed out, cells cannot be counted, and the answer is "uncounted" unless there are none.
 * @param {Stage} stage
 * @param {string} population
 * @returns {"all" | "some" | "none" | "uncounted"}
 */
export function cellsInView({ raster }, population) {
  const shown = raster?.pixels.filter(Boolean).length ?? 0;
  if (shown === 0) return population === "0" ? "all" : "none";
  if (raster?.scaleLog2 !== 0) return "uncounted";
  return String(shown) === population ? "all" : "some";
}
