import { expect, test } from "@jest/globals";
import { parse, parseBody } from "../src/index.ts";
import { showBody } from "./support/show.ts";

test("each keyword makes its own node", () => {
  const { file, diagnostics } = parse(`
    unit "t" "a" {}; data t a {}; deploy "helm" "a" {}; sync "flux" "a" {}; import "t" "a" {}
    input "a" {}; local "a" {}; output "a" {}; provider "a" {}; component "a" {}; policy "a" {}
    test "any text" {}; workspace "a" {}; remote "a" {}; interface "a" {}; moved {}; removed {}
    extend "provider" "aws" {}`);
  expect(diagnostics).toEqual([]);
  expect(file.blocks.map(({ kind }) => kind.replace("Block", "")).join(" ")).toBe(
    "Unit Data Deploy Sync Import Input Local Output Provider Component Policy Test Workspace Remote Interface Moved Removed Extend",
  );
});

test.each([
  ['resource "t" "a" {}', "`unit`"],
  ['varaible "a" {}', "`input`"],
  ["locals { a = 1 }", 'local "NAME"'],
  ["terraform {}", "ubx.yaml"],
  ['ouptut "a" {}', "`output`"],
  ['unit "a" {}', 'unit "TYPE" "NAME"'],
  ['moved "a" {}', "moved {"],
  ['input "a.b" {}', "letters"],
  ['deploy "hlem" "a" {}', '"helm"'],
  ['extend "module" "a" {}', 'extend "component"'],
  ['extend "unit" "a" {}', 'extend "unit" "TYPE" "NAME"'],
  ['extend "sync" "other" "a" {}', '"argocd" or "flux"'],
])("%s is an invalid block, with help", (text, help) => {
  const { file, diagnostics } = parse(text);
  expect(file.blocks.map(({ kind }) => kind)).toEqual(["InvalidBlock"]);
  expect(diagnostics).toMatchObject([{ code: "invalid-block", help: expect.stringContaining(help) }]);
});

test("attributes outside any block are one mistake", () => {
  expect(parse("a = 1\nb = 2").diagnostics).toMatchObject([{ code: "invalid-block" }]);
});

test("keywords are not reserved, and nested blocks need no indent", () => {
  const { file, diagnostics } = parse('interface "i" {\noutput "o" {\ndata = for; if = 1\n}\n}');
  expect(diagnostics).toEqual([]);
  expect(file.blocks.map(({ body }) => showBody(body))).toEqual(["output o {data = for; if = 1}"]);
});

test("a test's source is raw, in before too, and nothing else is", () => {
  const { file, diagnostics } = parse(`test "t" {
    source = <<-E
      a \${ $\${ \\n
    E
    before { source = "\\"\${\\n" }
    inputs = { source = "\${a}" }
  }
  component "c" { source = "\${a}" }`);
  expect(diagnostics).toEqual([]);
  expect(file.blocks.map(({ body }) => showBody(body))).toEqual([
    'source = "a ${ $${ \\\\n\\n"; before {source = "\\"${\\n"}; inputs = {source = text(a)}',
    "source = text(a)",
  ]);
});

test.each(["", "\uFEFF", "\r\n\r\n", "# only a comment"])("%j is an empty file", (text) => {
  expect(parse(text)).toMatchObject({ file: { blocks: [], incomplete: false }, diagnostics: [] });
});

test("parseBody has no rules for keywords", () => {
  const { body, comments, diagnostics } = parseBody('a = 1 # one\ncheck c {\ndata "t" "d" {}\n}');
  expect(diagnostics).toEqual([]);
  expect(showBody(body)).toBe("a = 1; check c {data t d {}}");
  expect(comments.map(({ text }) => text)).toEqual(["# one"]);
});
