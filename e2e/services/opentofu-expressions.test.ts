// Each expression is computed by ubx, and then by OpenTofu from the same values while they are Pending.
import { beforeAll, describe, expect, test } from "@jest/globals";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

/** By name: a type and a value. */
const VALUES: Readonly<Record<string, readonly [type: string, value: string]>> = {
  word: ["string", '" Straße a,b "'],
  marks: ["string", '"$${x} %%{ y } $$ \\"\\\\"'],
  digits: ["string", '"1"'],
  block: ["string", '"10.8.0.0/16"'],
  json: ["string", '"{\\"a\\":[1,0.5],\\"b\\":\\"12345678901234567890\\"}"'],
  absent: ["string", "null"],
  tenth: ["number", "0.1"],
  one: ["number", "1"],
  zero: ["number", "0"],
  yes: ["bool", "true"],
  names: ["list(string)", '["b", "a", "b"]'],
  sizes: ["list(number)", "[10, 2, 0.2]"],
  tags: ["map(string)", '{ "$${k}" = "v", b = "" }'],
  rule: ["object({ port = number, hosts = list(string) })", '{ port = 80, hosts = ["h"] }'],
};

/** `@name` is one of the values. */
const CASES: readonly (readonly [expression: string, expected: unknown])[] = [
  ["@marks", '${x} %{ y } $$ "\\'],
  ['"$${a}${@digits}$${b}%%{c}$"', "${a}1${b}%{c}$"],
  ['"${"$"}${@digits}"', "$1"],
  ['"${@one}"', "1"],
  ['{ "$${k}" = @one, (@digits) = 2, for = 3 }', { "${k}": 1, "1": 2, for: 3 }],
  ['@tags["$${k}"]', "v"],
  ["upper(trim(@word))", "STRAßE A,B"],
  ['split(",", @word)', [" Straße a", "b "]],
  ["strlen(@word)", 12],
  ['format("%05.1f|%s|%d", @tenth, @yes, @one)', "000.1|true|1"],
  ['formatlist("%s/*", @names)', ["b/*", "a/*", "b/*"]],
  ['replace(@word, "/(a),(b)/", "$2$1")', " Straße ba "],
  ["base64decode(base64encode(@word))", " Straße a,b "],
  ["@tenth + 0.2", 0.30000000000000004],
  ['"${@one / 3} ${@zero * -1} ${@tenth * 1e22}"', "0.3333333333333333 0 1000000000000000000000"],
  ["5.5 % @tenth", 0.0999999999999997],
  ["@tenth * 3 > 0.3", true],
  ["sum(@sizes)", 12.2],
  ["max(@sizes...)", 10],
  ['@absent ?? "other"', "other"],
  ['@tags["b"] ?? "other"', ""],
  ['@absent != null && lower(@absent) == "x"', false],
  ["@yes || [true][@one]", true],
  ['@yes ? "fine" : tostring(1 / @zero)', "fine"],
  ['@yes ? { a = 1, b = "x" } : {}', { a: 1, b: "x" }],
  ['@names == ["b", "a", "b"]', true],
  ['@rule == { port = 80, hosts = ["h"] }', true],
  ["concat(@names, [1])", ["b", "a", "b", 1]],
  ['lookup(@tags, "c", 7)', 7],
  ['merge(@tags, { n = @one })["n"]', 1],
  ["distinct(@names)", ["b", "a"]],
  ['[contains(@names, "a"), index(@sizes, 2)]', [true, 1]],
  ['coalesce(@tags["b"], @digits)', "1"],
  ['[for i, name in @names : "${i}${name}" if name != "a"]', ["0b", "2b"]],
  ["{ for i, name in @names : name => i... }", { a: [1], b: [0, 2] }],
  ['[for name in ["x", "y"] : name if @yes && name == "y"]', ["y"]],
  ["[@rule][*].port", [80]],
  ['"%{ for host in @rule.hosts }<${host}>%{ endfor }"', "<h>"],
  ["jsondecode(@json)", { a: [1, 0.5], b: "12345678901234567890" }],
  ['jsonencode({ b = @tenth, a = "<${@digits}>" })', '{"a":"\\u003c1\\u003e","b":0.1}'],
  ["[tonumber(@digits), tobool(@one), tostring(@yes)]", [1, true, "true"]],
  ["cidrsubnet(@block, 8, @one)", "10.8.1.0/24"],
  ['[cidrcontains(@block, "10.8.3.0/24"), cidrcontains(@block, "10.9.0.1")]', [true, false]],
  ['matchkeys([1, @yes, "x"], @names, ["b"])', [1, "x"]],
  ["transpose({ k = @names, j = [@digits] })", { "1": ["j"], a: ["k"], b: ["k", "k"] }],
  ['formatdate("D MMM YY", timeadd("2030-01-31T23:30:00Z", "${@digits}h"))', "1 Feb 30"],
  ['timecmp("2030-01-0${@digits}T00:00:00Z", "2030-01-01T01:00:00+01:00")', 0],
  ['textencodebase64(@digits, "UTF-16LE")', "MQA="],
  ['try(cidrsubnet(@block, 8, 0 - @one), "failed")', "failed"],
  ["base64gzip(substr(@word, 8, 1))", "H4sIAAAAAAAA/0oEAAAA//8BAAD//0O+t+gBAAAA"],
  ['[abspath("a/../${@digits}/") == "${abspath(".")}/1", abspath("/a//${@digits}")]', [true, "/a/1"]],
  ['[pathexpand("~/${@digits}/") == "${pathexpand("~")}/1", pathexpand("${@digits}/../~")]', [true, "1/../~"]],
  ['try(pathexpand("~${@digits}"), "failed")', "failed"],
  ['templatestring("%%{ for n in names }$${upper(n)}%%{ endfor }", { names = @names })', "BAB"],
  ['try(1 / @zero, "failed")', "failed"],
  ['try("a${@absent}", "failed")', "failed"],
  ['try(@names[@one + 2], "failed")', "failed"],
  ['try(jsondecode(@json)["b"] + 1, "failed")', "failed"],
  ["tostrings(@sizes)", ["10", "2", "0.2"]],
  ['unify(jsondecode(jsonencode([@one, "a", @absent, @yes])))', ["1", "a", null, "true"]],
  ['unify(jsondecode(jsonencode({ a = [@one, 1], b = ["x", 2] })))', { a: ["1", 1], b: ["x", 2] }],
  ['unify(jsondecode(jsonencode([{ a = @one }, { b = "x" }])))', [{ a: "1" }, { b: "x" }]],
  ['try(unify(jsondecode(jsonencode([@one, @yes]))), "failed")', "failed"],
  ["unify(@absent)", null],
  ['unify({ a = tostring(@one) ?? "", b = 2 })', { a: "1", b: "2" }],
  ["nonsensitive(sensitive(@digits))", "1"],
  ['can(upper(jsondecode(@json)["a"][0]))', false],
  // The built-in provider computes the rest.
  [
    '[pow(@tenth, 2), log(8, @one + 1), "${pow(1e23, @one)}", pow(1e23, @one) == 1e23]',
    [0.1 ** 2, 3, `1${"0".repeat(23)}`, true],
  ],
  ['setproduct([@one, 2], ["a"])[1]', [2, "a"]],
  ["deepmerge({ a = { b = @one } }, { a = { c = @absent, d = [@yes] } }).a.d", [true]],
  ['csvdecode("a,b\\n${@digits},é")', [{ a: "1", b: "é" }]],
  ['yamldecode("{a: [${@digits}, x, null, {}], b: []}")', { a: [1, "x", null, {}], b: [] }],
  ['keys(yamldecode("__proto__: ${@digits}"))', ["__proto__"]],
  ['yamldecode(@yes ? "null" : "1")', null],
  ['urldecode("%EF%BB%BF${@digits}+%24%7B")', "\ufeff1 ${"],
  ['try(urldecode("%zz${@digits}"), "failed")', "failed"],
  ['@yes ? "fine" : urldecode("%zz${@digits}")', "fine"],
  ["base64gunzip(base64gzip(@word))", " Straße a,b "],
  ['textdecodebase64(textencodebase64(@word, "UTF-16LE"), "UTF-16LE")', " Straße a,b "],
  ["[range(@one, 3), length(range(@zero, 2000))]", [[1, 2], 2000]],
  ['[format("%${@digits}d", 7), format("%[2]s%[1]s", @digits, "a")]', ["7", "a1"]],
  ['formatlist("%.1f", @sizes)', ["10.0", "2.0", "0.2"]],
  ['format("%s%s%s", @names...)', "bab"],
  ["coalesce(@absent, @names...)", "b"],
  ["toset([{ a = 2 }, { a = @one }, { a = 1 }])", [{ a: 1 }, { a: 2 }]],
  ["setsubtract([[@one], [2]], [[1]])", [[2]]],
  ["setunion([for name in @names : [name]]...)", ["a", "b"]],
  ["chunklist([for name in @names : { n = name }], 2)[1]", [{ n: "b" }]],
  ["tomap({ n = @one, s = @digits })", { n: "1", s: "1" }],
  ['tolist(jsondecode(@json)["a"])', [1, 0.5]],
];

