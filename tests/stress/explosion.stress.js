// An exploding rule, left to run until its memory is full: a clear message, the work kept, and
// memory near the limit.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { startSite } from "../browser/hosts.js";
import { Dice } from "./seeded-random.js";
import { peakMib, wasmMib } from "./memory.js";
import { LIFELOOM, lifeloom, promptly, scratchFolder, start } from "./processes.js";
import { Tab, serve } from "./socket-client.js";
import { visit } from "./browser-page.js";

const LIMIT_MIB = 128;
const SITE_LIMIT_MIB = 512;
const LONGEST_MS = 20 * 60_000;
/** Beside its engine, a board has its past, its verdict, and the text of a save. */
const BOARD_OVER_LIMIT = 2.5;

/** Small soups under Seeds. There are many, so that memory fills in hundreds of generations. */
function sparks(side) {
  const dice = new Dice("sparks");
  const lines = ["#Life 1.06", "#R B2/S"];
  for (let cell = 0; cell < 12 * side * side; cell++) {
    const [x, y] = [cell % side, Math.floor(cell / side) % side];
    lines.push(`${1024 * x + dice.roll(0, 5)} ${1024 * y + dice.roll(0, 5)}`);
  }
  return Buffer.from(lines.join("\n"));
}

test("the command line", async (t) => {
  const [input, output] = ["in.lif", "out.mc"].map((name) => join(scratchFolder(), name));
  writeFileSync(input, sparks(50));
  const words = ["run", input, "-g", "1e9", "--memory", `${LIMIT_MIB}M`, "-o", output];
  const { status, errors, mib, seconds } = await start([LIFELOOM, ...words], {
    timeout: LONGEST_MS,
  }).ended;
  t.diagnostic(`${mib} MiB, ${seconds} s: ${errors.trim()}`);
  assert.equal(status, 1);
  const [, reached] = errors.match(/memory.*stopped at generation ([\d,]+) and saved it/);
  assert(mib > LIMIT_MIB / 2 && mib <= 1.25 * LIMIT_MIB + 10);

  const saved = await lifeloom("run", output, "-g", "0");
  const unhindered = await lifeloom("run", input, "-g", reached, "--engine", "tiles");
  assert.match(saved.output, /cells/);
  assert.equal(saved.output, unhindered.output);
});

test("lifeloom play", async (t) => {
  const boards = scratchFolder();
  const server = await serve(t, { boards, args: ["--memory", `${LIMIT_MIB}M`] });
  const tab = await Tab.open(server);
  await tab.ask(sparks(50), "opened");
  tab.send({ type: "setSpeed", level: 12 });
  tab.send({ type: "run" });
  await promptly(once(tab, "notice"), LONGEST_MS);
  assert.deepEqual(tab.notices, ["outOfMemory"]);
  const { running, keeping, generation, population } = await tab.kept();
  const mib = peakMib(server.child.pid);
  t.diagnostic(`${mib} MiB, and ${population} cells at generation ${generation}`);
  assert.deepEqual([running, keeping], [false, "saved"]);
  await server.stop();

  const next = await serve(t, { boards });
  const reopened = await Tab.open(next, { kind: "home" });
  let again;
  do again = await reopened.status();
  while (again.journey);
  assert.deepEqual([again.generation, again.population], [generation, population]);
  assert(mib <= BOARD_OVER_LIMIT * LIMIT_MIB);
});

test("the static site", async (t) => {
  const site = await startSite();
  t.after(site.stop);
  const { life, browser } = await visit(site.address);
  t.after(() => browser.close());
  const figures = () => life.page.locator(".readout output").allTextContents();
  await life.opening(() => life.import(sparks(100)));
  await life.page.locator("#speed").fill("12");
  await life.press("Start");
  await life.notice.waitFor({ timeout: LONGEST_MS });
  assert.match(await life.notice.innerText(), new RegExp(`${SITE_LIMIT_MIB} MB of memory`));
  await life.button("Start").waitFor();
  await life.page.locator("#keeping", { hasText: /^(Saved|Not saved)$/ }).waitFor();
  const [mib, reached] = [await wasmMib(life), await figures()];
  t.diagnostic(`${mib} MiB, and ${reached[1]} cells at generation ${reached[0]}`);
  await life.expectSaved();

  await life.page.reload();
  await life.generation
    .filter({ hasText: new RegExp(`^${reached[0]}$`) })
    .waitFor({ timeout: LONGEST_MS });
  assert.deepEqual(await figures(), reached);
  assert.deepEqual(life.errors, []);
  assert(mib <= BOARD_OVER_LIMIT * SITE_LIMIT_MIB);
});
