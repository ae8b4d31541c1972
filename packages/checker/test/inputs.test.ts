import { expect, test } from "@jest/globals";
import { checked, expectFound, valueOf } from "./support.ts";

const given = (declaration, value) => valueOf("input.x", `input "x" { ${declaration} }`, { inputs: { x: value } });

test("a value is converted to its declared type", () => {
  expect(given("type = set(string)", ["b", "a", "b"])).toEqual(["a", "b"]);
  expect(given('type = "map(string)"', { a: 1 })).toEqual({ a: "1" });
  expect(given("type = list(object({ a = optional(number, 2), b = optional(string) }))", [{}])).toEqual([
    { a: 2, b: null },
  ]);
});

test("a default gives the type, and leaves room for other keys", () => {
  expect(given('default = { Team = "core" }', { Owner: "ops" })).toEqual({ Owner: "ops" });
  expect(given("default = 1", 1.5)).toBe(1.5);
  expect(given("default = 3", null)).toBe(3);
});

test.each([
  ["type = int", 1.5],
  ["type = string", null],
  ["type = object({ port = optional(number) })", { prot: 1 }],
  ["default = [1]", ["a"]],
])("%s refuses %j, and its default does not stand in", (declaration, value) => {
  expectFound(
    `input "x" { ${declaration} }\noutput "o" { value = [][length([input.x]) - 1 + (input.x == null ? 0 : 1)] }`,
    ['invalid-input input "x"'],
    { inputs: { x: value } },
  );
});

test.each([
  ["type = strng", "invalid-block strng"],
  ["type = list(string, number)", "invalid-block list(string, number)"],
  ['type = number; default = "1"', 'type-mismatch "1"'],
  ["type = int; default = 0.5", "evaluation-failed 0.5"],
  ["default = input.env", "unknown-reference input.env"],
  ['defualt = "a"', "invalid-block defualt"],
  ['sensitive = "yes"', 'invalid-block "yes"'],
])("%s is one mistake", (declaration, found) => {
  expectFound(`input "x" { ${declaration} }\noutput "o" { value = input.x }`, [found], { requireInputs: true });
});

test("a required input stops only a run that needs it", () => {
  expectFound('input "x" {}\ninput "env" {}', []);
  expectFound('input "x" {}\ninput "env" {}', ['missing-input input "x"'], { requireInputs: true });
});

test("a validation may read locals, and an invalid value causes no further failure", () => {
  const source = `
    local "sizes" { value = { small = 1 } }
    input "size" {
      validation {
        condition     = contains(keys(local.sizes), input.size)
        error_message = "There is no size \${input.size}."
      }
    }
    output "o" { value = local.sizes[input.size] }`;
  expect(checked(source, { inputs: { size: "huge" } }).diagnostics).toMatchObject([
    { code: "invalid-input", message: expect.stringContaining("There is no size huge.") },
  ]);
});

test("a value for env cannot contradict the environment", () => {
  expectFound("", [], { inputs: { env: "dev" } });
  expectFound("", ["invalid-input undefined"], { inputs: { env: "prod" } });
});

test("a default's objects keep the keys that they were written with", () => {
  const rules = 'input "rules" { default = [{ port = 80 }, { port = 443, note = "tls" }] }';
  expect(valueOf('[for rule in input.rules : lookup(rule, "note", "none")]', rules)).toEqual(["none", "tls"]);
});

test("a value of the wrong type is answered with the type, optional fields marked", () => {
  const source = 'input "x" { type = object({ name = string, port = optional(int, 80) }) }';
  expect(checked(source, { inputs: { x: { port: 1 } } }).diagnostics).toMatchObject([
    { code: "invalid-input", help: "its type is object({ name = string, port = optional(int) })" },
  ]);
});
