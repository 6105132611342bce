// Prepares the files that the user gives for the workbench: their order, and their names.

/** @param {File} file */
export const isRuleFile = ({ name }) => /\.(rule|table|tree)$/i.test(name);

/**
 * The rule files, and then the first other file, which may need them. A file that only gives
 * colours to other rule files comes before those.
 * @param {Iterable<File>} files
 */
export function inSendingOrder(files) {
  const all = [...files];
  const rules = all.filter(isRuleFile);
  const shared = rules.filter(({ name }) => name.endsWith("-shared.rule"));
  return [...new Set([...shared, ...rules, ...all])].slice(0, rules.length + 1);
}

/**
 * The `name` of `nextFile`: a rule file's whole name, or else a name for the pattern's board.
 * @param {Blob} contents
 */
export function nameOfFile(contents) {
  if (!(contents instanceof File)) return null;
  const { name } = contents;
  return isRuleFile(contents) ? name : name.replace(/(\.\w{1,5})?(\.gz)?$/i, "") || null;
}
