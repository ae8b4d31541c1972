import { describe, expect, test } from "@jest/globals";
import { convert, convertCleanly } from "./support.ts";

const variable = (name: string, type: string, value: string): string =>
  `variable "${name}" {\n type = ${type}\n default = ${value}\n}\n`;
const VARIABLES = [
  variable("x", "any", "1"),
  variable("n", "number", "90"),
  variable("l", "list(object({ id = string }))", "null"),
  variable("s", "string", "null"),
  variable("nothing", "any", "null"),
].join("");
const withOutput = (value: string): string => `${VARIABLES}output "o" { value = ${value} }`;

describe("try and can catch what they did in Terraform", () => {
  test.each<[expression: string, o: unknown, inputs: Record<string, unknown>, then: unknown]>([
    ['try(tobool(1), "no")', "no", {}, "no"],
    ['try(tobool(var.x), "no")', "no", { x: "true" }, true],
    ["can(parseint(10, 10))", false, {}, false],
    ["try(parseint(var.x, 16), -1)", -1, { x: "10" }, 16],
    ['try(var.l[*].id, ["none"])', ["none"], { l: [{ id: "a" }] }, ["a"]],
    ['try(var.s[*], ["none"])', [], { s: "a" }, ["a"]],
  ])("%s", (expression, o, inputs, then) => {
    const stack = convertCleanly(withOutput(expression));
    expect([stack.outputs(), stack.outputs(inputs)]).toEqual([{ o }, { o: then }]);
  });

  test.each(["try(input.l[*].id, [])", "try(tobool(input.s), false)"])("%s stays as it is", (expression) => {
    expect(convertCleanly(withOutput(expression.replace("input", "var"))).text).toContain(expression);
  });

  test.each([
    ["try(coalescelist(var.nothing, [1]), [])", "coalescelist failed"],
    ["can(true ? 1 : [1])", "no common type"],
  ])("%s is listed", (expression, note) => {
    expect(convert(withOutput(expression)).notes).toEqual([expect.stringContaining(note)]);
  });
});

describe("a division that becomes text", () => {
  test.each(['"${1 / 3}x"', '"${var.n / 60}m"', "tostring(1 / var.n)", "upper(1 / 3)"])(
    "%s is listed",
    (expression) => {
      expect(convert(withOutput(expression)).notes).toEqual([expect.stringContaining("does not come out even")]);
    },
  );

  test.each([
    ['"${9 / 3}x"', "3x"],
    ['"${var.n / 1000}s"', "0.09s"],
    ['"${floor(var.n / 60)}m"', "1m"],
  ])("%s is equal", (expression, o) => {
    expect(convertCleanly(withOutput(expression)).outputs()).toEqual({ o });
  });
});
