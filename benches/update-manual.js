// Puts one benchmark's output, from standard input, into docs/performance.md between the comments
// `<!-- bench NAME -->` and `<!-- end -->`. The headline ratios also go into the READMEs.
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

/**
 * Replaces the figures in the READMEs that are followed by `<!-- KEY -->`, for the keys given.
 * @param {Record<string, string>} ratios
 */
function rewriteReadmes(ratios) {
  const figure = new RegExp(`[\\d.]+ <!-- (${Object.keys(ratios).join("|")}) -->`, "g");
  for (const path of ["README.md", "README.zh.md"]) {
    rewrite(path, figure, (_, key) => `${ratios[key]} <!-- ${key} -->`);
  }
}

// A row's first figure with a × is its ratio to bgolly.
const rows = Array.from(output.matchAll(/^\| ([^|]+) \|.*?([\d.]+)×/gm), ([, ...row]) => row);
if (name === "speed") {
  const slowest = Math.min(...rows.map(([, ratio]) => Number(ratio))).toFixed(1);
  rewriteReadmes({ ...Object.fromEntries(rows), slowest });
} else if (name === "sweep") {
  const [[, median], [, worst]] = rows;
  rewriteReadmes({ median, worst });
}
