import { isDeepStrictEqual } from "node:util";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { stringify } from "yaml";
import { difference } from "../src/display/difference.ts";
import { paletteFor } from "../src/terminal/palette.ts";

const known = (value) => (value === undefined ? undefined : ({ kind: "known", value } as const));
const lines = (old, next) => difference({ path: "a", old: known(old), new: known(next) }, paletteFor(false));
const json = JSON.stringify;

test("JSON is compared by field, and its lists by element", () => {
  const statement = (Sid: string, Action = "s3:GetObject") => ({ Sid, Action });
  const old = { Statement: [statement("A"), statement("B"), statement("C")], "x-old": 1 };
  const next = { Statement: [{ Sid: "New" }, statement("A"), statement("B", "s3:*"), statement("C")] };
  expect(lines(json(old), json(next, null, "\t"))).toEqual([
    "(JSON, by field)",
    '  + Statement[0] = { Sid = "New" }',
    '  ~ Statement[2].Action = "s3:GetObject" -> "s3:*"',
    '  - ["x-old"] = 1',
  ]);
});

test("text within a document is compared as what it holds", () => {
  const config = (level: string, last: string) => stringify({ log: json({ level }), script: `one\n${last}\n` });
  expect(lines(config("info", "two"), config("debug", "three"))).toEqual([
    "(YAML, by field)",
    "  ~ log = (JSON, by field)",
    '      ~ level = "info" -> "debug"',
    '  ~ script = """',
    "        one",
    "      - two",
    "      + three",
    '    """',
  ]);
});

test.each([
  ["a long number", '{"a":1,"id":12345678901234567890}', '{"a":2,"id":12345678901234567891}', "12345678901234567891"],
  ["a repeated key", '{"a":1,"e":"Deny"}', '{"a":2,"e":"Allow","e":"Deny"}', "Allow"],
  ["a comment", "#cloud-config\na: 1\n", "#include\na: 2\n", "#include"],
  ["a tag", "a: 1\nb: !Ref x\n", "a: 2\nb: !Sub x\n", "!Sub"],
  ["quotes that matter", "a: 1\nb: yes\n", 'a: 2\nb: "yes"\n', 'yes -> "yes"'],
  ["a second document", "a: 1\n---\nb: 1\n", "a: 2\n---\nb: 3\n", "[1].b = 1 -> 3"],
  ["spacing in a script that is also YAML", "echo: a\nb:  c\n", "echo: a\nb: c\n", "- b:  c"],
  ["a section of an INI file", "[a]\n", "[ a ]\n", "[ a ]"],
])("a change of %s is not lost", (_, old, next, shown) => {
  expect(lines(old, next).join("\n")).toContain(shown);
});

test("a list is compared by element, and long JSON that is new is laid out", () => {
  expect(lines(["a", "b", "c"], ["a", "c", "d"])).toEqual(["(by element)", '  - [1] = "b"', '  + [2] = "d"']);
  const long = "x".repeat(50);
  expect(lines(undefined, json({ a: long, b: [long] }))).toEqual([
    "(JSON) {",
    `  a = "${long}"`,
    `  b = ["${long}"]`,
    "}",
  ]);
});

test("two JSON documents are called the same only if they are, and no line commands the terminal", () => {
  const key = fc.constantFrom("a", "<<", "__proto__", "\x1b[2J", "", "1");
  const { document } = fc.letrec((tie) => ({
    document: fc.oneof(fc.array(tie("value"), { maxLength: 3 }), fc.dictionary(key, tie("value"), { maxKeys: 3 })),
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(null, false, 0, "", "0", "null", "\u2028\x1b", "a\nb"),
      tie("document"),
    ),
  }));
  const property = fc.property(document, document, (old, next) => {
    const shown = lines(json(old), json(next, null, 1));
    expect(shown.join("")).not.toMatch(/[\p{Cc}\u2028]/u);
    expect(shown[0].startsWith("(the same JSON")).toBe(
      isDeepStrictEqual(JSON.parse(json(old)), JSON.parse(json(next))),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
