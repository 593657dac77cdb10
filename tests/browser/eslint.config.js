// Run from the repository's root, so that it covers both the page and these tests.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/web/page/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
