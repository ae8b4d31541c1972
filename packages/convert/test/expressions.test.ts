import { describe, expect, test } from "@jest/globals";
import { convert, convertCleanly } from "./support.ts";

const VALUES = `locals {
  port  = "8080"
  on    = "true"
  ports = [80, 443]
  rows  = [{ ids = ["a", "b"] }, { ids = ["c", "d"] }]
  named = tomap({ a = "x" })
}
`;

describe("an expression keeps Terraform's value", () => {
  test.each<[string, unknown]>([
    ['"${local.ports}"', [80, 443]],
    ['"${1 + 2}" * 2', 6],
    ['{ "${local.port}" = 1 }', { 8080: 1 }],
    ['"a ${~local.port}"', "a8080"],
    ["local.port + 1", 8081],
    ['local.on ? "yes" : "no"', "yes"],
    ["!local.on", false],
    ['local.on ? 1 : "none"', "1"],
    ['local.on ? local.ports : ["any"]', ["80", "443"]],
    ['local.on ? { a = 1 } : { a = "x" }', { a: "1" }],
    ['join(",", local.ports)', "80,443"],
    ["upper(true)", "TRUE"],
    ['max("3", local.port)', 8080],
    ['local.ports["1"]', 443],
    ['lookup(local.named, "b", 0)', "0"],
    ['coalesce(5, "x")', "5"],
    ['toset([1, "a"])', ["1", "a"]],
    ["jsonencode({ port = local.port, n = 1 })", '{"n":1,"port":"8080"}'],
    ["local.rows.*.ids[0]", ["a", "b"]],
    ["local.rows[*].ids[0]", ["a", "c"]],
    ["local.rows.0.ids.1", "b"],
    ["try(jsondecode(local.ports), local.ports)", [80, 443]],
    ['[for input in local.ports : "${input}${var.suffix}"]', ["80!", "443!"]],
    ['"%{ for unit in local.ports }${unit};%{ endfor }"', "80;443;"],
  ])("%s", (expression, value) => {
    const stack = convertCleanly(`${VALUES}variable "suffix" { default = "!" }\noutput "o" { value = ${expression} }`);
    expect(stack.outputs()).toEqual({ o: value });
  });

  test("a comparison of two types is its one result, and is listed", () => {
    const stack = convert(`${VALUES}output "o" { value = local.port == 8080 }`);
    expect(stack.outputs()).toEqual({ o: false });
    expect(stack.notes).toEqual([expect.stringContaining("so it was always false")]);
  });

  test("a comparison with [] is listed, since Terraform's was never true", () => {
    const { notes } = convert(`variable "l" { type = list(string) }\noutput "o" { value = var.l == [] }`);
    expect(notes).toEqual([expect.stringContaining("ubx compares their elements")]);
  });

  test("terraform.workspace is the environment, which starts as default", () => {
    const stack = convertCleanly(`output "o" { value = "app-\${terraform.workspace}" }`);
    expect(stack.outputs()).toEqual({ o: "app-default" });
    expect(stack.evaluate({}, "prod").outputs.get("o")).toBe("app-prod");
  });
});

