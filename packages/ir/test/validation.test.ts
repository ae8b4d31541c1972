import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { parseProgram } from "../src/validation.ts";

const text = readFileSync(new URL("../../../examples/plugins/typescript/test/program.json", import.meta.url), "utf8");

/** The example's IR, with another value in place of its part number `place`. */
function changed(place: number, replacement: unknown): string {
  let count = 0;
  return JSON.stringify(JSON.parse(text), (key, value) => (key !== "" && count++ === place ? replacement : value));
}

test("whatever is spoilt, the IR comes back whole or the problem names a place", () => {
  const replacements = [undefined, null, true, false, 1, "", "string", "literal", "unit", [], [1], {}, { kind: "int" }];
  const verdicts = new Set<boolean>();
  const agree = fc.property(fc.nat(220), fc.constantFrom<unknown>(...replacements), (place, replacement) => {
    const json = changed(place, replacement);
    const { program, problem } = parseProgram(json);
    verdicts.add(problem === undefined);
    if (program) expect(JSON.stringify(program)).toBe(json);
    else expect(problem).toMatch(/^(\/\S+|the top level) must (be (?!valid)|have required property ')/);
  });
  fc.assert(agree, { seed: 1, numRuns: 1500 });
  expect(verdicts.size).toBe(2);
});

test("a problem names its place, and no value", () => {
  const { problem } = parseProgram(text.replace('"template"', '"hush"'));
  expect(problem).toMatch(/^\/resources\/0\/props\/1\/value\/kind must be one of "literal", /);
  expect(problem).not.toContain("hush");
  expect(parseProgram("[]").problem).toBe("the top level must be object");
});

test.each([
  ["/default_tags must be object", (ir) => (ir.default_tags = [])],
  ["/schema/objects/a must have required property 'fields'", (ir) => (ir.schema.objects = { a: {} })],
  ["/schema/objects must be object", (ir) => (ir.schema.objects = [])],
  ['/resources/1/kind must be one of "unit", "data", "component"', (ir) => (ir.resources[1].kind = "stack")],
  [
    "/outputs/0/value/type/nullable must be true",
    (ir) => (ir.outputs[0].value.type = { kind: "int", nullable: false }),
  ],
  [
    "/resources/0/lifecycle/ignore_changes/0/3 must be string or number or null",
    (ir) => (ir.resources[0].lifecycle.ignore_changes = [["tags", 0, null, true]]),
  ],
])("%s", (problem, spoil) => {
  const ir = JSON.parse(text);
  spoil(ir);
  expect(parseProgram(JSON.stringify(ir)).problem).toBe(problem);
});

test("a name that every object inherits is no kind", () => {
  expect(parseProgram(text.replace('"template"', '"constructor"')).problem).toContain("/kind must be one of");
});

test("a field that this version does not know is kept", () => {
  expect(parseProgram(JSON.stringify({ ...JSON.parse(text), later: 1 })).program).toMatchObject({ later: 1 });
});

test("a map may have the key __proto__", () => {
  const ir = JSON.parse(text);
  ir.outputs[0].value = { kind: "literal", type: { kind: "any" }, value: JSON.parse('{"__proto__":{"a":1}}') };
  ir.schema.objects = JSON.parse('{"__proto__":{"fields":[]}}');
  expect(JSON.stringify(parseProgram(JSON.stringify(ir)).program)).toBe(JSON.stringify(ir));
});

test("a chain of 100,000 operators is not nesting", () => {
  const ir = JSON.parse(text);
  const one = { kind: "literal", type: { kind: "int" }, value: 1 };
  const [operators, operands] = [Array(100_000).fill("+"), Array(100_001).fill(one)];
  ir.outputs[0].value = { kind: "operation", type: one.type, operators, operands };
  expect(parseProgram(JSON.stringify(ir)).problem).toBeUndefined();
});

test("nesting that would overflow the stack is refused", () => {
  const ir = JSON.parse(text);
  ir.outputs[0].value.type = "HERE";
  const type = `${'{"kind":"list","element":'.repeat(50_000)}{"kind":"int"}${"}".repeat(50_000)}`;
  expect(parseProgram(JSON.stringify(ir).replace('"HERE"', type)).problem).toBe("it is nested too deeply");
});
