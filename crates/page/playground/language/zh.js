// Every string that the user sees, in Chinese. The type check fails if one is missing.

import editing from "./zh/editing.js";
import bars from "./zh/bars.js";
import dialogs from "./zh/dialogs.js";
import help from "./zh/help.js";
import insight from "./zh/analysis.js";
import pictures from "./zh/snapshot.js";
import problems from "./zh/notices.js";
import rules from "./zh/rules.js";
import share from "./zh/share.js";

/** @type {typeof import("./en.js").en} */
export const zh = {
  ...bars,
  ...dialogs,
  ...editing,
  ...help,
  ...insight,
  ...pictures,
  ...problems,
  ...rules,
  ...share,
};
