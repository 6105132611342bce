// Formats whole numbers of any size. Both languages group digits in threes.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/**
 * All the digits, with thousands separators.
 * @param {string} digits Without a sign.
 */
export function formatExact(digits) {
  // `toLocaleString` would take a quarter of a millisecond from every frame.
  const first = digits.length % 3 || 3;
  return digits.slice(0, first) + digits.slice(first).replace(/.../g, ",$&");
}

/**
 * The exact number if it has at most `maxDigits` digits, and otherwise scientific notation.
 * @param {string} digits
 * @param {number} maxDigits
 */
export function formatShort(digits, maxDigits = 12) {
  if (digits.length <= maxDigits) return formatExact(digits);
  const decimals = digits.slice(1, maxDigits < 9 ? 2 : 4);
  return `${digits[0]}.${decimals}×${formatPower(10, digits.length - 1)}`;
}

/**
 * @param {number} base
 * @param {number} exponent
 */
export function formatPower(base, exponent) {
  return base + String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
}
