import { expect, test } from "@jest/globals";
import { format } from "../src/index.ts";

const inBlock = (body: string) => `local "a" {\n${body}\n}\n`;

test.each([
  ["a?b:-c- 1", "a ? b : -c - 1"],
  ["! f ( a ,b ... ) [ * ] . c*2", "!f(a, b...)[*].c * 2"],
  ["~ @ net . * . id", "~@net.*.id"],
  ["{a=1,b:{ },c=[ ]}", "{ a = 1, b : {}, c = [] }"],
  ["[for i,v in[1]:-v if(a.in[0])]", "[for i, v in [1] : -v if (a.in[0])]"],
  ["{for k in m:k=>a?b:c...if!k}", "{ for k in m : k => a ? b : c... if !k }"],
  ['"a  ${ b+c }"', '"a  ${ b+c }"'],
  ["1 .0", "1 .0"],
])("%s is spaced as %s", (written, expected) => {
  expect(format(inBlock(`x=${written}`)).text).toBe(inBlock(`  x = ${expected}`));
});

const tidy = `# About a
unit "t" "a" {
  name       = "a" # first
  größe_lang = 10  # second
  tags = merge(local.tags, {
    a    = 1
    "bb" = 2
    # last
  })

  size = input.big
    ? 2
    : 1
  rules = [{
    a = 1
  }, {
    a = 2
  }]
  lifecycle { a = 1; b = 2 }
}

/* About b */
local "b" { value = 1 }
`;

test("lines are indented, and neighbours' = and comments aligned", () => {
  expect(format(tidy.replace(/^ +/gm, "\t\t\t").replace(/ +(=|# [fs])/g, "$1")).text).toBe(tidy);
});

test("one blank line parts blocks, and none is left at the edges", () => {
  expect(format("\n\nmoved {\n\n  a = 1\n\n\n  b = 2\n\n}\n# c\nmoved {}\n\n\n").text).toBe(
    "moved {\n  a = 1\n\n  b = 2\n}\n\n# c\nmoved {}\n",
  );
});

test("a BOM and CRLF are kept", () => {
  const saved = `\uFEFF${tidy.replaceAll("\n", "\r\n")}`;
  expect(format(saved).text).toBe(saved);
});

test("the inside of a multi-line string is never touched", () => {
  const strings = '<<-EOT\n\ta=1  \n\n\n      ${ b }\n EOT\n  y = """\n c  \n\n\n """';
  expect(format(inBlock(`x=${strings}`)).text).toBe(inBlock(`  x = ${strings}`));
});

test("a file with a syntax error is left as it is, and one with any other mistake is formatted", () => {
  expect(format("moved {a=}", "a.iac")).toMatchObject({
    text: "moved {a=}",
    diagnostics: [{ span: { file: "a.iac" } }],
  });
  expect(format("resource {a=1}")).toEqual({ text: "resource { a = 1 }\n", diagnostics: [] });
});

test("an empty file stays empty", () => {
  expect(format(" \n").text).toBe("");
});
