import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

const syntax = ["diagnostics", "lexer", "parser"];
const values = ["stdlib", "ir"];
const frontEnd = [...syntax, ...values, "merger", "schema", "checker", "rules", "compiler"];

/** What each package may import. Imports run one way, and only through a package's `exports`. */
const layers = {
  diagnostics: [],
  lexer: ["diagnostics"],
  parser: ["diagnostics", "lexer"],
  merger: syntax,
  stdlib: [],
  ir: ["stdlib"],
  schema: values,
  checker: [...syntax, ...values],
  rules: [...syntax, ...values, "schema", "checker"],
  compiler: frontEnd,
  "codegen-pulumi": values,
  "plugin-sdk": values,
  "plugin-host": [...values, "plugin-sdk"],
  "engine-pulumi": [...values, "codegen-pulumi", "plugin-sdk"],
  "engine-opentofu": ["stdlib", "plugin-sdk", "schema"],
  deploy: [...frontEnd, "plugin-sdk", "plugin-host"],
  formatter: syntax,
  convert: [...frontEnd, "formatter"],
  "language-server": [...frontEnd, "formatter"],
  cli: ["*"],
};

/** These work on values alone. Whatever they need from outside, a host hands them. */
const diskless = new Set([...syntax, ...values, "merger", "checker", "codegen-pulumi", "formatter"]);

const layerRule = ([name, allowed]) => ({
  files: [`packages/${name}/src/**/*.ts`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            group: ["@ubx/*", ...allowed.map((other) => `!@ubx/${other}`)],
            message: `That is not a layer below ${name}.`,
          },
          { regex: "^(\\.\\./)+[^/]+/(src|dist)/", message: "Import another package by its name." },
          ...(diskless.has(name)
            ? [{ regex: "^(node:)?(fs|child_process)\\b", message: `${name} touches no disk.` }]
            : []),
        ],
      },
    ],
  },
});

export default ts.config(
  {
    ignores: ["**/dist/", "**/.ubx/", ".build/", ".tools/", "**/*.built.ts", "**/generated/", "e2e/release/fixtures/"],
  },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  {
    files: ["packages/*/src/**/*.ts"],
    languageOptions: { parserOptions: { project: "./tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  Object.entries(layers).map(layerRule),
  // Only an engine calls `readfile`, during apply.
  { files: ["packages/stdlib/src/read-file.ts"], rules: { "no-restricted-imports": "off" } },
);
