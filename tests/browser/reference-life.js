// Conway's rule as its definition reads, for the tests to compare the page with.
// A set of cells is a sorted list of "x,y".

export function cells(places) {
  return [...new Set(places.map(([x, y]) => `${x},${y}`))].sort();
}

/** The cells marked O in rows of text, with the first row and column at (left, top). */
export function drawn(rows, left = 0, top = 0) {
  return cells(
    rows.flatMap((row, y) => [...row].flatMap((c, x) => (c === "O" ? [[left + x, top + y]] : []))),
  );
}

export function points(live) {
  return live.map((cell) => cell.split(",").map(Number));
}

/** The cells so many generations on, inside walls. */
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
  return evolve(cells(next), generations - 1, { columns, rows });
}

export const GLIDER = [".O.", "..O", "OOO"];
export const BLOCK = ["OO", "OO"];

/** The cells one generation on under B2/S34H, whose cells ignore their NE and SW neighbours. */
export function evolveHexagonal(live) {
  const ring = ([x, y]) => drawn(["OO.", "O.O", ".OO"], x - 1, y - 1);
  const near = points(live).flatMap(ring);
  const count = (cell) => near.filter((other) => other === cell).length;
  return cells(
    points(near.filter((cell) => (live.includes(cell) ? [3, 4] : [2]).includes(count(cell)))),
  );
}
