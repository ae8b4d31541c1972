import { describe, expect, test } from "@jest/globals";
import { Unknown } from "@ubx/ir";
import { expectFound, expectValid, instancesOf, typeOf, valueOf } from "./support.ts";

const DECLARED = `
  input "password" { type = string; sensitive = true }
  input "token" { type = string; ephemeral = true }
  unit "ubx_file" "f" { path = "f"; content = "" }`;
const output = (value: string): string => `${DECLARED}\noutput "it" { value = ${value} }`;

describe("timestamp, uuid and bcrypt", () => {
  test.each([
    ["timestamp()", "pending string"],
    ['"id-${uuid()}"', "pending string"],
    ['bcrypt("a", 4)', "pending string"],
    ["bcrypt(input.password)", "secret string"],
    ["length([uuid(), uuid()])", "int"],
  ])("%s is %s", (expression, type) => {
    expect(typeOf(expression, DECLARED)).toBe(type);
  });

  test("they are calls in the IR, and the compiler does not compute them", () => {
    const { program, evaluation } = expectValid('output "it" { value = timestamp() }');
    expect(program.outputs[0]?.value).toMatchObject({ kind: "call", type: { kind: "pending", origin: "timestamp()" } });
    expect(evaluation.outputs.get("it")).toBeInstanceOf(Unknown);
    expect(valueOf('bcrypt(~unit.ubx_file.f.id == "" ? "a" : "b", 4)', DECLARED)).toMatchObject({ facts: undefined });
  });

  test.each([
    ["count", "strlen(timestamp())"],
    ["for_each", "toset([uuid()])"],
    ["for_each", '{ (bcrypt("a")) = 1 }'],
  ])("%s = %s is refused", (name, value) => {
    expectFound(`unit "ubx_password" "p" { ${name} = ${value}; length = 8 }`, [`pending-not-allowed ${value}`]);
  });

  test("wrong arguments are found before apply, and a hash of an ephemeral input is no output", () => {
    expectFound(output('bcrypt("a", 32)'), ['evaluation-failed bcrypt("a", 32)']);
    expectFound(output("uuid(4)"), ["argument-count uuid(4)"]);
    expectFound(output("bcrypt(input.token)"), ["ephemeral-output bcrypt(input.token)"]);
  });
});

test.each([
  ["input.password", true],
  ['"a${input.token}"', true],
  ["sensitive([1])[0]", true],
  ["{ a = input.password }.a", true],
  ["[input.password]", false],
  ["nonsensitive(input.password)", false],
  ["~unit.ubx_file.f.id", false],
  ["null", false],
])("issensitive(%s) is %s before apply", (argument, expected) => {
  expect(valueOf(`issensitive(${argument})`, DECLARED)).toBe(expected);
});

describe("ephemeralasnull", () => {
  test.each([
    ["input.token", null],
    ['"a${input.token}"', null],
    ['{ a = 1, b = [input.token, "x"], c = { d = input.token } }', { a: 1, b: [null, "x"], c: { d: null } }],
    [
      '{ for k in ["a", "b"] : k => { name = k, key = input.token } }',
      { a: { name: "a", key: null }, b: { name: "b", key: null } },
    ],
    [
      "[for n in [1, 2] : [n, input.token]]",
      [
        [1, null],
        [2, null],
      ],
    ],
    ["merge({ a = 1 }, { b = input.token })", { a: 1, b: null }],
    ["1 > 2 ? { a = input.token } : null", null],
    ['["plain", 1]', ["plain", 1]],
  ])("of %s may be an output", (argument, expected) => {
    expect(valueOf(`ephemeralasnull(${argument})`, DECLARED)).toEqual(expected);
  });

  test("it leaves a secret that is not ephemeral", () => {
    expect(typeOf("ephemeralasnull([input.token, input.password])[1]", DECLARED)).toBe("secret string");
  });
});

describe("templatestring", () => {
  test("it renders a literal, a file, and a text that is computed for each instance", () => {
    expect(valueOf('templatestring("%%{ for n in ns }<$${n + 1}>%%{ endfor }", { ns = [1, 2] })')).toBe("<2><3>");
    const main = `unit "ubx_file" "f" {
      for_each = { a = file("a.txt"), b = "$\${upper(who)}" }
      path     = each.key
      content  = templatestring(each.value, { who = "you" })
    }`;
    const instances = instancesOf({ "main.iac": main, "a.txt": "Hello ${who}" });
    expect(Object.values(instances).map(({ content }) => content)).toEqual(["Hello you", "YOU"]);
  });

  test("its result is as Pending and as secret as its variables", () => {
    expect(typeOf('templatestring("$${a}", { a = ~unit.ubx_file.f.id })', DECLARED)).toBe("pending string");
    expect(typeOf('templatestring("$${a}", { a = input.password })', DECLARED)).toBe("secret string");
  });

  test.each(["input.password", "~unit.ubx_file.f.id"])("%s is refused as a template", (template) => {
    const [found] = expectFound(output(`templatestring(${template}, {})`), [`pending-not-allowed ${template}`]);
    expect(found?.help).toContain("as one of its variables");
  });

  test("a secret does not become a template by way of another template's variables", () => {
    const inner = '"$${templatestring(text, {})}"';
    expectFound(output(`templatestring(${inner}, { text = input.password })`), [`pending-not-allowed ${inner}`]);
  });

  test.each([
    ['"$${nmae}"', "unknown-reference", 'in the template: the template is given no variable "nmae"'],
    ['"$${uuid()}"', "pending-not-allowed", "in the template: a template cannot wait for uuid() by itself"],
    ['"$${1 / (name - 1)}"', "evaluation-failed", "division by zero"],
    ['"$${name +}"', "syntax", "in the template: "],
  ])("a mistake in %s is reported at the argument, with no fix", (template, code, message) => {
    const [found] = expectFound(output(`templatestring(${template}, { name = 1 })`), [`${code} ${template}`]);
    expect(found?.message).toContain(message);
    expect(found?.fix).toBeUndefined();
  });

  test("a template that renders itself without end is stopped", () => {
    const source = `local "t" { value = "$\${templatestring(t, { t = t })}$\${templatestring(t, { t = t })}" }
      output "it" { value = templatestring(local.t, { t = local.t }) }`;
    expectFound(source, ["limit-exceeded local.t"]);
  });
});
