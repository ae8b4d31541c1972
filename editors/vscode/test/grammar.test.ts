// The grammar, run by the tokenizer and the regular expressions that VS Code uses.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
import { blockKeywords, isName, Kind, tokenize } from "@ubx/lexer";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")));
const written = readFileSync(new URL("../ubx.tmLanguage.json", import.meta.url), "utf8");
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(written, "ubx.json"),
}).loadGrammar("source.ubx");

/** The innermost scope of each character, and how many rules are still open at the end. */
function highlight(text: string): { scopes: string[]; open: number } {
  if (!grammar) throw new Error("the grammar did not load");
  const scopes: string[] = [];
  let stack = textmate.INITIAL;
  for (const line of text.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
    for (let column = 0; column <= line.length; column++)
      scopes.push(tokens.findLast(({ startIndex }) => startIndex <= column)?.scopes.at(-1) ?? "");
    stack = ruleStack;
  }
  return { scopes, open: stack.depth - 1 };
}

test.each([
  ...blockKeywords.map((keyword) => [`«${keyword}» "a" {}`, "storage.type"]),
  ['\uFEFF«unit» "a" "b" {}', "storage.type"],
  ['unit «"aws_vpc"» "é" {}', "entity.name.type"],
  ['unit "a" "b" { x = 1; «data» { y = 2 } }', "entity.name.tag"],
  ['unit "a" "b" {\n  «output» = 1\n}', "variable.other.property"],
  ["«größe-2» = 1", "variable.other.property"],
  ["a = «b» == 1", "variable.other.readwrite"],
  ["a = «~»unit.t.n.id", "storage.modifier.pending"],
  ["a = ~«unit».t.n.id", "variable.language"],
  ["a = ~«@net».id", "entity.name.namespace"],
  ["a = local.«true»", "variable.other.member"],
  ["a = «null-able»", "variable.other.readwrite"],
  ["a = «null»", "constant.language"],
  ["a = [«1.5e3», x2]", "constant.numeric"],
  ["a = «cidrsubnet»(b)", "support.function"],
  ["type = «list»(string)", "support.type"],
  ["a = [\n  «for» k in {}\n]", "keyword.control"],
  ["a = b «??» c", "keyword.operator"],
  ['a = "«# no // comment»"', "string.quoted.double"],
  ['a = 1 «// "b»', "comment.line.double-slash"],
  ['/* a\n«"b"» */', "comment.block"],
  ['a = "«\\u00e9$${»b}"', "constant.character.escape"],
  ['a = "«\\d»"', "invalid.illegal.escape"],
  ['a = "${«~»unit.t.n.id}"', "storage.modifier.pending"],
  ['a = "«${~» b ~}"', "punctuation.definition.template-expression.begin"],
  ['a = "${{ b = "}" }.b}« c»"', "string.quoted.double"],
  ['a = "%{ if b }c%{ «endif» }"', "keyword.control"],
  ['a = <<-É\n  «"b" \\d É»\n  É', "string.unquoted.heredoc"],
  ["a = <<EOT\n${«input».b}\nEOT", "variable.language"],
  ["a = <<EOT\nb\n  EOT\n«c» = 1", "variable.other.property"],
  ['a = """\n«"b" # c"»"""', "string.quoted.triple"],
  ['a = "half typed\n«b» = 1', "variable.other.property"],
])("%j marks %s", (marked, scope) => {
  const { scopes, open } = highlight(marked.replace(/[«»]/g, ""));
  expect(new Set(scopes.slice(marked.indexOf("«"), marked.indexOf("»") - 1))).toEqual(new Set([`${scope}.ubx`]));
  expect(open).toBe(0);
});

test("in every example, the grammar and the lexer agree on what is text, comment, number and name", () => {
  const filesIn = (folder: string): string[] =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory() && !/^(\.|node_modules)/.test(entry.name)) return filesIn(`${folder}/${entry.name}`);
      return /\.(iac|xcl)$/.test(entry.name) ? [`${folder}/${entry.name}`] : [];
    });
  const files = filesIn(fileURLToPath(new URL("../../../examples", import.meta.url)));
  expect(files.length).toBeGreaterThan(10);
  for (const file of files) {
    const text = readFileSync(file, "utf8");
    const { scopes, open } = highlight(text);
    const { kinds, starts, comments } = tokenize(text);
    const expected = [...kinds].flatMap((kind, token): [number, RegExp][] => {
      const start = starts[token] ?? 0;
      if (kind === Kind.string) return [[start, /^(punctuation.definition.string.begin|entity.name.type)/]];
      if (kind === Kind.text && text[start] !== "\n") return [[start, /^(string|constant.character)/]];
      if (kind === Kind.number) return [[start, /^constant.numeric/]];
      return isName(kind) ? [[start, /^(variable|storage.type|entity|support|keyword.control|constant.language)/]] : [];
    });
    const all = [...expected, ...comments.map(({ start }): [number, RegExp] => [start, /^comment/])];
    const wrong = all.filter(([start, scope]) => !scope.test(scopes[start] ?? ""));
    expect({ file, open, wrong: wrong.map(([start]) => text.slice(start, start + 20)) }).toEqual({
      file,
      open: 0,
      wrong: [],
    });
  }
});
