// Each expected value is what OpenTofu 1.11 gives.
import { describe, expect, test } from "@jest/globals";
import { convert, convertCleanly, type Converted } from "./support.ts";

const variable = (name: string, type: string): string => `variable "${name}" { type = ${type} }\n`;
const output = (value: string): string => `output "o" { value = ${value} }\n`;

/** The values of `var.x` and `var.y` are given after the conversion. */
const withInputs = (x: string, y: string, expression: string): Converted =>
  convert(variable("x", x) + variable("y", y) + output(expression));

const withModule = (x: string, y: string, argument: string, type: string): Converted =>
  convert({
    "main.tf": `${variable("x", x)}${variable("y", y)}module "m" {\n source = "./m"\n v = ${argument}\n}\n${output("module.m.o")}`,
    "m/main.tf": variable("v", type) + output("var.v"),
  });

describe("a set beside a list", () => {
  test.each<[list: string, expression: string, x: unknown, y: unknown, expected: unknown]>([
    ["list(number)", "true ? var.x : var.y", [80, 9], [80, "80"], [80, 9]],
    ["list(number)", "false ? var.x : var.y", [80, 9], [9, "80"], [80, 9]],
    ["list(bool)", "true ? var.x : var.y", [true, false], ["a"], [true, false]],
    ["list(number)", "coalesce(var.y, var.x)", [1], ["9", "10"], [10, 9]],
    ["list(string)", "false ? var.x : var.y", ["a"], [80, 9], ["9", "80"]],
  ])("gets the type of a %s in %s", (list, expression, x, y, o) => {
    const stack = withInputs(list, "set(any)", expression);
    expect([stack.notes, stack.outputs({ x, y })]).toEqual([[], { o }]);
  });

  const listed = [expect.stringContaining("the type of the list's elements")];

  test.each([
    ["object({ b = list(number) })", "object({ b = set(any) })", "coalesce(var.x, var.y)"],
    ["map(list(number))", "map(set(string))", "true ? var.x : var.y"],
    ["list(number)", "set(string)", "tolist([var.x, var.y])"],
    ["list(list(any))", "list(set(string))", "concat(var.x, var.y)"],
    ["list(list(number))", "list(set(any))", "setunion(var.x, var.y)"],
  ])("is listed for %s and %s in %s", (x, y, expression) => {
    expect(withInputs(x, y, expression).notes).toEqual(listed);
  });

  test("is listed where both go to a module's list(any)", () => {
    expect(withModule("list(number)", "set(string)", "[var.x, var.y]", "list(any)").notes).toEqual(listed);
  });

  test.each([
    ["list(string)", "set(string)", "true ? var.x : var.y"],
    ["map(list(string))", "map(set(number))", "true ? var.x : var.y"],
    ["list(object({ a = string, n = number }))", "set(object({ a = string, n = number }))", "coalesce(var.x, var.y)"],
    ["map(list(number))", "map(set(string))", '"n${(true ? var.x : var.y).a[0]}"'],
    ["list(number)", "set(string)", "concat([var.x], [var.y])"],
    ["list(object({ s = set(string) }))", "list(object({ s = set(string) }))", "concat(var.x, var.y)"],
  ])("is not listed where no result could show it: %s and %s in %s", (x, y, expression) => {
    expect(withInputs(x, y, expression).notes).toEqual([]);
  });
});

describe("a set beside a list in brackets", () => {
  const listed = [expect.stringContaining("has a set where another has a list")];

  test("is listed in the lists that concat joins", () => {
    expect(withInputs("list(set(string))", "list(any)", "concat(var.x, var.y)").notes).toEqual(listed);
  });

  test("is listed where both go to a module's map(any)", () => {
    expect(withModule("set(string)", "any", '{ a = var.x, b = ["b", "a"] }', "map(any)").notes).toEqual(listed);
  });
});

