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

/** The cells after some generations, on a walled grid whose top-left cell is (0, 0). */
export function evolve(live, generations, { columns, rows }) {
  if (generations === 0) return live;
  const alive = new Set(live);
  const next = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const block = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => `${x + dx},${y + dy}`));
      const self = alive.has(`${x},${y}`);
      const neighbours = block.filter((cell) => alive.has(cell)).length - Number(self);
      if (neighbours === 3 || (self && neighbours === 2)) next.push([x, y]);
    }
  }
  return evolve(cellSet(next), generations - 1, { columns, rows });
}

export const GLIDER = [".O.", "..O", "OOO"];
export const BLOCK = ["OO", "OO"];

/** The next generation under B2/S34H, whose cells ignore their NE and SW neighbours. */
export function evolveHexagonal(live) {
  const neighboursOf = ([x, y]) => fromRows(["OO.", "O.O", ".OO"], x - 1, y - 1);
  const near = points(live).flatMap(neighboursOf);
  const count = (cell) => near.filter((other) => other === cell).length;
  return cellSet(
    points(near.filter((cell) => (live.includes(cell) ? [3, 4] : [2]).includes(count(cell)))),
  );
}
