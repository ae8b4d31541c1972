import { describe, expect, test } from "@jest/globals";
import { parse, SourceFile } from "../src/index.ts";
import { showBody } from "./support/show.ts";

/** A later block with a mistake of its own, which no earlier one may hide. */
const LATER = '\nlocal "later" {\n  value = *\n}\n';

function expectOneMistake(text: string, line: number, words: string): void {
  for (const saved of [text + LATER, `\uFEFF${(text + LATER).replaceAll("\n", "\r\n")}`]) {
    const { file, diagnostics } = parse(saved);
    const source = new SourceFile("", saved);
    expect(diagnostics.map(({ span }) => source.position(span?.start ?? 0).line)).toEqual([
      line,
      text.split("\n").length + 2,
    ]);
    expect(`${diagnostics[0]?.message} ${diagnostics[0]?.help}`).toContain(words);
    expect(file.blocks.at(-1)).toMatchObject({ kind: "LocalBlock", name: { value: "later" } });
  }
}

describe("one mistake in an attribute gives one diagnostic, and the next attribute is read", () => {
  test.each([
    ["x = [1, 2", "`[` is never closed"],
    ["x = {\n    a = 1", "`{` is never closed"],
    ["x = f({\n    a = 1\n  }", "`(` is never closed"],
    ["x = [1, 2)", "expected `]`, but found `)`"],
    ["x = 1 }", "closes nothing"],
    ["x =\n    a = 1\n  }", "`{` is missing"],
    ['x = { a = "b }', "string is never closed"],
    ['x = "one\n  two"', "heredoc"],
    ['x = "a ${b"', "`${` is never closed"],
    ['x = "a ${b', "`${` is never closed"],
    ['x = "${f(a}"', "`(` is never closed"],
    ['x = "%{ if a }b"', "endif"],
    ['x = "%{ for a in b }%{ endif }"', "expected `%{ endfor }`"],
    ['x = "C:\\dir\\x"', "for a backslash"],
    ["x = 'a'", "single quotes"],
    ["x = “a”", "smart"],
    ['x = "a”', "smart"],
    ["x\u00a0=\u00a01", "non-breaking space"],
    ['x = "caf\uFFFD"\n  y\uFFFD = 1', "UTF-8"],
    ["x = 10.0.0.0/16", "double quotes"],
    ["x = ${a}", "inside a string"],
    ["x = ~unit.aws_vpc.", "expected a name"],
    ["x =", "expected a value"],
    ["x = a ?", "expected a value"],
    ["x = a +\n    b", "parentheses"],
    ["x = 1,", "no comma"],
    ["x = a and b", "`&&`"],
    ["x = [1 2]", "expected `,` or `]`"],
    ["x = f(a..., b)", "last argument"],
    ["x = {for a in b : a}", "expected `=>`"],
  ])("%j", (attribute, words) => {
    const text = `unit "t" "a" {\n  ${attribute}\n  z = 1\n}`;
    expectOneMistake(text, 2, words);
    expect(parse(text).file.blocks.map(({ body }) => showBody(body))).toEqual([
      expect.stringMatching(/^x = .*; z = 1$/),
    ]);
  });
});

describe("one mistake in a block's frame gives one diagnostic", () => {
  test.each([
    ['unit "t" "a" {\n  x = 1', 1, "never closed"],
    ['unit "t" "a" {\n  b {\n    x = 1\n}', 2, "never closed"],
    ['unit "t" "a" {\n  x = 1\n}\n}', 4, "closes nothing"],
    ['unit "t" "a" {\n  x = 1\n}\n  y = 2\n}', 3, "closes nothing"],
    ['unit "t" "a"\n  x = 1\n}', 1, "`{` is missing"],
    ['unit "t" "a"\n{\n  x = 1\n}', 1, "same line"],
    ['unit "t "a" {\n  x = 1\n}', 1, "never closed"],
    ['unit "t" "a" {\n  x = <<EOT\n  {\n}', 2, "heredoc is never closed"],
    ['unit "t" "a" {\n  x = <<EOT\n  ${HOME\n  EOT\n}', 3, "$${"],
    ['unit "t" "a" {\n  x = """\n  a\n}', 2, '"""'],
  ])("%j", (text, line, words) => expectOneMistake(text, line, words));
});

test("a missing brace and a later spare one do not cancel out", () => {
  const { file, diagnostics } = parse('local "a" {\n  value = 1\nlocal "b" {\n  value = 2\n}\n}');
  expect(file.blocks).toHaveLength(2);
  expect(diagnostics).toHaveLength(2);
});

test("mistakes on neighbouring lines are each reported", () => {
  expect(parse('local "a" {\n  a: 1\n  b: 2\n  c = {\n    d = *\n    e = *\n  }\n}').diagnostics).toHaveLength(4);
});

test("what could not be read marks its body or its file as incomplete", () => {
  expect(parse('local "a" { value }').file).toMatchObject({
    incomplete: false,
    blocks: [{ body: { incomplete: true } }],
  });
  expect(parse('local "a" { value = }').file.blocks).toMatchObject([{ body: { incomplete: false } }]);
  expect(parse('local "a" {\n/* value = 1\n}')).toMatchObject({ file: { incomplete: true }, diagnostics: [{}] });
});

test.each([
  ["UTF-16", Buffer.from('\uFEFFlocal "a" {}\n', "utf16le").toString("utf8"), "UTF-16"],
  ["one lone CR", 'local "a" {}\n# b\rlocal "b" {}\n', "lone CR"],
  ["lone CRs", '# a\rlocal "a" {}\r', "lone CR"],
])("a file saved with %s gets one diagnostic that names the cause", (_, text, words) => {
  expect(parse(text).diagnostics).toMatchObject([{ message: expect.stringContaining(words) }]);
});
