// Snapshot: the board as a PNG, an SVG or a GIF, saved or copied, and read back by Chromium.

import { readFile } from "node:fs/promises";

import { themeColour } from "./colours.js";
import { eventually, expect, test } from "./fixtures.js";
import { cellsIn, decode } from "./image-decoding.js";
import { GLIDER, evolve, fromRows } from "./reference-life.js";

test.beforeEach(({ context }) => context.grantPermissions(["clipboard-read", "clipboard-write"]));

/** The line under the preview, with the picture's generation and size. */
const summary = (ui) => ui.dialog.locator(".preview + p");

/** Opens the dialog, and presses some of its choices. */
async function snapshot(ui, ...choices) {
  await ui.pressInBar("Snapshot");
  for (const choice of choices) await ui.press(choice);
}

async function save(ui) {
  const started = ui.page.waitForEvent("download");
  await ui.dialog.getByRole("button", { name: "Save picture" }).click();
  const download = await started;
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

async function copy(ui, place = ui.dialog) {
  await place.getByRole("button", { name: "Copy", exact: true }).click();
  await expect(place.getByRole("button", { name: "Copied" })).toBeVisible();
  const [type, bytes] = await ui.page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const file = await item.getType(item.types[0]);
    return [file.type, [...new Uint8Array(await file.arrayBuffer())]];
  });
  return { type, bytes: Buffer.from(bytes) };
}