const values = Object.entries(VALUES);
const encoded = values.map(([name, [, value]]) => `${name} = jsonencode(${value})`).join(", ");
const inputs = (extra: string): string =>
  values.map(([name, [type, value]]) => `input "${name}" { type = ${type}; default = ${value}${extra} }`).join("\n");

const MODES = [
  { mode: "Resolved values", declarations: inputs(""), reference: "input.$1" },
  { mode: "secrets", declarations: inputs("; sensitive = true"), reference: "input.$1" },
  {
    mode: "values of no known type that are unknown until apply",
    declarations: `unit "random_pet" "gate" {}
      unit "random_pet" "store" { keepers = ~unit.random_pet.gate.id == "" ? {} : { ${encoded} } }`,
    reference: 'jsondecode(~unit.random_pet.store.keepers["$1"])',
  },
];

describe.each(MODES)("with $mode", ({ declarations, reference }) => {
  let outputs: Record<string, unknown>;
  beforeAll(async () => {
    const blocks = CASES.map(([text], at) => `output "o${at}" { value = ${text.replace(/@(\w+)/g, reference)} }`);
    const stack = await onOpenTofu({ "main.iac": [declarations, ...blocks].join("\n") });
    await stack.succeed(["apply", "--yes"]);
    outputs = await outputsOf(stack);
  }, SETUP_TIMEOUT);

  test.each(CASES.map(([text, expected], at) => ({ text, expected, at })))("$text", ({ expected, at }) => {
    expect(outputs[`o${at}`]).toEqual(expected);
  });
});

