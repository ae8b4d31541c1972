// Each expected value is what OpenTofu 1.11 gives.
import { describe, expect, test } from "@jest/globals";
import { convert, convertCleanly } from "./support.ts";

const variable = (name: string, type: string, fallback?: string): string =>
  `variable "${name}" {\n type = ${type}\n${fallback === undefined ? "" : ` default = ${fallback}\n`}}\n`;
const output = (value: string): string => `output "o" { value = ${value} }\n`;

/** `var.x` has the type, and `var.y` has none. Both are given after the conversion. */
const withInputs = (type: string, expression: string): string =>
  variable("x", type) + variable("y", "any") + output(expression);

describe("a type that the values do not show still counts", () => {
  test.each<[type: string, expression: string, x: unknown, y: unknown, expected: unknown]>([
    ["map(set(string))", 'lookup(var.x, "z", var.y)', { a: [] }, ["b", 1, "b"], ["1", "b"]],
    ["map(list(any))", 'lookup(var.x, "z", var.y)', {}, [1, "a"], ["1", "a"]],
    ["map(object({ a = string, b = number }))", 'lookup(var.x, "z", { a = 1, b = "2" })', {}, 0, { a: "1", b: 2 }],
    ["map(object({ a = any }))", 'keys(lookup(var.x, "z", var.y))', { k: { a: 1 } }, { a: 2, b: 3 }, ["a"]],
    ["map(object({ a = string }))", 'lookup(var.x, "z", var.y)', {}, { a: 2, b: 3 }, { a: "2" }],
    ["any", 'false ? try(tomap({ a = "9" }), {}).z : flatten([])', 0, 0, []],
    ["any", 'lookup(true ? var.x : {}, "z", var.y)', { a: "text" }, 5, "5"],
    ["map(string)", "true ? var.y : var.x", {}, { a: 1 }, { a: "1" }],
    ["object({ l = list(string) })", "coalesce(var.y, var.x)", { l: [] }, { l: [1] }, { l: ["1"] }],
    ["set(number)", "false ? var.x : var.y", [1], ["10", 9], [9, 10]],
    ["set(number)", "true ? var.x : var.y", [1], ["10", 9], [1]],
    ["set(number)", 'coalesce(var.x, ["a"])', [1], 0, [1]],
    ["list(string)", "length(var.x) > 0 ? var.x[0] : var.y", [], 0, 0],
    ["any", "[for k, v in try(toset(var.x), []) : k]", ["b", "a"], 0, ["a", "b"]],
    ["any", 'setproduct(try(toset(var.x), []), ["z", "a"])[*][1]', [1], 0, ["a", "z"]],
    ["list(string)", 'true ? [for s in var.x : var.y] : ["a", 1]', ["a", "b"], 2, ["2", 2]],
  ])("%s in %s", (type, expression, x, y, o) => {
    const stack = convert(withInputs(type, expression));
    expect([stack.notes, stack.outputs({ x, y })]).toEqual([[], { o }]);
  });

  test("beside text, the Pending elements of a list become text too", () => {
    const stack = convertCleanly({
      "main.tf": `module "m" { source = "./m" }\n${output('true ? [module.m.o, 1] : ["a"]')}`,
      "m/main.tf": variable("x", "any", "9") + output("var.x"),
    });
    expect(stack.outputs()).toEqual({ o: ["9", "1"] });
  });

  test("a template that is one ${} keeps the type that another gives it", () => {
    const inner = 'templatefile("t.tftpl", { n = 9 })';
    const stack = convertCleanly({ "main.tf": output(`templatefile("t.tftpl", { n = ${inner} })`), "t.tftpl": "${n}" });
    expect(stack.outputs()).toEqual({ o: 9 });
  });
});

