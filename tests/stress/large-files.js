// Pattern files ten times as large as is usual, or ten times past a limit.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { lifeloom, scratchFolder } from "./processes.js";

const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
const folder = scratchFolder();

async function soup(suffix, size = "4096x4096") {
  const path = join(folder, `soup.${suffix}`);
  const { output } = await lifeloom("random", size, "--seed", "1", "-o", path, "--json");
  return { path, population: JSON.parse(output).population };
}

let files = 0;
function file(contents, outcome) {
  const path = join(folder, `${files++}.txt`);
  writeFileSync(path, contents);
  return { path, ...outcome };
}

const rle = await soup("rle");
const cells = await soup("cells");
const rows = readFileSync(cells.path, "utf8").replace(/^!.*\n/gm, "");
const runs = readFileSync(rle.path, "utf8").replace(/^[#x].*\n|!/gm, "");
const deepTree = Array.from({ length: 20_480 }, (_, level) => `${level + 4} ${level + 1} 0 0 0`);
const spaces = gzipSync(Buffer.alloc(16 << 20, " "));

const whole = { population: rle.population };
const glider = { population: "5" };

/** Each has a `path`, and either its `population` or a `refusal` that matches its error message. */
export const LARGE_FILES = {
  RLE: rle,
  "gzipped RLE": await soup("rle.gz"),
  macrocell: await soup("mc"),
  plaintext: cells,
  "Life 1.06": await soup("lif", "2048x2048"),
  "Life 1.05": file(`#Life 1.05\n#P 0 0\n${rows.replaceAll("O", "*")}`, whole),
  MCell: file(
    `#MCell 4.20\n#GAME Life\n#RULE 23/3\n` +
      runs
        .replaceAll("b", ".")
        .replaceAll("o", "A")
        .replace(/^(?=.)/gm, "#L "),
    whole,
  ),
  "an apgcode of 100,000 blocks": file(`xs400000_${"330".repeat(99_999)}33`, {
    population: "400000",
  }),
  "a name of 10 MB": file(`#N ${"n".repeat(1e7)}\n${GLIDER}`, glider),
  "an author of 10 MB": file(`#O ${"an author ".repeat(1e6)}\n${GLIDER}`, glider),
  "a comment of 10 MB": file(`#C ${"a comment ".repeat(1e6)}\n${GLIDER}`, glider),
  "a million comments": file("#C a comment\n".repeat(1e6) + GLIDER, glider),
  "a rule of 10 MB": file(`x = 1, y = 1, rule = B3/S2${"a".repeat(1e7)}x\no!`, { refusal: /rule/ }),
  "a position of 10,000 digits": file(`#CXRLE Pos=${"9".repeat(1e4)},0\n${GLIDER}`, {
    refusal: /Pos=/,
  }),
  "a tree of 20,480 levels": file(`[M2]\n*$\n${deepTree.join("\n")}`, {
    refusal: /levels|deep|too/,
  }),
  "a gzip of 5 GiB": file(Buffer.concat(Array(320).fill(spaces)), { refusal: /512|too/ }),
};
