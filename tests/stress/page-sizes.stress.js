// Very large input to the page, on both hosts: a board that is saved and comes back, or a short
// refusal that changes nothing.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";

import { startServer, startSite } from "../browser/hosts.js";
import { linkTo } from "../browser/links.js";
import { LARGE_FILES } from "./large-files.js";
import { withTimeout, scratchFolder } from "./processes.js";
import { SocketClient, startReleaseServer } from "./socket-client.js";
import { launchPlayground } from "./browser-page.js";

const LONGEST_REFUSAL = 500;
const HOSTS = { "lifeloom play": () => startServer({ profile: "release" }), site: startSite };
const SOUP = readFileSync(LARGE_FILES.RLE.path, "utf8");

const follow = (ui, fragment) => ui.page.evaluate((it) => (location.hash = it), fragment);

async function paste(ui, text) {
  await ui.page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await ui.page.keyboard.press("Control+v");
}

async function type(ui, dialog, text) {
  await ui.pressInBar(dialog);
  await paste(ui, text);
  await ui.page.keyboard.press("Enter");
}

/** What to do to an empty board, and the population that it then has, unless it is refused. */
const INPUTS = {
  "13 MB pasted onto the board": [(ui) => paste(ui, SOUP), LARGE_FILES.RLE.population],
  "13 MB pasted into Import": [
    async (ui) => {
      await ui.pressInBar("Import");
      await paste(ui, SOUP);
    },
    LARGE_FILES.RLE.population,
  ],
  "a link of 600,000 characters": [(ui) => follow(ui, linkTo(SOUP.slice(0, 1.6e6)))],
  "a link that unpacks to 10 MiB": [(ui) => follow(ui, linkTo(`${"bo".repeat(5 << 20)}!`))],
  "a rule of 640 KB": [(ui) => type(ui, "Rule", "B3/S23".repeat(110_000))],
  "a generation of 20,000 digits": [(ui) => type(ui, "Go to", "9".repeat(20_000))],
};
for (const [name, { path, population }] of Object.entries(LARGE_FILES)) {
  const choose = async (ui) => {
    await ui.pressInBar("Import");
    await ui.dialog.locator("[type=file]").setInputFiles(path);
  };
  INPUTS[name] = [choose, population];
}

for (const [hostName, startHost] of Object.entries(HOSTS)) {
  describe(hostName, async () => {
    const host = await startHost();
    after(host.stop);
    for (const [name, [enter, population]] of Object.entries(INPUTS)) {
      test(name, async (t) => {
        const { ui, browser } = await launchPlayground(
          `${host.address}${host.child ? "&" : "?"}preset=plane`,
        );
        t.after(() => browser.close());
        await ui.press("Clear");
        await ui.expectSaved();
        const start = Date.now();
        await withTimeout(enter(ui));
        const outcome = await (population ? waitForPopulation(ui, population) : readRefusal(ui));
        t.diagnostic(`${(Date.now() - start) / 1000} s: ${outcome}`);
        await withTimeout(population ? editAndReturn(ui, population) : ui.waitForEngine());
        if (!population) assert.equal(await ui.readNumber(ui.population), 0);
        assert.deepEqual(ui.errors, []);
      });
    }
  });
}

test("5,000 boards in the folder", async (t) => {
  const boards = scratchFolder();
  const server = await startReleaseServer(t, { boards });
  const tab = await SocketClient.open(server, { kind: "preset", preset: "stones" });
  tab.send({ type: "random" });
  await tab.waitForSave();
  const saved = readFileSync(join(boards, `${tab.board.id}.board`));
  for (let count = 1; count < 5000; count++) {
    writeFileSync(join(boards, `${count.toString(16).padStart(16, "0")}.board`), saved);
  }
  const { ui, browser } = await launchPlayground(server.address);
  t.after(() => browser.close());
  const start = Date.now();
  await ui.press("Boards");
  await ui.page.locator("#my-boards li").first().waitFor();
  await withTimeout(ui.waitForEngine());
  t.diagnostic(`${(Date.now() - start) / 1000} s to list them`);
  const files = readdirSync(boards).filter((name) => name.endsWith(".board"));
  assert.equal(await ui.page.locator("#my-boards li").count(), files.length);
  assert.deepEqual(ui.errors, []);
});

async function waitForPopulation(ui, population) {
  const text = Number(population).toLocaleString("en");
  await ui.population.filter({ hasText: new RegExp(`^${text}$`) }).waitFor();
  return `${text} cells`;
}

async function readRefusal(ui) {
  const message = ui.page.locator("dialog[open] .error:not(:empty), #notice:not([hidden]) p");
  const text = await message.innerText();
  assert(text.length <= LONGEST_REFUSAL, `the message has ${text.length} characters`);
  return text.replaceAll("\n", " ");
}

/** Saves the board a second time, shows its details, and looks for it from a new tab. */
async function editAndReturn(ui, population) {
  const saved = () => ui.page.locator("#save-state", { hasText: /^Saved$/ }).waitFor();
  const board = () => ui.page.evaluate(() => history.state.board);
  await saved();
  const id = await board();
  await ui.page.locator("#main").press("x");
  await ui.waitForEngine();
  await saved();
  await ui.pressInBar("Details");
  await ui.waitForEngine();
  assert.equal(await board(), id, "the second save made a copy");
  await ui.page.goto("about:blank");
  await ui.page.goto(ui.address.replace(/.preset=plane/, ""));
  await waitForPopulation(ui, population);
}
