// Every string of an embed, in Chinese.

/** @type {typeof import("./en.js").default} */
export default {
  game: "生命游戏",
  loading: "正在加载…",
  board: "棋盘",
  counters: (generation, cells) => `第 ${generation} 代 · ${cells} 个细胞`,
  start: "开始",
  pause: "暂停",
  step: "单步",
  reset: "重置",
  open: "在 Lifeloom 中打开",

  blocked: "这个棋盘无法在这里运行。",
  noSuchPattern: "图案库里没有这个图案。",
  badPattern: (position) =>
    `无法读取这个图案${position ? `（第 ${position[0]} 行第 ${position[1]} 列）` : ""}。`,
  badAttribute: (name) => `无法理解属性“${name}”的值。`,
  fileWarning: "这个图案可能不完整，在 Lifeloom 中打开可查看原因。",
  tooLarge: "这个图案太大，无法在这里运行。",
};