test("a Pending argument is converted and validated as it enters a component", async () => {
  const stack = await onOpenTofu({
    "main.iac": `
      input "limit" { default = 9 }
      unit "random_integer" "n" { min = 5; max = 5 }
      component "c" {
        source = "./c"
        limit  = input.limit
        sizes  = [10, ~unit.random_integer.n.result, 2, 5]
        server = { port = ~unit.random_integer.n.result > 5 ? 1 : null }
      }
      output "seen" { value = ~component.c.seen }`,
    "c/main.iac": `
      input "limit" { type = number }
      input "sizes" {
        type = set(number)
        validation { condition = input.sizes[1] < input.limit; error_message = "too large" }
      }
      input "server" { type = object({ port = optional(number, 443) }) }
      unit "random_pet" "inner" {}
      output "seen" { value = [input.sizes, input.server.port] }`,
  });
  expect(await stack.fail(["apply", "--yes", "--input", "limit=3"])).toMatch(
    /component\.c: .*"sizes" is invalid: too large/,
  );
  expect((await stack.succeed(["state", "list"])).stdout).not.toContain("inner");
  await stack.succeed(["apply", "--yes"]);
  expect(await outputsOf(stack)).toEqual({ seen: [[2, 5, 10], 443] });
});

test("an expression that fails during apply names its block, in ubx's words", async () => {
  const stack = await onOpenTofu({
    "main.iac": `
      unit "random_integer" "zero" { min = 0; max = 0 }
      unit "random_pet" "a" { length = 4 / ~unit.random_integer.zero.result }`,
  });
  expect(await stack.fail(["apply", "--yes"])).toContain("unit.random_random_pet.a: division by zero");
});

test("a function that fails does not quote what was computed from a secret", async () => {
  const stack = await onOpenTofu({
    "main.iac": `
      output "host" { value = cidrhost(upper(secret("env", "RANGE")), 1) }`,
  });
  const said = await stack.fail(["plan"], { env: { RANGE: "marker" } });
  expect(said).toContain('output.host: Error in function call: Call to function "cidrhost" failed');
  expect(said).not.toMatch(/marker/i);
});
