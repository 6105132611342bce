// Whole numbers of any size, written for people. Both languages group digits in threes.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {string} digits Without a sign. */
export function exact(digits) {
  // `toLocaleString` would take a quarter of a millisecond from every frame.
  const first = digits.length % 3 || 3;
  return digits.slice(0, first) + digits.slice(first).replace(/.../g, ",$&");
}

/**
 * The exact number if it is short enough, and otherwise its first figures and a power of ten.
 * @param {string} digits
 * @param {number} maxDigits
 */
export function shortened(digits, maxDigits = 12) {
  if (digits.length <= maxDigits) return exact(digits);
  const decimals = digits.slice(1, maxDigits < 9 ? 2 : 4);
  return `${digits[0]}.${decimals}×${power(10, digits.length - 1)}`;
}

/**
 * @param {number} base
 * @param {number} exponent
 */
export function power(base, exponent) {
  return base + String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
}
