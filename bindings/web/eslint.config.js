import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "generated", "target", "rust"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    files: ["src/**", "page/**", "tools/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
];
