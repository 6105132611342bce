// Colours as the tests compare them: as numbers, 0xrrggbb.

/** The value of a colour's custom property in the page's current theme. */
export async function themeColour(page, name) {
  const hex = await page.evaluate(
    (property) => getComputedStyle(document.body).getPropertyValue(property),
    `--${name}`,
  );
  return parseInt(hex.trim().slice(1), 16);
}

/** Reads a colour in CSS's `rgb(r, g, b)` notation. */
export function parseRgb(text) {
  return Buffer.from((text.match(/\d+/g) ?? [0, 0, 0]).map(Number)).readUIntBE(0, 3);
}
