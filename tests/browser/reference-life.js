// A naive Life, written from the rule's definition, for the tests to compare the page with.
// A set of cells is a sorted list of "x,y", which `toEqual` compares and prints well.

/** The set of the cells in a list of `[x, y]`. */
export function cellSet(places) {
  return [...new Set(places.map(([x, y]) => `${x},${y}`))].sort();
}

/** The cells marked O in rows of text, with the first row and column at (left, top). */
export function fromRows(rows, left = 0, top = 0) {
  return cellSet(
    rows.flatMap((row, y) => [...row].flatMap((c, x) => (c === "O" ? [[left + x, top + y]] : []))),
  );
}

/** The list of `[x, y]` of a set of cells. */
export function points(live) {
  return live.map((cell) => cell.split(",").map(Number));
}

export const GLIDER = [".O.", "..O", "OOO"];
export const BLOCK = ["OO", "OO"];

/** The cells after some generations, on a walled grid whose top-left cell is (0, 0). */
export function evolve(live, generations, { columns, rows }) {
  const isInside = ([x, y]) => x >= 0 && y >= 0 && x < columns && y < rows;
  for (let generation = 0; generation < generations; generation++) {
    live = cellSet(nextGeneration(live, ["OOO", "O.O", "OOO"], [3], [2, 3]).filter(isInside));
  }
  return live;
}

/** The next generation under B2/S34H, whose cells ignore their NE and SW neighbours. */
export function evolveHexagonal(live) {
  return cellSet(nextGeneration(live, ["OO.", "O.O", ".OO"], [2], [3, 4]));
}

/** The `[x, y]` of the cells that live next, given the neighbour counts for birth and survival. */
function nextGeneration(live, neighbourhood, birth, survival) {
  const offsets = points(fromRows(neighbourhood, -1, -1));
  const counts = new Map();
  for (const [x, y] of points(live)) {
    for (const [dx, dy] of offsets) {
      const cell = `${x + dx},${y + dy}`;
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
  }
  const alive = new Set(live);
  const lives = (cell) => (alive.has(cell) ? survival : birth).includes(counts.get(cell));
  return points([...counts.keys()].filter(lives));
}
