import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { compile } from "../src/index.ts";
import { codes, compileFiles, folder, outputsOf, places, said } from "./scratch.ts";

const program = (type: string, more = ""): { "main.iac": string } => ({
  "main.iac": `input "x" { type = ${type}${more} }\noutput "x" { value = input.x }`,
});
const fromFlag = (type: string, text: string, more?: string) =>
  compileFiles(program(type, more), { inputs: [{ name: "x", text }] });
const fromFile = (type: string, text: string, more?: string) =>
  compileFiles({ ...program(type, more), "inputs.yaml": text });

test("each way of giving a value wins over those after it", () => {
  const names = ["flag", "later", "earlier", "variable", "workspace", "environment", "file", "fallback"];
  const upTo = (count: number) => Object.fromEntries(names.slice(0, count).map((name) => [name, names[count - 1]]));
  const root = folder({
    "workspace.xcl": `workspace "w" { stack "s" { path = "s"; inputs = ${JSON.stringify(upTo(5))} } }`,
    "later.json": JSON.stringify(upTo(2)),
    "earlier.json": JSON.stringify(upTo(3)),
    "s/envs/dev/inputs.yaml": JSON.stringify(upTo(6)),
    "s/inputs.yaml": JSON.stringify(upTo(7)),
    "s/main.iac": names
      .map((name) => `input "${name}" { default = "fallback" }\noutput "${name}" { value = input.${name} }`)
      .join("\n"),
  });
  const result = compile({
    directory: path.join(root, "s"),
    inputs: [
      { name: "flag", text: "overridden" },
      { name: "flag", text: "flag" },
    ],
    inputFiles: [path.join(root, "earlier.json"), path.join(root, "later.json")],
    variables: Object.fromEntries(Object.entries(upTo(4)).map(([name, value]) => [`UBX_INPUT_${name}`, value])),
  });
  expect(outputsOf(result)).toEqual(Object.fromEntries(names.map((name) => [name, name])));
});

describe("text on a flag", () => {
  test.each<[string, string, unknown]>([
    ["string", "007", "007"],
    ["string", ' "a=b" ', ' "a=b" '],
    ["string", "null", "null"],
    ["string", "", ""],
    ["number", "-1.5e3", -1500],
    ["bool", "false", false],
    ["list(string)", "[1.10, 123456789012345678901, true]", ["1.10", "123456789012345678901", "true"]],
    ["list(string)", '["${a}", "\\/"]', ["${a}", "/"]],
    ["map(string)", '{ a = 007, "b c": "d", e = -1.10 }', { a: "007", "b c": "d", e: "-1.10" }],
    [
      "object({ id = string, n = optional(int, 2) })",
      "{ id = 123456789012345678901 }",
      { id: "123456789012345678901", n: 2 },
    ],
    ["any", "007", "007"],
    ["any", "[7, true]", [7, true]],
  ])("for %s, %j is read as declared", (type, text, x) => {
    expect(outputsOf(fromFlag(type, text))).toEqual({ x });
  });

  test.each([
    ...["", " 1", "12abc", "0x10", "1,000", "1e999", "Infinity", "9007199254740993"].map((text) => ["number", text]),
    ...["yes", "1", ""].map((text) => ["bool", text]),
    ...["a,b", "[a]", '[upper("a")]', '["a"', '"a"'].map((text) => ["list(string)", text]),
    ["int", "1.5"],
    ["map(string)", '{"a": 1, "a": 2}'],
  ])("for %s, %j is refused", (type, text) => {
    expect(codes(fromFlag(type, text))).toEqual(["invalid-input"]);
  });

  test("any JSON of strings arrives unchanged", () => {
    const directory = folder(program("map(list(string))"));
    const text = fc.string({ unit: "binary", maxLength: 8 });
    const check = (x: Record<string, string[]>, indent: string): void => {
      const result = compile({ directory, inputs: [{ name: "x", text: JSON.stringify(x, null, indent) }] });
      expect(JSON.parse(JSON.stringify(outputsOf(result).x))).toEqual(JSON.parse(JSON.stringify(x)));
    };
    fc.assert(fc.property(fc.dictionary(text, fc.array(text)), fc.constantFrom("", "\t"), check), {
      seed: 7,
      numRuns: 60,
    });
  });
});