describe("a value on its way into a resource", () => {
  test("is written as the type that it becomes, if it is a literal", () => {
    const { text } = convertCleanly(`resource "aws_vpc_security_group_egress_rule" "r" {
      security_group_id = 7\n ip_protocol = -1\n from_port = "80"\n tags = { Size = 2 }\n}`);
    expect(text).toContain('security_group_id = "7" ip_protocol = "-1" from_port = 80 tags = { Size = 2 }');
  });

  test("is converted where only a real value would show the need", () => {
    const stack = convertCleanly(`variable "queue" {\n type = any\n default = {}\n}
      resource "aws_sqs_queue" "q" {
        name          = try(var.queue.name, "q")
        delay_seconds = lookup(var.queue, "delay", null)
        fifo_queue    = try(var.queue.ordered ? true : false, null)
      }`);
    expect(stack.props({ queue: { name: 12, delay: "30", ordered: "true" } })).toEqual({
      q: { name: "12", delay_seconds: 30, fifo_queue: true },
    });
    expect(stack.props()).toEqual({ q: { name: "q" } });
  });

  test("is converted element by element and field by field, and null stays null", () => {
    const stack = convertCleanly(`variable "accounts" {\n type = list(number)\n default = null\n}
      variable "rules" {\n type = list(object({ from_port = string, to_port = string, protocol = number }))\n default = []\n}
      data "aws_ami" "a" { owners = var.accounts }
      resource "aws_security_group" "g" {\n name = "g"\n ingress = var.rules\n}`);
    expect(stack.props().a).toEqual({});
    expect(stack.props({ accounts: [12], rules: [{ from_port: "1", to_port: "2", protocol: 6 }] })).toEqual({
      a: { owners: ["12"] },
      g: { name: "g", description: "Managed by Terraform", ingress: [{ from_port: 1, to_port: 2, protocol: "6" }] },
    });
  });

  test("makes a policy document from dynamic blocks over a set", () => {
    const stack = convertCleanly(`data "aws_iam_policy_document" "d" {
      dynamic "statement" {\n for_each = toset(["b", "a"])\n content {\n sid = statement.key
        condition {\n test = "Bool"\n variable = "aws:SecureTransport"\n values = [false]\n}\n}\n}\n}`);
    const conditions = [{ test: "Bool", variable: "aws:SecureTransport", values: ["false"] }];
    expect(stack.props().d).toEqual({
      statements: [
        { sid: "a", conditions },
        { sid: "b", conditions },
      ],
    });
  });

  test("keeps a dynamic block named component from hiding the components", () => {
    const stack = convertCleanly(`variable "prefix" { default = "p" }
      resource "aws_imagebuilder_image_recipe" "r" {\n name = "r"\n parent_image = "i"\n version = "1.0.0"
        dynamic "component" {\n for_each = ["a"]\n content { component_arn = "\${var.prefix}\${component.value}" }\n}\n}`);
    expect(stack.props().r).toMatchObject({ components: [{ component_arn: "pa" }] });
    expect(stack.text).toContain("iterator = component_item");
  });
});

describe("a block that Terraform reads as a list of one", () => {
  test.each([
    ["aws_instance.i.root_block_device[0].volume_id", "~unit.aws_instance.i.root_block_device.volume_id"],
    ["aws_instance.i.root_block_device.0.volume_id", "~unit.aws_instance.i.root_block_device.volume_id"],
    ["aws_instance.i.root_block_device[0]", "~unit.aws_instance.i.root_block_device }"],
    ["aws_instance.i.root_block_device[*].volume_id", "~unit.aws_instance.i.root_block_device[*].volume_id"],
    ["length(aws_instance.i.root_block_device)", "length(~unit.aws_instance.i.root_block_device[*])"],
    ["try(aws_instance.i.root_block_device[0], {})", "try((~unit.aws_instance.i.root_block_device[*])[0], {})"],
    ["[for i in [aws_instance.i] : i.root_block_device[0].iops]", "i.root_block_device.iops]"],
    ["[aws_instance.i][*].root_block_device[0].iops", "[*].root_block_device.iops"],
    ['lookup(aws_instance.i, "root_block_device", [])', '(lookup(~unit.aws_instance.i, "root_block_device", [])[*])'],
  ])("%s", (expression, converted) => {
    expect(convertCleanly(`resource "aws_instance" "i" {}\noutput "o" { value = ${expression} }`).text).toContain(
      converted,
    );
  });

  test("instances by key are one element to a splat", () => {
    const stack = convertCleanly(
      `resource "aws_vpc" "v" { for_each = toset(["a", "b"]) }\noutput "o" { value = length(aws_vpc.v[*]) }`,
    );
    expect(stack.outputs()).toEqual({ o: 1 });
  });
});

