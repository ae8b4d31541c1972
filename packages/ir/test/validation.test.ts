import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { program } from "../src/definition/program.ts";
import { parseProgram } from "../src/validation.ts";

const text = readFileSync(new URL("../../../examples/plugins/typescript/test/program.json", import.meta.url), "utf8");

/** The example's IR, with another value in place of its part number `place`. */
function changed(place: number, replacement: unknown): string {
  let count = 0;
  return JSON.stringify(JSON.parse(text), (key, value) => (key !== "" && count++ === place ? replacement : value));
}

test("validation accepts exactly what the zod definition accepts", () => {
  const replacements = [undefined, null, true, false, 1, "", "string", "literal", "unit", [], [1], {}, { kind: "int" }];
  const verdicts = new Set<boolean>();
  const agree = fc.property(fc.nat(220), fc.constantFrom<unknown>(...replacements), (place, replacement) => {
    const json = changed(place, replacement);
    const accepted = program.safeParse(JSON.parse(json)).success;
    verdicts.add(accepted);
    expect(parseProgram(json).problem === undefined).toBe(accepted);
  });
  fc.assert(agree, { seed: 1, numRuns: 1500 });
  expect(verdicts.size).toBe(2);
});

test("a problem names its place, and no value", () => {
  expect(parseProgram(text.replace('"template"', '"hush"')).problem).toBe(
    '/resources/0/props/1/value value of tag "kind" must be in oneOf',
  );
  expect(parseProgram("[]").problem).toBe("the top level must be object");
});
