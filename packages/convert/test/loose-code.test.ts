import { describe, expect, test } from "@jest/globals";
import { convert, convertCleanly } from "./support.ts";

const RULES = `variable "rules" {\n type = list(object({ port = number }))\n default = []\n}\n`;

const group = (forEach: string, description: string): string => `${RULES}resource "aws_security_group" "g" {
  name = "g"
  dynamic "ingress" {
    for_each = ${forEach}
    content {\n description = ${description}\n from_port = 1\n to_port = 1\n protocol = "tcp"\n}
  }
}`;

describe("a dynamic block's iterator is an object", () => {
  test.each([
    ['lookup(ingress, "key", "none")', "web"],
    ['lookup(ingress, "other", "none")', "none"],
    ['ingress["value"]', "80"],
    ['try(ingress.other, "none")', "none"],
    ["jsonencode(ingress)", '{"key":"web","value":80}'],
  ])("in %s", (expression, description) => {
    expect(convertCleanly(group("{ web = 80 }", expression)).props().g).toMatchObject({ ingress: [{ description }] });
  });
});

describe("what Terraform accepts is no error", () => {
  test.each<[string, unknown]>([
    ['contains(["false"], false)', false],
    ['try(index(["1"], 1), -1)', -1],
    ['[1] == ["1"]', false],
    [
      '[for s in [{ a = 1 }] : [for t in length(lookup(s, "tls", "")) == 0 ? [] : [lookup(s, "tls", "")] : t.port]]',
      [[]],
    ],
    ['[for s in [] : lookup("text", "key", s)]', []],
    ["[for rule in var.rules : rule.prot]", []],
    ['false ? var.rules.port : "none"', "none"],
    ['can(keys("text"))', false],
    ['try(upper(var.rules), lower(var.rules), "none")', "none"],
  ])("%s", (expression, o) => {
    expect(convertCleanly(`${RULES}output "o" { value = ${expression} }`).outputs()).toEqual({ o });
  });
});

describe("a wrong attribute", () => {
  test("in a block that is not made fails only once it is", () => {
    const stack = convertCleanly(group("var.rules", "ingress.value.never_reached"));
    expect(stack.props().g).not.toHaveProperty("ingress");
    expect(() => stack.props({ rules: [{ port: 80 }] })).toThrow(/never_reached|no such key/);
  });

  test.each([
    'locals { o = { a = 1 } }\noutput "o" { value = local.o.b }',
    'resource "aws_vpc" "v" {}\noutput "o" { value = false ? aws_vpc.v.cidr_block.b : "" }',
  ])("stays an error where it always runs, or is a provider's: %s", (source) => {
    expect(convert(source)).toMatchObject({ valid: false, notes: [expect.stringContaining('no attribute "b"')] });
  });
});

test("an argument may have attributes that its type lacks, and one that looks misspelt is listed", () => {
  const withArgument = (value: string): ReturnType<typeof convert> =>
    convert({
      "main.tf": `module "m" {\n source = "./m"\n x = ${value}\n}\noutput "o" { value = module.m.o }`,
      "m/main.tf": 'variable "x" { type = object({ port = optional(number) }) }\noutput "o" { value = var.x }',
    });
  const [wider, misspelt] = [withArgument("{ port = 1, colour = 2 }"), withArgument("{ prot = 1 }")];
  expect([wider.notes, wider.outputs()]).toEqual([[], { o: { port: 1 } }]);
  expect([misspelt.notes, misspelt.outputs()]).toEqual([
    [expect.stringContaining('did you mean "port"')],
    { o: { port: null } },
  ]);
});

test("a use that never runs does not give its type to a variable without one", () => {
  const stack = convertCleanly({
    "main.tf": 'variable "x" {}\noutput "o" { value = [for n in [] : upper(var.x)] }',
    "terraform.tfvars": 'x = ["a"]',
  });
  expect(stack.outputs()).toEqual({ o: [] });
});

test("a variable without a default takes a null that stands beside a value of any type", () => {
  const stack = convertCleanly({
    "main.tf": `variable "x" { type = any }
      module "m" {\n source = "./m"\n x = try(var.x.name, null)\n}\noutput "o" { value = module.m.o }`,
    "m/main.tf": 'variable "x" { type = any }\noutput "o" { value = var.x }',
  });
  expect(stack.outputs({ x: {} })).toEqual({ o: null });
});
