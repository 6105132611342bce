// Chinese and English. A test tagged @site involves no host, so one run is enough.

import { readFile, readdir } from "node:fs/promises";

import { en } from "../../crates/page/playground/language/en.js";
import { zh } from "../../crates/page/playground/language/zh.js";
import { expect, test } from "./playground.js";

const WEB = new URL("../../crates/page/playground/", import.meta.url);
/** Names and notations, which Chinese writes as they are. */
const UNTRANSLATED =
  /\{\w+\}|Lifeloom|Life 1\.0\d|Larger than Life|LifeHistory|WireWorld|MCell|RLE|MAP\S*|MB|PNG|SVG|GIF|apgcode|base64|g?zip|\.mc|B\d\S*|Ctrl|Shift|Esc|Enter|https?:/g;

test("each language has every string, with the same blanks @site", () => {
  const blanks = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
  expect(Object.keys(zh).sort()).toEqual(Object.keys(en).sort());
  for (const phrase of Object.keys(en)) {
    expect(blanks(zh[phrase]), phrase).toEqual(blanks(en[phrase]));
    if (phrase === "otherLanguage") continue;
    expect(zh[phrase].replace(UNTRANSLATED, ""), phrase).not.toMatch(/[a-z]{2}/i);
    expect(en[phrase], phrase).toMatch(/^\P{Script=Han}+$/u);
  }
});

test("no string is defined in two files, where one would hide the other @site", async () => {
  const folder = new URL("language/en/", WEB);
  const files = await Promise.all((await readdir(folder)).map((name) => import(folder + name)));
  const phrases = files.flatMap((file) => Object.keys(file.default));
  expect(phrases.sort()).toEqual(Object.keys(en).sort());
});

test("every kind of problem, verdict and object in the protocol has its words @site", async () => {
  const protocol = await readFile(new URL("../shared/protocol.d.ts", WEB), "utf8");
  const types = protocol.replace(/\/\*\*.*?\*\//gs, "").split("export type ");
  for (const [type, prefix] of Object.entries({
    Notice: "notice",
    FileProblem: "problem",
    FileWarning: "warning",
    FileLoss: "loss",
    RuleMistake: "mistake",
    SearchRefusal: "refusal",
    VerdictKind: "verdict",
    ObjectClass: "class",
    Heading: "heading",
  })) {
    const definition = types.find((text) => text.startsWith(`${type} `));
    const kinds = [...definition.matchAll(/"(\w+)"(?!:)/g)].map(([, kind]) => `${prefix}.${kind}`);
    const phrases = Object.keys(en).filter((phrase) => phrase.startsWith(`${prefix}.`));
    expect(phrases.sort(), type).toEqual(kinds.sort());
  }
});

test("the language comes from the address, can be switched, and is remembered @site", async ({
  life,
  page,
}) => {
  await life.open({ lang: "zh" });
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(life.button("暂停")).toBeVisible();
  await life.press("English");
  await expect(life.button("Pause")).toBeVisible();
  await life.press("中文");
  await life.open();
  await expect(page.getByRole("slider", { name: "速度" })).toHaveAttribute(
    "aria-valuetext",
    "每秒 10 代",
  );
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-TW" });

  test("no English is left, in the text or in the names @site", async ({ life, page }) => {
    await life.open();
    const words = await page.locator("body").evaluate((body) => {
      const copy = body.cloneNode(true);
      for (const element of copy.querySelectorAll("noscript, kbd, #language, #details dl"))
        element.remove();
      const labels = [...copy.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel);
      const texts = [...copy.querySelectorAll(":not(:has(*))")].map(
        ({ textContent }) => textContent,
      );
      return [...texts, ...labels].join(" ");
    });
    expect(words).toContain("拖动即可绘制");
    expect(words.replace(UNTRANSLATED, "").match(/[a-z]{2,}/gi)).toBeNull();
  });
});