describe("what cannot be made equal is listed", () => {
  test.each<[type: string, expression: string, note: string]>([
    ["object({ s = set(any) })", "coalesce(var.y, var.x)", "has a set where another has a list"],
    ["object({ s = set(string) })", 'tolist([var.x, { s = ["b", "a"] }])', "has a set where another has a list"],
    ["map(list(set(string)))", 'lookup(var.x, "z", var.y)', "has a set where another has a list"],
    ["set(any)", 'true ? var.x : ["1"]', "the type of the set's elements"],
    ["list(any)", 'coalesce(toset(["1"]), var.x)', "the type of the list's elements"],
    ["any", "coalesce(false ? var.x : null, 9)", "a null or empty value here"],
    ["map(any)", '[for v in var.x : lookup(v, "on", false)]', "objects with different keys"],
    ["map(any)", 'lookup(var.x, "z", tomap({ a = "b" }))', "drops the attributes"],
    ["map(object({ a = string }))", 'length(lookup(var.x, "z", { a = "b", c = "d" }))', "drops the attributes"],
    ["map(any)", 'try(lookup(var.x, "z", tolist(["a"])), [])', "made the call fail"],
    ["list(map(any))", 'lookup(merge(var.x[0], var.x[1]), "z", 1)', "objects with different keys"],
    ["list(list(object({ a = string })))", "toset(var.x)", "another order"],
    ["list(string)", "length(var.x) > 0 ? var.x[0] : 0", "the branch that is not chosen fails"],
    ["any", 'setproduct(try(toset(var.x), ["a"]), ["b"])', "Terraform sorted this product"],
    ["number", "ceil(var.x * 1.1)", "fewer digits"],
    ["any", "{ a = 1, a = 2 }", "set twice"],
  ])("%s in %s", (type, expression, note) => {
    const stack = convert(withInputs(type, expression));
    expect([stack.valid, stack.notes]).toEqual([true, [expect.stringContaining(note)]]);
  });

  test.each<[type: string, expression: string]>([
    ["map(any)", '[for v in var.x : lookup(v, "on", false) ? "a" : "b"]'],
    ["list(string)", '"n${length(var.x) > 0 ? var.x[0] : 0}"'],
    ["map(any)", '"n${lookup(var.x, "z", { a = "b" }).a}"'],
    ["map(any)", '[for v in [lookup(var.x, "z", { a = null })] : "n${lookup(v, "a", "")}"]'],
    ["number", "ceil(var.x * 0.75)"],
    ["set(string)", 'true ? ["a"] : { s = true ? var.x : var.y }.s'],
    ["map(set(string))", 'lookup(var.x, "z", toset([]))'],
  ])("but not where no result could show it: %s in %s", (type, expression) => {
    expect(convert(withInputs(type, expression)).notes).toEqual([]);
  });
});

test.each([
  ["{ a = { b = [1] } }", [expect.stringContaining("leaves its text as it is")]],
  ['{ a = { b = ["c"] } }', []],
])("a default with text is listed if a map(any) now has numbers in its place: %s", (map, notes) => {
  const inputs = variable("x", "map(any)", map) + variable("y", "any", '{ b = ["2"] }');
  expect(convert(inputs + output('lookup(var.x, "z", var.y)')).notes).toEqual(notes);
});

test("text that may become a number is listed in a default that comes from a local", () => {
  const stack = convert(`locals { port = "80" }\n${withInputs("map(any)", 'lookup(var.x, "z", local.port)')}`);
  expect(stack.notes).toEqual([expect.stringContaining("leaves its text as it is")]);
});

describe("what Terraform accepts is no error", () => {
  test.each<[string, unknown]>([
    ['format("%[2]s %[1]d", "1", 2)', "2 1"],
    ['formatlist("%s:%d:%d", ["a"], "80", ["1"])', ["a:80:1"]],
    ["can(coalescelist([]...))", false],
    ['[for k, v in { "1" = "a" } : var.rules[k]]', ["y"]],
    ['[for k, v in { for i in [0] : i => i } : jsondecode("[5]")[k]]', [5]],
  ])("%s", (expression, o) => {
    expect(convertCleanly(variable("rules", "any", '["x", "y"]') + output(expression)).outputs()).toEqual({ o });
  });

  test("the default of an optional attribute is converted at any depth", () => {
    const type = `object({ l = optional(list(string), [1]), o = optional(object({ n = number }), { n = "2" }) })`;
    const stack = convertCleanly(variable("x", type, "{}") + output("var.x"));
    expect(stack.outputs()).toEqual({ o: { l: ["1"], o: { n: 2 } } });
  });

  test("a use that never runs gives no type to a variable", () => {
    const stack = convertCleanly(`variable "x" {}\n${output("[for s in [] : sort(var.x)]")}`);
    expect(stack.outputs({ x: "text" })).toEqual({ o: [] });
  });

  const passing = (argument: string, type: string): ReturnType<typeof convert> =>
    convertCleanly({
      "main.tf": `${variable("x", "any")}module "m" {\n source = "./m"\n v = ${argument}\n}\n${output("module.m.o")}`,
      "m/main.tf": variable("v", type) + output("var.v"),
    });

  test.each(["var.x", `try(var.x.${"long_".repeat(20)}name, var.x)`])(
    "a value that is given later becomes the object that a module takes, from %s",
    (argument) => {
      const stack = passing(argument, "list(object({ a = string, n = optional(number, 1), s = set(string) }))");
      expect(stack.outputs({ x: [{ a: true, s: [9, 80], more: 1 }] })).toEqual({
        o: [{ a: "true", n: 1, s: ["80", "9"] }],
      });
    },
  );

  test("a value becomes the object that a module takes in instances that are decided later", () => {
    const stack = convertCleanly({
      "main.tf": `${variable("x", "set(string)")}module "m" {\n source = "./m"\n for_each = var.x\n v = { a = "9" }\n}\n${output("module.m.k.o")}`,
      "m/main.tf": `${variable("v", "any")}module "n" {\n source = "./n"\n v = var.v\n}\n${output("module.n.o")}`,
      "m/n/main.tf": variable("v", "object({ a = number })") + output("var.v"),
    });
    expect(stack.outputs({ x: ["k"] })).toEqual({ o: { a: 9 } });
  });

  test("the null that `one` gives reaches a required variable", () => {
    expect(passing("one(var.x)", "any").outputs({ x: [] })).toEqual({ o: null });
  });
});
