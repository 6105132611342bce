// <life-loom>, embedded in a blog on a second loopback origin.

import { once } from "node:events";
import { createServer } from "node:http";

import { expectAccessible } from "./axe.js";
import { parseRgb, themeColour } from "./colours.js";
import { embedsOf } from "./embed-element.js";
import { eventually, expect, test as base } from "./fixtures.js";
import { GLIDER, fromRows } from "./reference-life.js";
import { HOSTILE, expectNoMarkup, openShare } from "./share-dialog.js";

const test = base.extend({
  /** A function that serves a blog post with the given body, opens it, and returns its embeds. */
  publish: async ({ page, host }, use) => {
    let post;
    const blog = createServer((_, response) =>
      response.writeHead(200, post.headers).end(post.html),
    );
    await once(blog.listen(0, "127.0.0.1"), "listening");
    await use(async (body, { script = "", policy, lang = "en" } = {}) => {
      const tag =
        script === null ? "" : `<script ${script} src="${host.address}embed.js"></script>`;
      const headers = { "content-type": "text/html; charset=utf-8" };
      if (policy) headers["content-security-policy"] = policy;
      const head = `<!doctype html><html lang="${lang}"><title>Post</title>${tag}`;
      post = { headers, html: `${head}<main><h1>Post</h1>${body}</main>` };
      await page.goto(`http://127.0.0.1:${blog.address().port}/`);
      return embedsOf(page, await page.locator("life-loom").count());
    });
    blog.close();
    blog.closeAllConnections();
  },
});

test("an embed runs on another origin, by its buttons, and leaves the page alone", async ({
  ui,
  page,
  publish,
}) => {
  const [named, typed] = await publish(`
    <style>* { font-size: 40px; letter-spacing: 9px } button, canvas { display: none }</style>
    <life-loom pattern="glider" autoplay></life-loom>
    <life-loom view="-2 -2 10 10">
      !Name: Walker
      .O.
      ..O
      OOO
    </life-loom>
    <p style="height: 3000px"></p>`);
  await named.expectGenerationAbove(2);
  await named.button("Pause").click();
  await expect(named.link).toHaveAttribute("href", `${ui.address}?pattern=glider`);
  await expect(named.link).toHaveCSS("letter-spacing", "normal");

  await typed.element.scrollIntoViewIfNeeded();
  await typed.expectPainted(fromRows(GLIDER));
  await typed.step(4);
  await typed.expectPainted(fromRows(GLIDER, 1, 1));
  await typed.button("Reset").press("Enter");
  await typed.expectPainted(fromRows(GLIDER));
  await expectAccessible(page);

  const scrolled = () => page.evaluate(() => scrollY);
  await typed.element.locator("canvas").click();
  for (const scroll of [() => page.mouse.wheel(0, 40), () => page.keyboard.press("Space")]) {
    const before = await scrolled();
    await scroll();
    await eventually(scrolled).toBeGreaterThan(before);
  }
  expect(await typed.generation()).toBe(0);
  const leftBehind = await page.evaluate(async () => [
    localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
    document.styleSheets.length + document.adoptedStyleSheets.length,
  ]);
  expect(leftBehind).toEqual([0, 1]);

  await page.goto(await typed.link.getAttribute("href"));
  await expect(page.locator("#caption-name")).toHaveText("Walker");
  await expect(ui.population).toHaveText("5");
});

test("twenty share one worker, pause out of view, and end the worker when removed", async ({
  page,
  publish,
}) => {
  let workers = 0;
  page.on("worker", () => workers++);
  const one = '<life-loom pattern="blinker" style="width: 150px" autoplay></life-loom>';
  const embeds = await publish(
    `<div style="display: flex; flex-wrap: wrap">${one.repeat(20)}</div>
    <p style="height: 2000px"></p>${one}`,
    { script: 'type="module"' },
  );
  const [first, far] = [embeds[0], embeds.pop()];
  await expect(page.getByText(/Generation [1-9]/)).toHaveCount(20);
  expect([workers, await far.generation()]).toEqual([1, -1]);

  await far.element.scrollIntoViewIfNeeded();
  await far.expectGenerationAbove(3);
  const pausedAt = await first.generation();
  await far.expectGenerationAbove((await far.generation()) + 5);
  expect(await first.generation()).toBe(pausedAt);
  await first.element.scrollIntoViewIfNeeded();
  await first.expectGenerationAbove(pausedAt);

  await page.locator("main").evaluate((main) => main.replaceChildren());
  await eventually(() => page.workers().length).toBe(0);
});

test("a spaceship stays in the box, and a pattern that dies stops there", async ({ publish }) => {
  const [ship, diehard] = await publish(`
    <life-loom pattern="glider" speed="${10n ** 30n}" autoplay></life-loom>
    <life-loom pattern="diehard" speed="250" autoplay></life-loom>`);
  await expect(ship.counters).toContainText("×10");
  await ship.button("Pause").click();
  // Its five cells are 24 px wide, less a grid line.
  await eventually(() => ship.paintedPixels()).toEqual({ pixels: 5 * 23 * 23, atEdge: false });
  await expect(diehard.counters).toHaveText("Generation 130 · 0 cells");
  await expect(diehard.button("Start")).toBeVisible();
});