describe("a file of inputs", () => {
  test.each<[string, string, unknown]>([
    [
      "list(string)",
      "x: [007, 1.10, no, 0x1F, 1e3, 2024-01-01, 123456789012345678901]",
      ["007", "1.10", "no", "0x1F", "1e3", "2024-01-01", "123456789012345678901"],
    ],
    ["map(object({ v = string, n = number }))", "x:\n  010: { v: 1.10, n: 1.10 }", { "010": { v: "1.10", n: 1.1 } }],
    ["map(string)", '\uFEFF{\r\n\t"x": {\r\n\t\t"a": 1.10\r\n\t}\r\n}', { a: "1.10" }],
    [
      "map(map(int))",
      "x:\n  a: &base { p: 1, q: 2 }\n  b: { <<: *base, q: 3 }",
      { a: { p: 1, q: 2 }, b: { p: 1, q: 3 } },
    ],
    ["string", "---\r\nx: |\r\n  a\r\n  b\r\n", "a\nb\n"],
    ["any", 'x: [1, "1", true, no, ~, !!str 2]', [1, "1", true, "no", null, "2"]],
  ])("for %s, %j is read as declared", (type, text, x) => {
    expect(outputsOf(fromFile(type, text))).toEqual({ x });
  });

  test("may be empty", () => {
    expect(outputsOf(fromFile("int", "# nothing yet\n", "; default = 3"))).toEqual({ x: 3 });
  });

  test("shows where an undeclared name stands, whereas a variable may be another stack's", () => {
    const result = compileFiles(
      { ...program("int"), "inputs.yaml": "x: 1\ny: 2" },
      { variables: { UBX_INPUT_z: "3" } },
    );
    expect(places(result)).toEqual(["inputs.yaml:2:1 unknown-input"]);
  });

  test.each([
    "x: !hunter2",
    "x: *hunter2",
    "x: &hunter2",
    'x: "hunter2\\q"',
    "x: |hunter2",
    "x: a: hunter2",
    "x: hunter2\nx: b",
  ])("refuses %j without repeating it", (text) => {
    const result = fromFile("string", text);
    expect(codes(result)).toEqual(["invalid-config"]);
    expect(said(result)).not.toContain("hunter2");
    expect(result.diagnostics.filter(({ span }) => !span || result.mayQuote(span))).toEqual([]);
  });

  test("refuses data that is too deep, or that aliases blow up", () => {
    const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(10)}]`);
    expect(said(fromFile("any", ["l0: &l0 a", ...levels].join("\n")))).toContain("1,000,000");
    expect(said(fromFile("any", `x: ${"[".repeat(20_000)}${"]".repeat(20_000)}`))).toContain("64 levels");
  });

  test("that is broken is the one mistake, though it leaves an input without a value", () => {
    expect(codes(compileFiles({ ...program("int"), "inputs.yaml": "x: [" }, { requireInputs: true }))).toEqual([
      "invalid-config",
    ]);
    expect(codes(compileFiles(program("int"), { requireInputs: true }))).toEqual(["missing-input"]);
  });
});

test("a secret that does not fit its type is not repeated, nor are its keys", () => {
  const results = [
    fromFlag("number", "hunter2", "; sensitive = true"),
    fromFlag("list(string)", "[hunter2", "; sensitive = true"),
    fromFile("map(bool)", "x: { hunter2: hunter2 }", "; sensitive = true"),
  ];
  expect(results.flatMap(codes)).toEqual(["invalid-input", "invalid-input", "invalid-input"]);
  expect(results.map(said).join()).not.toContain("hunter2");
});
