// Very large input to the page, on both hosts: a board that is saved and comes back, or a short
// refusal that changes nothing.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { gzipSync } from "node:zlib";

import { startServer, startSite } from "../browser/hosts.js";
import { LARGE_FILES } from "./large-files.js";
import { promptly, scratchFolder } from "./processes.js";
import { Tab, serve } from "./socket-client.js";
import { visit } from "./browser-page.js";

const LONGEST_REFUSAL = 500;
const HOSTS = { "lifeloom play": () => startServer({ profile: "release" }), site: startSite };
const SOUP = readFileSync(LARGE_FILES.RLE.path, "utf8");

const link = (text) => `v1.${gzipSync(`plane squares pause 10 -\n${text}`).toString("base64url")}`;
const follow = (life, fragment) => life.page.evaluate((it) => (location.hash = it), fragment);

async function paste(life, text) {
  await life.page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await life.page.keyboard.press("Control+v");
}

async function type(life, dialog, text) {
  await life.reach(dialog);
  await paste(life, text);
  await life.page.keyboard.press("Enter");
}

/** What to do to an empty board, and the population that it then has, unless it is refused. */
const INPUTS = {
  "13 MB pasted onto the board": [(life) => paste(life, SOUP), LARGE_FILES.RLE.population],
  "13 MB pasted into Import": [
    async (life) => {
      await life.reach("Import");
      await paste(life, SOUP);
    },
    LARGE_FILES.RLE.population,
  ],
  "a link of 600,000 characters": [(life) => follow(life, link(SOUP.slice(0, 1.6e6)))],
  "a link that unpacks to 10 MiB": [(life) => follow(life, link(`${"bo".repeat(5 << 20)}!`))],
  "a rule of 640 KB": [(life) => type(life, "Rule", "B3/S23".repeat(110_000))],
  "a generation of 20,000 digits": [(life) => type(life, "Go to", "9".repeat(20_000))],
};
for (const [name, { path, population }] of Object.entries(LARGE_FILES)) {
  const choose = async (life) => {
    await life.reach("Import");
    await life.dialog.locator("[type=file]").setInputFiles(path);
  };
  INPUTS[name] = [choose, population];
}

for (const [hostName, startHost] of Object.entries(HOSTS)) {
  describe(hostName, async () => {
    const host = await startHost();
    after(host.stop);
    for (const [name, [give, population]] of Object.entries(INPUTS)) {
      test(name, async (t) => {
        const { life, browser } = await visit(
          `${host.address}${host.child ? "&" : "?"}preset=plane`,
        );
        t.after(() => browser.close());
        await life.press("Clear");
        await life.expectSaved();
        const start = Date.now();
        await promptly(give(life));
        const outcome = await (population ? opening(life, population) : refusal(life));
        t.diagnostic(`${(Date.now() - start) / 1000} s: ${outcome}`);
        await promptly(population ? editAndReturn(life, population) : life.settle());
        if (!population) assert.equal(await life.number(life.population), 0);
        assert.deepEqual(life.errors, []);
      });
    }
  });
}

test("5,000 boards in the folder", async (t) => {
  const boards = scratchFolder();
  const server = await serve(t, { boards });
  const tab = await Tab.open(server, { kind: "preset", preset: "stones" });
  tab.send({ type: "random" });
  await tab.kept();
  const saved = readFileSync(join(boards, `${tab.board.id}.board`));
  for (let count = 1; count < 5000; count++) {
    writeFileSync(join(boards, `${count.toString(16).padStart(16, "0")}.board`), saved);
  }
  const { life, browser } = await visit(server.address);
  t.after(() => browser.close());
  const start = Date.now();
  await life.press("Boards");
  await life.page.locator("#my-boards li").first().waitFor();
  await promptly(life.settle());
  t.diagnostic(`${(Date.now() - start) / 1000} s to list them`);
  const files = readdirSync(boards).filter((name) => name.endsWith(".board"));
  assert.equal(await life.page.locator("#my-boards li").count(), files.length);
  assert.deepEqual(life.errors, []);
});

async function opening(life, population) {
  const text = Number(population).toLocaleString("en");
  await life.population.filter({ hasText: new RegExp(`^${text}$`) }).waitFor();
  return `${text} cells`;
}

async function refusal(life) {
  const message = life.page.locator("dialog[open] .problem:not(:empty), #notice:not([hidden]) p");
  const text = await message.innerText();
  assert(text.length <= LONGEST_REFUSAL, `the message has ${text.length} characters`);
  return text.replaceAll("\n", " ");
}

/** Saves the board a second time, shows its details, and looks for it from a new tab. */
async function editAndReturn(life, population) {
  const saved = () => life.page.locator("#keeping", { hasText: /^Saved$/ }).waitFor();
  const board = () => life.page.evaluate(() => history.state.board);
  await saved();
  const id = await board();
  await life.page.locator("#main").press("x");
  await life.settle();
  await saved();
  await life.reach("Details");
  await life.settle();
  assert.equal(await board(), id, "the second save made a copy");
  await life.page.goto("about:blank");
  await life.page.goto(life.address.replace(/.preset=plane/, ""));
  await opening(life, population);
}