test("a default that may hold text is listed for a map of sets of any type, and still becomes a set", () => {
  const stack = withInputs("map(set(any))", "any", 'join("-", lookup(var.x, "z", var.y))');
  expect(stack.notes).toEqual([expect.stringContaining("the elements of this default")]);
  expect(stack.outputs({ x: { a: ["a"] }, y: [9, 1, 9] })).toEqual({ o: "1-9" });
});

describe("the order of a set of lists", () => {
  test("is Terraform's for maps", () => {
    const stack = withInputs("set(list(map(string)))", "any", "toset(var.x)");
    const [one, two] = [[{ a: "1" }], [{ a: "1" }, { a: "2" }]];
    expect([stack.notes, stack.outputs({ x: [two, [], one], y: 0 })]).toEqual([[], { o: [[], one, two] }]);
  });

  const listed = [expect.stringContaining("another order")];

  test.each([
    ["set(object({ l = list(object({ a = string })) }))", "var.x"],
    ["object({ a = string })", "toset([[], [var.x]])"],
    ["list(list(object({ a = string })))", "setproduct(toset([1]), var.x)"],
  ])("is listed for the objects of %s in %s", (type, expression) => {
    expect(withInputs(type, "any", expression).notes).toEqual(listed);
  });

  test("is listed for objects that go to a module's set(any)", () => {
    expect(withModule("list(list(object({ a = string })))", "any", "var.x", "set(any)").notes).toEqual(listed);
  });

  test("is not listed for a set of objects", () => {
    expect(
      withInputs("list(object({ a = string }))", "set(object({ a = string }))", "setunion(var.x, var.y)").notes,
    ).toEqual([]);
  });
});

describe("merge of no maps gives no type to the value beside it", () => {
  test.each<[type: string, fallback: string, x: unknown, expected: unknown]>([
    ["string", "1", [], 1],
    ["string", "1", [{}], "1"],
    ["set(number)", '[2, "1", 2]', [], [2, "1", 2]],
    ["set(number)", '[2, "1", 2]', [{ a: [1] }], [1, 2]],
    ["set(number)", "var.y[*].a", [], [true, "b"]],
  ])("in maps of %s, with the default %s and the maps %j", (type, fallback, x, o) => {
    const merged = "locals { merged = merge(var.x...) }\n";
    for (const map of ["merge(var.x...)", "local.merged"]) {
      const inputs = variable("x", `list(map(${type}))`) + variable("y", "any");
      const stack = convert(inputs + merged + output(`lookup(${map}, "z", ${fallback})`));
      expect([stack.notes, stack.outputs({ x, y: [{ a: true }, { a: "b" }] })]).toEqual([[], { o }]);
    }
  });

  test("the maps may be Pending, and the key a loop's variable of any name", () => {
    const stack = convertCleanly({
      "main.tf": `module "m" { source = "./m" }\n${output('[for once in ["a", "z"] : lookup(merge(module.m.o...), once, 1)]')}`,
      "m/main.tf": `variable "v" {\n type = list(map(string))\n default = [{ a = "b" }]\n}\n${output("var.v")}`,
    });
    expect(stack.outputs()).toEqual({ o: ["b", "1"] });
  });

  test.each([
    'lookup(merge(var.x...), "z", "")',
    '"n${lookup(merge(var.x...), "z", 1)}"',
    "true ? merge(var.x...) : {}",
  ])("%s needs nothing for it", (expression) => {
    const stack = withInputs("list(map(string))", "any", expression);
    expect([stack.notes, stack.text.includes("concat")]).toEqual([[], false]);
  });

  const listed = [expect.stringContaining("where merge is given no maps")];

  test("a branch beside it is listed", () => {
    expect(withInputs("list(map(string))", "any", "false ? merge(var.x...) : { a = 1 }").notes).toEqual(listed);
  });

  test("a default is listed where the list of maps is out of reach", () => {
    const stack = withInputs("list(map(string))", "any", 'lookup(try(merge(var.x...), tomap({ a = "b" })), "z", 1)');
    expect(stack.notes).toEqual(listed);
  });
});
