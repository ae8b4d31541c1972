import { runInNewContext } from "node:vm";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { StructureKind } from "ts-morph";
import { pulumiProjectName } from "../src/index.ts";
import { camelCase, Names } from "../src/typescript/names.ts";
import { sourceFile } from "../src/typescript/source-file.ts";
import { constant, paragraphs, statement } from "../src/typescript/statements.ts";
import { array, identifier, object, print, string, template } from "../src/typescript/syntax.ts";

const pieces = [
  "`",
  "$",
  "{",
  "}",
  "\\",
  '"',
  "'",
  "\n",
  "\r",
  " ",
  "\u2028",
  "\ud800",
  "*",
  "/",
  "/*",
  "_\u200c0",
  "__proto__",
  "a",
  "é",
  "1",
];
const text = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces) }), fc.string({ unit: "binary" }));
const seeded = { seed: 1, numRuns: 200 };

test("any text comes back from a string, a key and a template", () => {
  fc.assert(
    fc.property(text, text, (a, b) => {
      const code = object([[a, template([a, b, identifier("x"), b])]]);
      const entries = runInNewContext(`JSON.stringify([${print(string(a).doc)}, Object.entries(${print(code.doc)})])`, {
        x: "-",
      });
      expect(JSON.parse(entries)).toEqual([a, [[a, `${a}${b}-${b}`]]]);
    }),
    seeded,
  );
});

test("any text comes back from an indented constant, and none ends its comment", () => {
  fc.assert(
    fc.property(text, text, text, (a, b, description) => {
      const value = array([string(a), template([b, identifier("x"), "\n", a]), string(b)]);
      const body = paragraphs([
        [constant("one", value, { description }), constant("two", value), statement("return [one, two];")],
      ]);
      const file = sourceFile([], {
        structures: (slot) => [{ kind: StructureKind.Function, name: "run", statements: body.structures(slot) }],
      });
      const expected = [a, `${b}-\n${a}`, b];
      expect(JSON.parse(runInNewContext(`${file}JSON.stringify(run())`, { x: "-" }))).toEqual([expected, expected]);
    }),
    seeded,
  );
});

test("any names give identifiers that can be declared side by side", () => {
  const name = fc.oneof(text, fc.constantFrom("class", "a-b", "a_b", "aB", "aB2", "eval", "await", "9"));
  fc.assert(
    fc.property(fc.array(name), (wanted) => {
      const names = Names.ofFile();
      const declarations = wanted.map((wish) => `const ${names.allocate(camelCase(wish))} = 0;`);
      return runInNewContext(`"use strict"; ${declarations.join("")} 1`) === 1;
    }),
    seeded,
  );
});

test.each([
  ["my-stack_1.0", "my-stack_1.0"],
  ["Café infra", "Cafe-infra"],
  ["pulumi", "pulumi-project"],
])("the project %s is %s to Pulumi", (name, mended) => {
  expect(pulumiProjectName(name)).toBe(mended);
});
