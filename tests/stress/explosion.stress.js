// An exploding rule, left to run until its memory is full: it must stop with a clear message, keep
// the work, and stay near its memory limit.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { startSite } from "../browser/hosts.js";
import { SeededRandom } from "./seeded-random.js";
import { peakMib, wasmMib } from "./memory.js";
import { LIFELOOM, lifeloom, withTimeout, scratchFolder, startProcess } from "./processes.js";
import { SocketClient, startReleaseServer } from "./socket-client.js";
import { launchPlayground } from "./browser-page.js";

const LIMIT_MIB = 128;
const SITE_LIMIT_MIB = 512;
const RUN_TIMEOUT_MS = 20 * 60_000;
/** How many times its engine's limit a board may use, with its timeline, verdict and save. */
const BOARD_OVER_LIMIT = 2.5;

/** Small soups under Seeds. There are many, so that memory fills in hundreds of generations. */
function seedsSoups(side) {
  const random = new SeededRandom("sparks");
  const lines = ["#Life 1.06", "#R B2/S"];
  for (let cell = 0; cell < 12 * side * side; cell++) {
    const [x, y] = [cell % side, Math.floor(cell / side) % side];
    lines.push(`${1024 * x + random.integer(0, 5)} ${1024 * y + random.integer(0, 5)}`);
  }
  return Buffer.from(lines.join("\n"));
}

for (const limitMib of [32, 64, LIMIT_MIB]) {
  for (const engine of ["auto", "tiles", "hashlife"]) {
    test(`the command line, ${engine} in ${limitMib} MiB`, (t) => runOut(t, limitMib, engine));
  }
}

async function runOut(t, limitMib, engine) {
  const [input, output] = ["in.lif", "out.mc"].map((name) => join(scratchFolder(), name));
  writeFileSync(input, seedsSoups(50));
  const args = [
    "run",
    input,
    "-g",
    "1e9",
    "--memory",
    `${limitMib}M`,
    "--engine",
    engine,
    "-o",
    output,
  ];
  const { status, errors, mib, seconds } = await startProcess([LIFELOOM, ...args], {
    timeout: RUN_TIMEOUT_MS,
  }).ended;
  t.diagnostic(`${mib} MiB, ${seconds} s: ${errors.trim()}`);
  assert.equal(status, 1);
  const [, reached] = errors.match(/memory.*stopped at generation ([\d,]+) and saved it/);
  assert(mib > limitMib / 2 && mib <= 1.25 * limitMib + 10, `${mib} MiB`);

  const saved = await lifeloom("run", output, "-g", "0");
  const unlimited = await lifeloom("run", input, "-g", reached, "--engine", "tiles");
  assert.match(saved.output, /cells/);
  assert.equal(saved.output, unlimited.output);
}

test("lifeloom play", async (t) => {
  const boards = scratchFolder();
  const server = await startReleaseServer(t, { boards, args: ["--memory", `${LIMIT_MIB}M`] });
  const tab = await SocketClient.open(server);
  await tab.request(seedsSoups(50), "opened");
  tab.send({ type: "setSpeed", level: 12 });
  tab.send({ type: "run" });
  await withTimeout(once(tab, "notice"), RUN_TIMEOUT_MS);
  assert.deepEqual(tab.notices, ["outOfMemory"]);
  const { running, saveState, generation, population } = await tab.waitForSave();
  const mib = peakMib(server.child.pid);
  t.diagnostic(`${mib} MiB, and ${population} cells at generation ${generation}`);
  assert.deepEqual([running, saveState], [false, "saved"]);
  await server.stop();

  const next = await startReleaseServer(t, { boards });
  const reopened = await SocketClient.open(next, { kind: "home" });
  let again;
  do again = await reopened.status();
  while (again.seek);
  assert.deepEqual([again.generation, again.population], [generation, population]);
  assert(mib <= BOARD_OVER_LIMIT * LIMIT_MIB);
});

test("the static site", async (t) => {
  const site = await startSite();
  t.after(site.stop);
  const { ui, browser } = await launchPlayground(site.address);
  t.after(() => browser.close());
  const figures = () => ui.page.locator(".counter output").allTextContents();
  await ui.switchBoard(() => ui.import(seedsSoups(100)));
  await ui.page.locator("#speed").fill("12");
  await ui.press("Start");
  await ui.notice.waitFor({ timeout: RUN_TIMEOUT_MS });
  assert.match(await ui.notice.innerText(), new RegExp(`${SITE_LIMIT_MIB} MB of memory`));
  await ui.button("Start").waitFor();
  await ui.page.locator("#save-state", { hasText: /^(Saved|Not saved)$/ }).waitFor();
  const [mib, reached] = [await wasmMib(ui), await figures()];
  t.diagnostic(`${mib} MiB, and ${reached[1]} cells at generation ${reached[0]}`);
  await ui.expectSaved();

  await ui.page.reload();
  await ui.generation
    .filter({ hasText: new RegExp(`^${reached[0]}$`) })
    .waitFor({ timeout: RUN_TIMEOUT_MS });
  assert.deepEqual(await figures(), reached);
  assert.deepEqual(ui.errors, []);
  assert(mib <= BOARD_OVER_LIMIT * SITE_LIMIT_MIB);
});
