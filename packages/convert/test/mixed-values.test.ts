import { describe, expect, test } from "@jest/globals";
import { convert, convertCleanly } from "./support.ts";

const variable = (name: string, type: string): string => `variable "${name}" { type = ${type} }\n`;
const output = (value: string): string => `output "o" { value = ${value} }\n`;

describe("a value that is given after the conversion comes out as in Terraform", () => {
  test.each<[type: string, expression: string, given: unknown, expected: unknown]>([
    ["any", "try(toset(var.x), [])", [80, "8080-8090"], ["80", "8080-8090"]],
    ["map", "var.x", { port: 80, name: "web" }, { port: "80", name: "web" }],
    ["list", "var.x[0]", [80, "web"], "80"],
    ["set(any)", "var.x", [9, "80", "9"], ["80", "9"]],
    ["object({ m = map(any), t = any })", "[var.x.m.a, var.x.t]", { m: { a: 1, b: "x" }, t: 1 }, ["1", 1]],
    ["tuple([string, number])", "var.x", [1, "2"], ["1", 2]],
    ["any", 'setproduct(["web"], var.x)[1]', ["http", 80], ["web", "80"]],
    ["any", "chunklist(var.x, 2)", [1, "a"], [["1", "a"]]],
    ["any", "true ? var.x : {}", { a: 1, b: "x" }, { a: "1", b: "x" }],
    ["any", "true ? 5 : var.x", "text", "5"],
    ["any", "true ? 5 : var.x.missing", {}, 5],
    ["any", "coalesce(5, var.x)", "text", "5"],
    ["map(any)", 'lookup(var.x, "port", 80)', { name: "web" }, "80"],
    ["any", 'lookup(var.x, "port", 80)', { name: "web" }, 80],
    ["any", '[upper(var.x[0]), join(",", var.x)]', [true, 80], ["TRUE", "true,80"]],
    ["any", '{ for k, v in true ? var.x : toset(["a"]) : k => v }', [2, 2], { 2: "2" }],
  ])("%s in %s", (type, expression, x, o) => {
    expect(convertCleanly(variable("x", type) + output(expression)).outputs({ x })).toEqual({ o });
  });
});

test.each<[string, unknown]>([
  ['concat([for n in [1] : n], [for s in ["a"] : s])', [1, "a"]],
  ['concat(tolist([1]), tolist(["a"]))', ["1", "a"]],
  ['lookup({ for k in ["a"] : k => "x" }, "b", 1)', 1],
  ['true ? toset([1]) : ["2"]', [1]],
  ['false ? tomap({ b = 1 }) : { a = "x" }', { a: "x" }],
  ['true ? tomap({ b = 1 }) : { a = "x" }', { b: "1" }],
  ["[for n in [] : n] == []", true],
  ["transpose({ for n in [1, 1] : n => n... })", { 1: ["1", "1"] }],
])("lists and maps convert, and tuples and objects do not, in %s", (expression, o) => {
  expect(convertCleanly(output(expression)).outputs()).toEqual({ o });
});

test("unify is not written where no result could show it", () => {
  const { text } = convertCleanly(`${variable("queues", "map(any)")}
    locals { wanted = length(var.queues) > 0 ? var.queues : {} }
    resource "aws_sqs_queue" "q" {
      for_each      = local.wanted
      name          = "\${each.key}-\${each.value.suffix}"
      delay_seconds = lookup(each.value, "delay", 0)
    }`);
  expect(text).not.toContain("unify");
});

test("a list(any) is unified in the module only if a caller's value needs it", () => {
  const withArgument = (value: string): ReturnType<typeof convert> =>
    convertCleanly({
      "main.tf": `module "m" {\n source = "./m"\n l = ${value}\n}\n${output("module.m.o")}`,
      "m/main.tf": variable("l", "list(any)") + output("var.l"),
    });
  expect(withArgument('concat([80], ["http"])').outputs()).toEqual({ o: ["80", "http"] });
  expect(withArgument("concat([80], [443])").files["m/main.iac"]).not.toContain("unify");
});

test("a map(any) with a Pending part still decides a for_each once it is unified", () => {
  const stack = convertCleanly({
    "main.tf": `${variable("port", "any")}resource "aws_vpc" "v" {}
      module "m" {\n source = "./m"\n all = { id = aws_vpc.v.id, port = var.port }\n}`,
    "m/main.tf": `${variable("all", "map(any)")}
      resource "aws_sqs_queue" "q" {\n for_each = var.all\n name = each.key\n tags = { json = jsonencode(each.value) }\n}`,
  });
  const queues = stack.evaluate({ port: 80 }).instances.filter(({ resource }) => resource.name === "q");
  expect(queues.map(({ props }) => props)).toMatchObject([{ name: "id" }, { name: "port", tags: { json: '"80"' } }]);
});

test("a value of type any that a module refuses as it is, is converted field by field", () => {
  const stack = convertCleanly({
    "main.tf": `module "m" {\n source = "./m"\n x = jsondecode("{\\"port\\":\\"80\\"}")\n}\n${output("module.m.o")}`,
    "m/main.tf": variable("x", "object({ port = number })") + output("var.x"),
  });
  expect(stack.outputs()).toEqual({ o: { port: 80 } });
});

describe("a template that is one ${}", () => {
  const rendered = (template: string): ReturnType<typeof convert> =>
    convert({ "main.tf": output('templatefile("t.tftpl", { n = 42, o = { l = [1] } })'), "t.tftpl": template });

  test.each<[string, unknown]>([
    ["${n}", 42],
    ["${o.l}", [1]],
    ["${n}\n", "42\n"],
    ["${jsonencode(n)}", "42"],
  ])("%j gives %j", (template, o) => {
    const stack = rendered(template);
    expect([stack.notes, stack.outputs()]).toEqual([[], { o }]);
  });

  test("is no text to the branch beside it", () => {
    const files = { "main.tf": output('true ? templatefile("t.tftpl", { n = 1 }) : 2'), "t.tftpl": "${n}" };
    expect(convertCleanly(files).outputs()).toEqual({ o: 1 });
  });

  test("is listed if it computes something other than text", () => {
    expect(rendered("${n + 1}").notes).toEqual([expect.stringContaining("this template is one ${}")]);
  });
});

test.each<[string, unknown, string]>([
  ['tolist(["a"]) == ["a"]', false, "compared a list with a tuple, so it was always false"],
  ['try(toset(["a"])[0], "none")', "none", "always failed in Terraform"],
  ['try(element(toset(["a"]), 0), "none")', "none", "always failed in Terraform"],
])("%s keeps Terraform's surprising result, and is listed", (expression, o, note) => {
  const stack = convert(output(expression));
  expect([stack.outputs(), stack.notes]).toEqual([{ o }, [expect.stringContaining(note)]]);
});

test("a loop that reads the keys of what is only sometimes a set is listed", () => {
  const { notes } = convert(variable("x", "any") + output('[for k, v in try(toset(var.x), ["a"]) : k]'));
  expect(notes).toEqual([expect.stringContaining("Terraform gave its elements as the keys")]);
});
