// Every string that the user sees, in English. `say` fills in `{name}`, and chooses between the
// singular and the plural in `{name:cell|cells}`.

import editing from "./en/editing.js";
import bars from "./en/bars.js";
import dialogs from "./en/dialogs.js";
import help from "./en/help.js";
import insight from "./en/analysis.js";
import pictures from "./en/snapshot.js";
import problems from "./en/notices.js";
import rules from "./en/rules.js";
import share from "./en/share.js";

export const en = {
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
