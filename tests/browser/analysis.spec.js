// The verdict, the objects on a board, and the soup search.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { dragAcross, expectOutline, hover } from "./canvas.js";
import { binary } from "./hosts.js";
import { PHONE, expect, test } from "./playground.js";

const ASH = "8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf, 1 ship";

/** How many objects of the chosen kind are outlined. */
function expectMembers(page, count) {
  const outlines = async () => (await page.locator(".marks .members").getAttribute("d")).split("Z");
  return expect.poll(outlines).toHaveLength(count + 1);
}

test("the verdict comes unasked, and a run at top speed pauses on the objects that it names", async ({
  life,
  page,
}) => {
  const verdict = page.locator("#verdict");
  await life.open();
  await expect(verdict).toHaveText("gun, period 30: emits 1 glider each period");
  await verdict.click();
  await life.press("Pause when settled");

  await life.open({ pattern: "r-pentomino" });
  await expect(life.button("Pause when settled")).toHaveAttribute("aria-pressed", "true");
  await expect(verdict).toHaveText(`settles at generation 1,103: ${ASH}`);
  await expect(life.generation).toHaveText("0");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await life.press("Start");
  await expect(life.generation).toHaveText("1,103");
  await expect(life.button("Start")).toBeVisible();

  const lines = page.locator("#objects").getByRole("button");
  await expect(lines.locator("b")).toHaveText(["8", "6", "4", "4", "1", "1", "1"]);
  await life.fit();
  await lines.filter({ hasText: "glider" }).click();
  await expectMembers(page, 6);
  await lines.first().press("Enter");
  await expectMembers(page, 8);
  await life.press("中文");
  await expect(verdict).toContainText("在第 1,103 代稳定：8 个方块、6 个滑翔机");
  await life.press("重置");
  await expectMembers(page, 0);
  await expect(lines).toHaveText([/^方块.*0$/]);
});

test("a stroke gets its verdict when it ends, and a resting mouse or the key I its name", async ({
  life,
  page,
}) => {
  const [verdict, tag] = [page.locator("#verdict"), page.locator("#name-tag")];
  await life.openEmptyPlane();
  await hover(life, 3, 3);
  await page.mouse.down();
  await hover(life, 5, 3);
  await expect(life.population).toHaveText("3");
  await expect(verdict).toHaveText("no live cells");
  await page.mouse.up();
  await expect(verdict).toHaveText("oscillator, period 2: blinker");

  await hover(life, 4, 3);
  await expect(tag).toHaveText(/^blinker\s*oscillator, period 2$/);
  await page.keyboard.press("Space");
  await expectOutline(life, "identified", [4, 2, 1, 3]);
  await page.keyboard.press("i");
  await expect(page.locator("#inspector")).toContainText(/blinker.*will survive/);
  await expect(tag).toHaveText("");

  await page.keyboard.press("d");
  await dragAcross(life, [4, 3]);
  await expect(verdict).toHaveText("dies at generation 2");
  await expectOutline(life, "identified", undefined);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap names an object with the pan tool, and only draws with the pen @site", async ({
    life,
    page,
  }) => {
    const tag = page.locator("#name-tag");
    await life.openEmptyPlane();
    for (const x of [0, 1, 2]) await life.touch([await life.spot(x, 0)]);
    await expect(page.locator("#verdict")).toContainText("blinker");
    await expect(tag).toHaveText("");
    await life.press("Tools");
    await life.press("Pan");
    await life.touch([await life.spot(1, 0)]);
    await expect(tag).toContainText("blinker");
    await life.touch([await life.spot(1, 6)]);
    await expect(tag).toHaveText("");
    await expect(life.population).toHaveText("3");
  });
});

test("the soup search counts what lifeloom census does, and a find opens its soup", async ({
  life,
  page,
}) => {
  const options = ["--seed", "织机", "--symmetry", "D2_+2", "--soups", "300", "--json"];
  const { stdout } = await promisify(execFile)(binary(), ["census", ...options]);
  const expected = JSON.parse(stdout).objects;

  const panel = page.locator("#search");
  await life.openEmptyPlane();
  await life.press("Soup search");
  await panel.getByLabel("Symmetry").selectOption({ index: 3 });
  await panel.getByLabel("Seed").fill("织机");
  await panel.getByLabel("Soups").fill("300");
  await page.keyboard.press("Enter");
  await expect(panel).toContainText("300 soups");
  await expect(life.button("Search")).toBeVisible();

  const finds = panel.getByRole("listitem");
  const found = await finds.evaluateAll((items) =>
    items.map((item) => ["code", "b"].map((tag) => item.querySelector(tag).textContent)),
  );
  const row = ({ apgcode, count }) => [apgcode, count.toLocaleString("en")];
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected.map(row)));
  expect(found.map(([, count]) => count)).toEqual(expected.map((it) => row(it)[1]).reverse());

  const rarest = expected.find(({ apgcode }) => apgcode === found[0][0]);
  await life.opening(() => finds.first().click());
  await expect(page.locator("#caption-name")).toHaveText(`Soup ${rarest.samples[0]} of seed 织机`);
  await expect(life.button("Pause")).toBeVisible();
  await expect(page.locator("#verdict")).toContainText(rarest.name ?? rarest.apgcode);
});

test("the board is drawn on during a search, and a rule that will not do is explained", async ({
  life,
  page,
}) => {
  const panel = page.locator("#search");
  await life.openEmptyPlane();
  await life.press("Soup search");
  await life.press("Search");
  await expect(panel.getByLabel("Seed")).toHaveValue(/^\d+$/);
  await expect(panel).toContainText(/soups, [\d,]+ a second/);
  await dragAcross(life, [0, 0], [2, 0]);
  await expect(page.locator("#verdict")).toContainText("blinker");
  await life.press("Stop");
  await expect(life.button("Resume")).toBeVisible();

  for (const [rule, words] of [
    ["/2/3", "two states, and this one has 3"],
    ["B1/S012345678", "This rule explodes: 8 of its first 8 soups never settle"],
  ]) {
    await panel.getByLabel("Rule").fill(rule);
    await life.press("Search");
    await expect(panel.getByRole("alert")).toContainText(words);
  }
  await life.press("中文");
  await expect(panel.getByRole("alert")).toContainText("这条规则会爆炸式增长");
});
