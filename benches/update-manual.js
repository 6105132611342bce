// Puts one benchmark's output, from standard input, into docs/performance.md between the comments
// `<!-- bench NAME -->` and `<!-- end -->`. The speed suite's ratios also go into the READMEs.
//
//     node benches/update-manual.js NAME < TABLE

import { readFileSync, writeFileSync } from "node:fs";

/**
 * Replaces every match of `pattern` in a file of the repository, and fails if there is none.
 * @param {string} path
 * @param {RegExp} pattern
 * @param {(match: string, ...groups: string[]) => string} replacement
 */
function rewrite(path, pattern, replacement) {
  const file = new URL(`../${path}`, import.meta.url);
  const text = readFileSync(file, "utf8");
  if (!text.match(pattern)) throw new Error(`${path} has nothing that matches ${pattern}`);
  writeFileSync(file, text.replace(pattern, replacement));
}

const name = process.argv[2];
const output = readFileSync(0, "utf8").trim();
const section = new RegExp(`(<!-- bench ${name} -->).*?(<!-- end -->)`, "gs");
rewrite("docs/performance.md", section, (_, start, end) => `${start}\n\n${output}\n\n${end}`);

if (name === "speed") {
  // A row's first figure with a × is its ratio to bgolly.
  const rows = output.matchAll(/^\| (\w+) \|.*?([\d.]+)×/gm);
  const ratios = Object.fromEntries(Array.from(rows, ([, workload, ratio]) => [workload, ratio]));
  ratios.slowest = Math.min(...Object.values(ratios).map(Number)).toFixed(1);
  for (const path of ["README.md", "README.zh.md"]) {
    rewrite(path, /[\d.]+ <!-- (\w+) -->/g, (_, row) => `${ratios[row]} <!-- ${row} -->`);
  }
}