test("a PNG of the pattern can be copied and saved, in the page's colours @both-hosts", async ({
  ui,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await ui.open({ pattern: "glider" });
  await ui.press("Step");
  await snapshot(ui, "Small");
  // The glider's box and a margin of two are seven cells of 57 pixels.
  await expect(summary(ui)).toHaveText(/^Generation 1 · 399 × 399 · \d KB$/);
  await expect(ui.dialog.getByRole("img", { name: "after 1 generation" })).toBeVisible();

  const [copied, saved] = [await copy(ui), await save(ui)];
  expect([copied.type, saved.name]).toEqual(["image/png", "Glider-1.png"]);
  const expected = evolve(fromRows(GLIDER, 2, 1), 1, { columns: 7, rows: 7 });
  for (const { bytes } of [copied, saved]) {
    const [frame] = (await decode(page, bytes, "png")).frames;
    expect(cellsIn(frame, await themeColour(page, "cell"), 57)).toEqual(expected);
  }
  await expect(ui.dialog).toBeHidden();
});

test("the board waits for the dialog, and a gun makes a seamless GIF", async ({ ui }) => {
  await ui.open();
  await snapshot(ui, "GIF", "Small", "Fast");
  await expect(summary(ui)).toContainText("A seamless loop of 30 frames");
  await expect(ui.page.locator("#run")).toHaveText("Start");
  await expect(ui.button("Copy")).toBeHidden();

  const gif = await decode(ui.page, (await save(ui)).bytes, "gif");
  expect(gif.frames.map(({ delayMs }) => delayMs)).toEqual(Array(30).fill(30));
  await expect(ui.button("Pause")).toBeVisible();
});

test("the table board's GIF has its whole grid and every generation", async ({ ui, page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await ui.open({ preset: "table" });
  const blinker = fromRows(["OOO"], 1, 2);
  for (const column of [1, 2, 3])
    await page.locator(`[data-row="2"] [data-col="${column}"]`).click();
  const walls = {
    columns: await page.locator('[data-row="0"] td').count(),
    rows: await page.locator("tr").count(),
  };
  await snapshot(ui, "GIF", "Stones");
  const { frames, width, height } = await decode(page, (await save(ui)).bytes, "gif");
  const [side, stone] = [width / walls.columns, await themeColour(page, "stone")];
  expect(height / side).toBe(walls.rows);
  expect(frames.map((frame) => cellsIn(frame, stone, side))).toEqual([
    blinker,
    evolve(blinker, 1, walls),
  ]);
});

test("a selection is pictured by itself, and so is the view of a larger pattern", async ({
  ui,
  page,
}) => {
  await ui.drawBlinker();
  await ui.press("Select");
  await ui.dragAcross([4, 2], [7, 3]);
  await snapshot(ui);
  await expect(ui.button("Selection")).toHaveAttribute("aria-pressed", "true");
  const [frame] = (await decode(page, (await save(ui)).bytes, "png")).frames;
  expect([frame.width, frame.height]).toEqual([800, 400]);
  expect(cellsIn(frame, await themeColour(page, "cell"), 200)).toEqual(fromRows(["....", "OO.."]));

  await ui.open({ pattern: "gosper-glider-gun" });
  await ui.goTo("3000");
  await expect(ui.generation).toHaveText("3,000");
  await snapshot(ui);
  await expect(ui.button("In view")).toHaveAttribute("aria-pressed", "true");
  await expect(ui.button("Selection")).toBeHidden();
});

test("a long GIF shows its progress, and can be cancelled and made again", async ({ ui }) => {
  // This glider takes 2,000 frames to go round its torus.
  await ui.openPattern("x = 3, y = 3, rule = B3/S23:T200,199\nbo$2bo$3o!");
  await snapshot(ui, "Large", "GIF");
  await expect(ui.dialog.getByRole("alert")).toHaveText(/too large. Choose a smaller size/);
  await ui.press("Medium");
  const progress = ui.dialog.getByRole("progressbar", { name: "Making the picture" });
  await eventually(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await ui.press("Cancel");
  await expect(progress).toBeHidden();
  await expect(ui.button("Save picture")).toBeDisabled();
  await expect(ui.button("Make the picture")).toBeFocused();
  await ui.press("Make the picture");
  await expect(progress).toBeVisible();
  await ui.press("PNG");
  await expect(summary(ui)).toContainText("Generation 0 · 800 × 796");
});

test("HTML and script in a pattern's name and comments stay text in the SVG", async ({
  ui,
  page,
}) => {
  const name = `</title><script>document.title = "run"</script><img src=x onerror=alert(1)>`;
  const comment = `]]></desc><image href="x" onerror="alert(2)"/> &amp; <!-- \u001b 滑翔机`;
  await ui.openPattern(`#N ${name}\n#C ${comment}\nx = 3, y = 3\nbo$2bo$3o!`);
  await snapshot(ui, "SVG");
  const [copied, saved] = [await copy(ui), await save(ui)];
  expect(copied).toEqual({ type: "text/plain", bytes: saved.bytes });
  expect(saved.name).toMatch(/^[\w-]+\.svg$/);

  // Opened as a file, and pasted into a page.
  for (const type of ["image/svg+xml", "text/html"]) {
    const parts = await page.evaluate(
      ([text, kind]) => {
        const parsed = new DOMParser().parseFromString(text, kind);
        const elements = [...parsed.querySelectorAll("svg, svg *, svg ~ *")];
        return elements.map(({ localName, textContent }) => [localName, textContent]);
      },
      [saved.bytes.toString(), type],
    );
    expect(parts.map(([tag]) => tag)).toEqual(["svg", "title", "desc", "rect", "path", "path"]);
    expect(parts[1][1]).toBe(name);
    expect(parts[2][1]).toMatch(/^]]><\/desc><image .* &amp; <!-- .+\nRule B3\/S23, generation 0$/);
  }
  const [frame] = (await decode(page, saved.bytes, "svg")).frames;
  expect(cellsIn(frame, await themeColour(page, "cell"), frame.width / 7)).toEqual(
    fromRows(GLIDER, 2, 2),
  );
});

test("the stones board's snapshot can be copied, and leads to the other formats", async ({
  ui,
  page,
}) => {
  await ui.open({ preset: "stones" });
  await ui.press("Snapshot");
  const stone = await themeColour(page, "stone");
  const [copied] = (await decode(page, (await copy(ui, page)).bytes, "png")).frames;
  const stones = cellsIn(copied, stone, 20);
  await expect(ui.population).toHaveText(String(stones.length));

  await ui.press("GIF, SVG");
  await ui.press("SVG");
  const [drawing] = (await decode(page, (await save(ui)).bytes, "svg")).frames;
  expect(cellsIn(drawing, stone, 25)).toEqual(stones);
  await ui.press("Continue");
  await expect(ui.button("Pause")).toBeVisible();
});
