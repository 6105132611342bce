import js from "@eslint/js";
import globals from "globals";

/** The playground's folders. Each may import only from those before it. */
const LAYERS = "language connection stage controls dialogs insight editing pictures share".split(
  " ",
);

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-shadow": "error" } },
  {
    files: ["crates/page/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // A pattern's name and comments come from strangers, and must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  ...LAYERS.slice(0, -1).map((layer, at) => ({
    files: [`crates/page/playground/${layer}/**/*.js`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: LAYERS.slice(at + 1).map((later) => `../${later}/*`) },
      ],
    },
  })),
  {
    files: ["crates/page/{site,embed}/**/*.js"],
    languageOptions: { globals: { ...globals.worker, RELEASE: "readonly", FILES: "readonly" } },
  },
  { files: ["scripts/**/*.js"], languageOptions: { globals: globals.node } },
  {
    // These run in Node, and hand functions to the page.
    files: ["tests/**/*.js", "benches/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
