// The playground's theme, which follows the system's light or dark setting.

import { Theme } from "../../shared/palette.js";

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** @type {{ isDark: boolean, theme: Theme } | undefined} */
let cached;

export function currentTheme() {
  const isDark = darkScheme.matches;
  if (cached?.isDark !== isDark) cached = { isDark, theme: new Theme(document.documentElement) };
  return cached.theme;
}
