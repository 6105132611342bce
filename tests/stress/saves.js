// Every way in which the command line and Python replace a file.

import assert from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { LIFELOOM, lifeloom, scratchFolder, startProcess } from "./processes.js";

const folder = scratchFolder();
const [soup, first, second] = ["soup.rle", "1.json", "2.json"].map((name) => join(folder, name));
await lifeloom("random", "1024x1024", "--seed", "1", "-o", soup);
await lifeloom("census", "--soups", "200", "--seed", "1", "--shard", "1/2", "-o", first);
await lifeloom("census", "--soups", "200", "--seed", "1", "--shard", "2/2", "-o", second);

cpSync(new URL("../../crates/python/python", import.meta.url), folder, {
  recursive: true,
  filter: (path) => !path.endsWith(".so"),
});
symlinkSync(
  join(dirname(LIFELOOM), "liblifeloom_python.so"),
  join(folder, "lifeloom/_native.abi3.so"),
);

const python = (saved) => [
  "env",
  `PYTHONPATH=${folder}`,
  fileURLToPath(new URL("../../target/python-tools/bin/python", import.meta.url)),
  "-c",
  `import sys, lifeloom; ${saved}.save(sys.argv[1])`,
];

/** A name, a file's name, and a command that lacks only that file's path. */
const COMMANDS = [
  ["run", "out.rle", [LIFELOOM, "run", soup, "-g", "4", "-o"]],
  ["convert", "out.mc.gz", [LIFELOOM, "convert", soup]],
  ["random", "out.cells", [LIFELOOM, "random", "1024x1024", "--seed", "2", "-o"]],
  ["render", "out.gif", [LIFELOOM, "render", soup, "--frames", "3", "-o"]],
  ["census", "out.json", [LIFELOOM, "census", "--soups", "200", "--seed", "1", "-o"]],
  ["merge", "out.json", [LIFELOOM, "merge", first, second, "-o"]],
  ["bgolly", "out.mc", [LIFELOOM, "bgolly", "-m", "4", soup, "-o"]],
  ["Python's Pattern.save", "out.lif", python(`lifeloom.load("${soup}")`)],
  ["Python's Census.save", "out.json", python(`lifeloom.census(200, seed="1")`)],
];

/** Each has the bytes that its file holds `before`, and those that an undisturbed save leaves. */
export const SAVES = [];
for (const [index, [name, file, command]] of COMMANDS.entries()) {
  const path = join(folder, `${index}-${file}`);
  const run = await startProcess([...command, path]).ended;
  assert.equal(run.status, 0, `${name}: ${run.errors}`);
  // A census resumes from its output file, so that must hold one. No other command reads it.
  SAVES.push({ name, file, command, before: readFileSync(first), after: readFileSync(path) });
}

export const SOUP = readFileSync(soup);

/** Sets the public site's address on a server or, with no `address`, gets it. */
export function requestSiteAddress(server, address) {
  const url = new URL(server.address);
  url.pathname = "/site";
  return fetch(url, address ? { method: "PUT", body: address } : {});
}
