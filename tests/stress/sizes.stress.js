// Very large input to the command line: it soon gives a result, or one short line of refusal.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { LARGE_FILES } from "./large-files.js";
import { lifeloom, scratchFolder } from "./processes.js";

const SLOWEST_REFUSAL_S = 10;
const LONGEST_REFUSAL = 500;
const folder = scratchFolder();
const [png, svg, gif] = ["png", "svg", "gif"].map((suffix) => join(folder, `out.${suffix}`));
/** Linux allows an argument of 128 KiB. */
const LONG = 100_000;

/** A census of 100,000 parts with a gap after each, and a kind of object for each part. */
function censusFile(name, offset) {
  const parts = Array.from({ length: 100_000 }, (_, index) => 4 * index + offset);
  const census = {
    ...{ version: 1, rule: "B3/S23", symmetry: "C1", seed: "1", soups: parts.length },
    ranges: parts.map((soup) => [soup, soup + 1]),
    unsettled: { count: 0, samples: [] },
    objects: parts.map((soup) => ({ apgcode: `xs9_${soup}`, count: 1, samples: [soup] })),
  };
  writeFileSync(join(folder, name), JSON.stringify(census));
  return join(folder, name);
}

const [even, odd] = [censusFile("even.json", 0), censusFile("odd.json", 2)];
const glider = (...args) => ["run", "glider", "-g", ...args];
const pulsar = (...args) => ["render", "pulsar", ...args];
const soup = LARGE_FILES.RLE.path;

/** The arguments, and a pattern that the output must match. */
const RESULTS = {
  "2^1999 generations": [["run", "gosper-glider-gun", "-g", "2^1999"], /cells/],
  "a soup of 2^28 cells": [["random", "16384x16384", "-o", join(folder, "soup.mc")], /cells/],
  "a seed of 100 KB": [["census", "--soups", "40", "--seed", "s".repeat(LONG)], /40 soups/],
  "a library search of 100 KB": [["library", "g ".repeat(LONG / 2)], /glider/],
  "two censuses of 100,000 kinds": [["merge", even, odd], /200,000 kinds/],
  "resuming one of them": [["census", "--soups", "40", "-o", even], /100,030 soups/],
  "a PNG of 8,192 pixels": [["render", soup, "--size", "8192", "--margin=0", "-o", png], /8,?192/],
  "an SVG of a large soup": [["render", soup, "--size", "1024", "-o", svg], /pixels/],
  "a GIF of 2,000 frames": [pulsar("--frames", "2000", "-o", gif), /2,?000 frames/],
};

/** The arguments, and a pattern that the error message must match. */
const REFUSALS = {
  "2^20000 generations": [glider("2^20000"), /2\^2000|too/],
  "generations of 100,000 digits": [glider("9".repeat(LONG)), /2\^2000|too/],
  "10^(10^10) generations": [glider("10^10000000000"), /2\^2000|too/],
  "bgolly with 100,000 digits": [["bgolly", "-m", "9".repeat(LONG), soup], /2\^2000|too/],
  "a rule of 100 KB": [glider("1", "--rule", "B3/S23".repeat(LONG / 6)), /rule/],
  "a grid of 20,000,000,000 cells a side": [glider("1", "--rule", "B3/S23:T20000000000"), /grid/],
  "a file name of 100 KB": [["run", "n".repeat(LONG), "-g", "1"], /name|no file/],
  "a soup of 10 × 2^30 cells": [["random", "327680x32768"], /more than/],
  "10^15 soups": [["census", "--soups", "1e15"], /1e14/],
  "a picture of 81,920 pixels": [pulsar("--size", "81920", "-o", png), /8,?192/],
  "a cell of 2,560 pixels": [pulsar("--cell", "2560", "-o", png), /256/],
  "a GIF of 20,000 frames": [pulsar("--frames", "20000", "-o", gif), /2,?000/],
};

for (const [name, { path, population, refusal }] of Object.entries(LARGE_FILES)) {
  const args = ["run", path, "-g", "0", "--json"];
  if (refusal) REFUSALS[name] = [args, refusal];
  else RESULTS[name] = [args, new RegExp(`"population":"${population}"`)];
}

for (const [name, [args, result]] of Object.entries(RESULTS)) {
  test(name, async (t) => {
    const { status, output, errors, seconds, mib } = await lifeloom(...args);
    t.diagnostic(`${seconds} s, ${mib} MiB`);
    assert.equal(status, 0, errors.slice(0, LONGEST_REFUSAL));
    assert(result.test(output + errors), (output + errors).slice(0, LONGEST_REFUSAL));
  });
}

for (const [name, [args, cause]] of Object.entries(REFUSALS)) {
  test(`${name} is refused`, async (t) => {
    const { status, errors, seconds, mib } = await lifeloom(...args);
    t.diagnostic(`${seconds} s, ${mib} MiB: ${errors.split("\n")[0].slice(-160)}`);
    assert([1, 2, 10].includes(status), `it ended with ${status}`);
    assert(cause.test(errors) && seconds <= SLOWEST_REFUSAL_S);
    // A message may quote an argument, but not a whole file.
    const quoted = Math.max(...args.map((word) => word.length));
    assert(errors.length <= quoted + LONGEST_REFUSAL, `it has ${errors.length} characters`);
  });
}
