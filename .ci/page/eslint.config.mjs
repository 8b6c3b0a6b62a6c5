import js from "@eslint/js";
import globals from "globals";

// Each of these would let text become markup.
const sinks = "/^(innerHTML|outerHTML|insertAdjacentHTML|setHTMLUnsafe|srcdoc)$/";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines-per-function": ["error", 20],
      "no-eval": "error",
      "no-restricted-syntax": ["error", `Identifier[name=${sinks}]`],
      "prefer-const": "error",
    },
  },
];
