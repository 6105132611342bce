// A random number generator whose sequence is fixed by its seed.

import { createHash } from "node:crypto";

export class SeededRandom {
  #seed;
  #calls = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  /** An integer from `min` to `max`, both included. */
  integer(min, max) {
    const digest = createHash("sha256").update(`${this.#seed} ${this.#calls++}`).digest();
    return min + (digest.readUInt32LE() % (max - min + 1));
  }

  pick(choices) {
    return choices[this.integer(0, choices.length - 1)];
  }

  /** True with a probability of 1 / `count`. */
  oneIn(count) {
    return this.integer(1, count) === 1;
  }
}
