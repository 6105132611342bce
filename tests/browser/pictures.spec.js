// Snapshot: the board as a PNG, an SVG or a GIF, saved or copied, and read back by Chromium.

import { readFile } from "node:fs/promises";

import { cellsIn, decode, token } from "./image-decoding.js";
import { GLIDER, drawn, evolve } from "./reference-life.js";
import { expect, test } from "./playground.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const facts = (life) => life.dialog.locator(".preview + p");

/** Opens the dialog, and presses some of its choices. */
async function snapshot(life, ...choices) {
  await life.reach("Snapshot");
  for (const choice of choices) await life.press(choice);
}

async function save(life) {
  const started = life.page.waitForEvent("download");
  await life.dialog.getByRole("button", { name: "Save picture" }).click();
  const download = await started;
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

async function copy(life, place = life.dialog) {
  await place.getByRole("button", { name: "Copy", exact: true }).click();
  await expect(place.getByRole("button", { name: "Copied" })).toBeVisible();
  const [type, bytes] = await life.page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const file = await item.getType(item.types[0]);
    return [file.type, [...new Uint8Array(await file.arrayBuffer())]];
  });
  return { type, bytes: Buffer.from(bytes) };
}

test("a PNG of the pattern can be copied and saved, in the page's colours", async ({
  life,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await life.open({ pattern: "glider" });
  await life.press("Step");
  await snapshot(life, "Small");
  // The glider's box and a margin of two are seven cells of 57 pixels.
  await expect(facts(life)).toHaveText(/^Generation 1 · 399 × 399 · \d KB$/);
  await expect(life.dialog.getByRole("img", { name: "after 1 generation" })).toBeVisible();

  const [copied, saved] = [await copy(life), await save(life)];
  expect([copied.type, saved.name]).toEqual(["image/png", "Glider-1.png"]);
  const expected = evolve(drawn(GLIDER, 2, 1), 1, { columns: 7, rows: 7 });
  for (const { bytes } of [copied, saved]) {
    const [frame] = (await decode(page, bytes, "png")).frames;
    expect(cellsIn(frame, await token(page, "cell"), 57)).toEqual(expected);
  }
  await expect(life.dialog).toBeHidden();
});

test("the board waits for the dialog, and a gun makes a seamless GIF", async ({ life }) => {
  await life.open();
  await snapshot(life, "GIF", "Small", "Fast");
  await expect(facts(life)).toContainText("A seamless loop of 30 frames");
  await expect(life.page.locator("#run")).toHaveText("Start");
  await expect(life.button("Copy")).toBeHidden();

  const gif = await decode(life.page, (await save(life)).bytes, "gif");
  expect(gif.frames.map(({ delayMs }) => delayMs)).toEqual(Array(30).fill(30));
  await expect(life.button("Pause")).toBeVisible();
});

test("the table board's GIF has its whole grid and every generation", async ({ life, page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await life.open({ preset: "table" });
  const blinker = drawn(["OOO"], 1, 2);
  for (const column of [1, 2, 3])
    await page.locator(`[data-row="2"] [data-col="${column}"]`).click();
  const walls = {
    columns: await page.locator('[data-row="0"] td').count(),
    rows: await page.locator("tr").count(),
  };
  await snapshot(life, "GIF", "Stones");
  const { frames, width, height } = await decode(page, (await save(life)).bytes, "gif");
  const [side, ink] = [width / walls.columns, await token(page, "stone")];
  expect(height / side).toBe(walls.rows);
  expect(frames.map((frame) => cellsIn(frame, ink, side))).toEqual([
    blinker,
    evolve(blinker, 1, walls),
  ]);
});

test("a selection is pictured by itself, and so is the view of a larger pattern", async ({
  life,
  page,
}) => {
  await life.drawBlinker();
  await life.press("Select");
  await life.drag([await life.spot(4, 2), await life.spot(7, 3)]);
  await snapshot(life);
  await expect(life.button("Selection")).toHaveAttribute("aria-pressed", "true");
  const [frame] = (await decode(page, (await save(life)).bytes, "png")).frames;
  expect([frame.width, frame.height]).toEqual([800, 400]);
  expect(cellsIn(frame, await token(page, "cell"), 200)).toEqual(drawn(["....", "OO.."]));

  await life.open({ pattern: "gosper-glider-gun" });
  await life.goTo("3000");
  await expect(life.generation).toHaveText("3,000");
  await snapshot(life);
  await expect(life.button("In view")).toHaveAttribute("aria-pressed", "true");
  await expect(life.button("Selection")).toBeHidden();
});

test("a long GIF shows its progress, and can be cancelled and made again", async ({ life }) => {
  await life.open();
  // This glider takes 2,000 frames to go round its torus.
  await life.opening(() => life.import("x = 3, y = 3, rule = B3/S23:T200,199\nbo$2bo$3o!"));
  await snapshot(life, "Large", "GIF");
  await expect(life.dialog.getByRole("alert")).toHaveText(/too large. Choose a smaller size/);
  await life.press("Medium");
  const progress = life.dialog.getByRole("progressbar", { name: "Making the picture" });
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await life.press("Cancel");
  await expect(progress).toBeHidden();
  await expect(life.button("Save picture")).toBeDisabled();
  await expect(life.button("Make the picture")).toBeFocused();
  await life.press("Make the picture");
  await expect(progress).toBeVisible();
  await life.press("PNG");
  await expect(facts(life)).toContainText("Generation 0 · 800 × 796");
});

test("HTML and script in a pattern's name and comments stay text in the SVG", async ({
  life,
  page,
}) => {
  const name = `</title><script>document.title = "run"</script><img src=x onerror=alert(1)>`;
  const comment = `]]></desc><image href="x" onerror="alert(2)"/> &amp; <!-- \u001b 滑翔机`;
  await life.open();
  await life.opening(() => life.import(`#N ${name}\n#C ${comment}\nx = 3, y = 3\nbo$2bo$3o!`));
  await snapshot(life, "SVG");
  const [copied, saved] = [await copy(life), await save(life)];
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
  expect(cellsIn(frame, await token(page, "cell"), frame.width / 7)).toEqual(drawn(GLIDER, 2, 2));
});

test("the stones board's snapshot can be copied, and leads to the other formats", async ({
  life,
  page,
}) => {
  await life.open({ preset: "stones" });
  await life.press("Snapshot");
  const ink = await token(page, "stone");
  const [copied] = (await decode(page, (await copy(life, page)).bytes, "png")).frames;
  const stones = cellsIn(copied, ink, 20);
  await expect(life.population).toHaveText(String(stones.length));

  await life.press("GIF, SVG");
  await life.press("SVG");
  const [drawing] = (await decode(page, (await save(life)).bytes, "svg")).frames;
  expect(cellsIn(drawing, ink, 25)).toEqual(stones);
  await life.press("Continue");
  await expect(life.button("Pause")).toBeVisible();
});

test("the first screen does without the dialog's code", async ({ life, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await life.open({ lang: "zh" });
  const before = fetched.length;
  await life.press("快照");
  await expect(facts(life)).toHaveText(/^第 \d+ 代 · /);
  expect(fetched.slice(before).filter((url) => url.endsWith(".js"))).not.toEqual([]);
});