test("presets, the page's language, reduced motion and new attributes are obeyed", async ({
  page,
  publish,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const [embed] = await publish('<life-loom preset="table" autoplay></life-loom>', { lang: "zh" });
  await expect(embed.counters).toHaveText("第 0 代 · 41 个细胞");
  await embed.button("单步").click();
  await embed.expectGenerationAbove(0);
  await embed.button("重置").click();
  await expect(embed.counters).toHaveText("第 0 代 · 41 个细胞");
  await expect(embed.button("开始")).toBeVisible();

  await embed.element.evaluate((element) => element.setAttribute("pattern", "pulsar"));
  await expect(embed.element.getByRole("group")).toHaveAccessibleName("脉冲星");
  await embed.element.evaluate((element) => (element.lang = "en"));
  await expect(embed.counters).toHaveText("Generation 0 · 48 cells");
});

test("an embed has the playground's colours, in the host's colour scheme, or the host's own", async ({
  ui,
  page,
  publish,
}) => {
  const themes = {};
  await ui.openEmptyPlane();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const names = ["surface", "cell", "cell-dying", "cell-faded"];
    themes[colorScheme] = await Promise.all(names.map((name) => themeColour(page, name)));
  }
  const pattern = "x = 3, y = 1, rule = 345/2/4\nABC!";
  const [{ element }] = await publish(`<life-loom view="0 0 3 1">${pattern}</life-loom>`);
  // The frame's background, and then the colour of each cell.
  const colours = async () => {
    const found = await element.locator("canvas").evaluate((canvas) => {
      const context = canvas.getContext("2d");
      const cells = [-64, 0, 64].map((x) =>
        context.getImageData(canvas.width / 2 + x, canvas.height / 2, 1, 1).data.join(),
      );
      return [getComputedStyle(canvas.closest("[role=group]")).backgroundColor, ...cells];
    });
    return found.map(parseRgb);
  };
  const setStyle = (text) => element.evaluate(({ style }, css) => (style.cssText = css), text);

  await eventually(colours, "the system is dark, but the host is not").toEqual(themes.light);
  await setStyle("color-scheme: light dark");
  await eventually(colours).toEqual(themes.dark);
  await setStyle("--life-loom-cell: color(srgb 0.4 0.2 0.6)");
  await eventually(colours).toEqual(themes.light.with(1, 0x663399));
});

test("what cannot be read gets a message in its box, as text", async ({ page, publish }) => {
  const hostile = HOSTILE.fileWithRule.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const cases = [
    ["", "x = 3, y = 1\no?o!", "could not be read at line 2, column 2"],
    ["", hostile, "<img"],
    ['pattern="glidder"', "", "no pattern with that id"],
    ['speed="fast"', "3o!", "“speed” is not understood"],
    ['view="0 0 0 0"', "3o!", "“view” is not understood"],
    ['preset="go"', "", "“preset” is not understood"],
    ["", "x = 3, y = 3\nbo$2b", "may be incomplete"],
  ];
  const embeds = await publish(
    cases.map(([a, text]) => `<life-loom ${a}>${text}</life-loom>`).join(""),
  );
  for (const [at, { element, message }] of embeds.entries()) {
    await element.scrollIntoViewIfNeeded();
    await expect(message).toContainText(cases[at][2]);
  }
  await expectNoMarkup(page);
  await expectAccessible(page);
});

test("under a content security policy it runs if it may, and otherwise is a link to its pattern", async ({
  host,
  page,
  publish,
}) => {
  const site = new URL(host.address).origin;
  const body = "<life-loom autoplay>#N Row\n3o!</life-loom>";
  const scripts = `default-src 'none'; script-src ${site}`;
  const [workers, engine] = [
    `; worker-src blob: ${site}; connect-src ${site}`,
    " 'wasm-unsafe-eval'",
  ];
  let [embed] = await publish(body, { policy: scripts + engine + workers });
  await embed.expectGenerationAbove(0);
  await expect(embed.element.getByRole("group")).toHaveCSS("border-radius", "12px");

  for (const policy of [scripts + workers, scripts]) {
    [embed] = await publish(body, { policy });
    await expect(embed.message).toHaveText("This board cannot run here.");
  }
  const opening = page.context().waitForEvent("page");
  await embed.element.getByRole("link", { name: "Open in the playground" }).click();
  await expect((await opening).locator("#caption-name")).toHaveText("Row");
});

test("Share's snippets work as they are, and markup in one stays text", async ({
  ui,
  page,
  publish,
}) => {
  await ui.open({ pattern: "pulsar" });
  await ui.waitForEngine();
  const plain = (await openShare(ui)).snippet;
  expect(plain).toContain('<life-loom pattern="pulsar" autoplay></life-loom>');
  await page.goto(`${ui.address}#${HOSTILE.fragment}`);
  await expect(page.locator("#caption-name")).toHaveText(HOSTILE.name);
  await ui.waitForEngine();
  const { snippet } = await openShare(ui);

  const [hostile, pulsar] = await publish(snippet + plain, { script: null });
  await expect(hostile.element.locator("strong")).toHaveText(HOSTILE.name);
  expect(await hostile.element.evaluate((it) => it.textContent)).toContain(HOSTILE.comment);
  await expect(hostile.counters).toContainText("5 cells");
  await pulsar.expectGenerationAbove(0);
  await expectNoMarkup(page);
});
