import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", ".tools/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  // Course sites may forbid eval.
  { files: ["www/**", "api/**"], rules: { "no-eval": "error", "no-new-func": "error" } },
  { files: ["www/**", "docs/**", "examples/**"], languageOptions: { globals: globals.browser } },
  // Declared in www/globals.d.ts.
  { files: ["www/**"], languageOptions: { globals: { castnetGlue: "readonly" } } },
  // Tests and benchmarks run in Node and hand functions to a browser. The API runs in both.
  { files: ["api/**", "bench/**", "tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["crates/**", "*.js"], languageOptions: { globals: globals.node } },
];
