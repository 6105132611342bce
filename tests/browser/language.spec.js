// Choosing between Chinese and English.

import { expect, test } from "./fixtures.js";
import { UNTRANSLATED } from "./untranslated.js";

test("the language comes from the address, can be switched, and is remembered", async ({
  ui,
  page,
}) => {
  await ui.open({ lang: "zh" });
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(ui.button("暂停")).toBeVisible();
  await ui.press("English");
  await expect(ui.button("Pause")).toBeVisible();
  await ui.press("中文");
  await ui.open();
  await expect(page.getByRole("slider", { name: "速度" })).toHaveAttribute(
    "aria-valuetext",
    "每秒 10 代",
  );
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-TW", isolated: true });

  test("no English is left, in the text or in the names", async ({ ui, page }) => {
    await ui.open();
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