describe("count = c ? 1 : 0", () => {
  const withUse = (use: string, count = "var.on ? 1 : 0"): ReturnType<typeof convert> =>
    convertCleanly(
      `variable "on" {\n type = bool\n default = false\n}\nresource "aws_vpc" "v" { count = ${count} }\noutput "o" { value = ${use} }`,
    );

  test.each<[string, string, unknown]>([
    ["var.on ? aws_vpc.v[0].id : null", "input.on ? ~unit.aws_vpc.v.id : null", null],
    ["try(aws_vpc.v[0].id, null)", "value = ~unit.aws_vpc.v.id }", null],
    ["one(aws_vpc.v[*].id)", "value = ~unit.aws_vpc.v.id }", null],
    ['try(aws_vpc.v[0].id, aws_vpc.v[0].arn, "none")', '~unit.aws_vpc.v.id ?? ~unit.aws_vpc.v.arn ?? "none"', "none"],
    ['try(aws_vpc.v[0].id, "") == ""', '(~unit.aws_vpc.v.id ?? "") == ""', true],
    ['join("", aws_vpc.v.*.id)', '~unit.aws_vpc.v.id ?? ""', ""],
    ['element(concat(aws_vpc.v.*.id, [""]), 0)', '~unit.aws_vpc.v.id ?? ""', ""],
    ['concat(aws_vpc.v[*].id, ["x"])[0]', '~unit.aws_vpc.v.id ?? "x"', "x"],
  ])("becomes when, for %s", (use, converted, whenOff) => {
    const stack = withUse(use);
    expect(stack.text).toContain("when = input.on");
    expect(stack.text).toContain(converted);
    expect(stack.outputs()).toEqual({ o: whenOff });
  });

  test.each<[string, unknown]>([
    ["aws_vpc.v[*].id", []],
    ["length(aws_vpc.v)", 0],
    ["can(aws_vpc.v[0].id)", false],
    ['try([aws_vpc.v[0].id], ["none"])', ["none"]],
    ['try(aws_vpc.v[0].ipv4_ipam_pool_id, "none")', "none"],
  ])("stays, for %s", (use, whenOff) => {
    const stack = withUse(use);
    expect(stack.text).toContain("count = input.on ? 1 : 0");
    expect(stack.outputs()).toEqual({ o: whenOff });
  });

  test("is negated where the branches are the other way round", () => {
    expect(withUse("1", "var.on || false ? 0 : 1").text).toContain("when = !(input.on || false)");
    expect(withUse("1", "var.on ? 0 : 1").text).toContain("when = !input.on");
  });

  test("stays where a move or count.index needs the index", () => {
    const { text } =
      convertCleanly(`resource "aws_vpc" "a" { count = true ? 1 : 0 }\nmoved {\n from = aws_vpc.old\n to = aws_vpc.a[0]\n}
      resource "aws_vpc" "b" {\n count = true ? 1 : 0\n tags = { N = count.index }\n}`);
    expect(text).not.toContain("when");
  });
});

test("format is given numbers and bools where its verbs take them", () => {
  const stack = convertCleanly(
    `locals { n = "7" }\noutput "o" { value = format("%s 100%% %02d %t", local.n, local.n, "true") }`,
  );
  expect(stack.outputs()).toEqual({ o: "7 100% 07 true" });
});

test("a number in a list of type any does not send try to its fallback", () => {
  const stack = convertCleanly(
    `variable "x" { type = any }\noutput "o" { value = try(join(",", var.x.ports), "none") }`,
  );
  const results = [[80, 443], { a: "b" }, undefined].map((ports) => stack.outputs({ x: { ports } }).o);
  expect(results).toEqual(["80,443", "none", "none"]);
});

test.each([
  ['true ? { a = 1, b = "x" } : {}', { a: "1", b: "x" }],
  ['true ? { a = 1, b = "x" } : { a = 2, b = "y" }', { a: 1, b: "x" }],
  ['true ? ["a", 1] : ["b", 2]', ["a", 1]],
  ['true ? local.pair : ["b", "c"]', ["a", "1"]],
  ['true ? ["a", 1] : []', ["a", "1"]],
  ['{ for k, v in false ? toset(["b"]) : ["d", "c", "d"] : k => v }', { c: "c", d: "d" }],
])("the branches of %s meet as in Terraform", (expression, o) => {
  const stack = convertCleanly(`locals { pair = ["a", 1] }\noutput "o" { value = ${expression} }`);
  expect(stack.outputs()).toEqual({ o });
});
