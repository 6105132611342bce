// Random choices that a seed repeats.

import { createHash } from "node:crypto";

export class Dice {
  #seed;
  #throws = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  /** A whole number from `least` to `most`. */
  roll(least, most) {
    const digest = createHash("sha256").update(`${this.#seed} ${this.#throws++}`).digest();
    return least + (digest.readUInt32LE() % (most - least + 1));
  }

  pick(choices) {
    return choices[this.roll(0, choices.length - 1)];
  }

  /** Each side of a die with this many sides comes up once in so many throws. */
  oneIn(sides) {
    return this.roll(1, sides) === 1;
  }
}
