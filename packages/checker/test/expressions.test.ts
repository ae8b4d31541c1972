import { describe, expect, test } from "@jest/globals";
import { checked, expectFound, expectValid, typeOf, valueOf } from "./support.ts";

const output = (expression) => `output "it" { value = ${expression} }`;

describe("values", () => {
  test.each([
    ["12 - 4 - 3 * 2", 2],
    ['"${1 + 1} of ${true}"', "2 of true"],
    ['"${5}"', "5"],
    ["null ?? false ?? true", false],
    ["false && [true][4]", false],
    ["true ? { a = 1 } : {}", { a: 1 }],
    ['false ? { a = 1, b = "x" } : {}', {}],
    ['[for i, v in ["x", "y"] : "${i}${v}" if i > 0]', ["1y"]],
    ['[for k, v in toset(["b", "a"]) : k]', ["a", "b"]],
    ['{ for v in ["ab", "ac", "b"] : substr(v, 0, 1) => v... }', { a: ["ab", "ac"], b: ["b"] }],
    ["[{ a = [1, 2] }, { a = [3] }][*].a[0]", [1, 3]],
    [
      'setproduct(toset(["a"]), [2, 1, 2])',
      [
        ["a", 1],
        ["a", 2],
      ],
    ],
    [
      'setproduct(["a"], [2, 1])',
      [
        ["a", 2],
        ["a", 1],
      ],
    ],
    ["{ a = 1 }[*].a", [1]],
    ["null[*]", []],
    ['try({ a = 1 }.b, [1].x, "none")', "none"],
    ["[for x in [{ a = 1 }, { b = 2 }] : try(x.a, 0)]", [1, 0]],
    ["max(range(4)...)", 3],
    ["merge([for n in [1, 2] : { (n) = n }]...)", { 1: 1, 2: 2 }],
    ['"%{ for n in [1, 2] }<${n}>%{ endfor }%{ if false }!%{ endif }"', "<1><2>"],
  ])("%s", (expression, value) => {
    expect(valueOf(expression)).toEqual(value);
  });
});

describe("types", () => {
  test.each([
    ["true ? 1 : null", "number"],
    ['true ? ["a"] : []', "list(string)"],
    ['regex("a+", "a")', "string"],
    ['regex("(a)[(]", "a(")', "list(string)"],
    ['regex("\\\\((?:a)", "(a")', "string"],
    ['regex("(?P<n>a)", "a")', "map(string)"],
    ['merge({ a = 1 }, { a = "x", b = true })', "object({ a = string, b = bool })"],
    ['lookup({ a = 1 }, "b", "none")', "string"],
    ['flatten([["a"], [["b"]]])', "list(string)"],
    ['jsondecode("1")', "any"],
  ])("%s is %s", (expression, type) => {
    expect(typeOf(expression)).toBe(type);
  });
});

describe("mistakes", () => {
  test.each([
    ['"a" + "b"', 'type-mismatch "a"'],
    ["1 < 2 < 3", "type-mismatch 1 < 2 < 3"],
    ['1 == "1"', 'type-mismatch 1 == "1"'],
    ['[1] != ["1"]', 'type-mismatch [1] != ["1"]'],
    ['contains(["80"], 80)', 'type-mismatch contains(["80"], 80)'],
    ['true ? 1 : "one"', 'type-mismatch true ? 1 : "one"'],
    ['"x" ?? 1', 'type-mismatch "x" ?? 1'],
    ['"${null}"', "type-mismatch null"],
    ['"${{ a = 1 }}"', "type-mismatch { a = 1 }"],
    ["!0", "type-mismatch 0"],
    ['["a"]["0"]', 'type-mismatch "0"'],
    ["[for x in 3 : x]", "type-mismatch 3"],
    ["{ a = 1, a = 2 }", "duplicate-attribute a"],
    ["{ port = 1 }.prot", "evaluation-failed prot"],
    ["[1][1]", "evaluation-failed [1][1]"],
    ["1 / 0", "evaluation-failed 1 / 0"],
    ["try(lower(1, 2), 3)", "argument-count lower(1, 2)"],
    ["try(local.nope, 3)", "unknown-reference local.nope"],
    ["upper(lenght(1))", "unknown-function lenght"],
  ])("%s", (expression, found) => {
    expectFound(output(expression), [found]);
  });

  test("two failures in one value are both reported, and what reads them adds none", () => {
    expectFound(`local "a" { value = [tonumber("x"), 1 / 0] }\n${output("local.a[0] + local.a[1]")}`, [
      'evaluation-failed tonumber("x")',
      "evaluation-failed 1 / 0",
    ]);
  });

  test("a null that arrives in text is found at compile time", () => {
    expectFound(`input "a" { default = null }\n${output('"x${input.a}"')}`, ["evaluation-failed input.a"]);
  });

  test.each([
    ["var.size", "input.NAME"],
    ["size", "input.size"],
    ["aws_vpc.main.id", "~unit.aws_vpc.main.id"],
    ["input.sise", '"size"'],
    ["local.size", "input.size"],
    ["postgres", '"postgres"'],
  ])("the help for %s names %s", (expression, advice) => {
    const { diagnostics } = checked(`input "size" { default = 1 }\n${output(expression)}`);
    expect(diagnostics).toMatchObject([{ code: "unknown-reference", help: expect.stringContaining(advice) }]);
  });

  test("a reference to a block with Terraform's keyword is no second mistake", () => {
    const { diagnostics } = checked(`variable "size" {}\nlocals { a = 1 }\n${output("[input.size, local.a]")}`);
    expect(diagnostics.map(({ code }) => code)).toEqual(["invalid-block", "invalid-block"]);
  });
});

describe("files", () => {
  test("a template whose path depends on a loop is found and checked", () => {
    const files = {
      "main.iac": output('[for n in ["a", "b"] : templatefile("${n}.tpl", { n = 1 })]'),
      "a.tpl": "a${n}",
      "b.tpl": "b${n + 1}",
    };
    expect(expectValid(files).evaluation.outputs.get("it")).toEqual(["a1", "b2"]);
    expectFound({ ...files, "b.tpl": "${m}" }, ["unknown-reference m"]);
  });

  test("a template that renders itself is a cycle", () => {
    expectFound({ "main.iac": output('templatefile("a.tpl", {})'), "a.tpl": '${templatefile("a.tpl", {})}' }, [
      "dependency-cycle {}",
    ]);
  });

  test("both files behind a Pending condition are read into the program", () => {
    const source = `unit "ubx_password" "p" { length = 8 }\n${output('~unit.ubx_password.p.result == "" ? file("a") : file("b")')}`;
    expect(expectValid({ "main.iac": source, a: "1", b: "2" }).program.files.map(({ result }) => result)).toEqual([
      "1",
      "2",
    ]);
  });
});
