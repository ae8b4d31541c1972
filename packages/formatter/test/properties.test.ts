import { expect, test } from "@jest/globals";
import { childNodes, parse, parseBody, parseExpression, parseTemplate, type Node } from "@ubx/parser";
import fc from "fast-check";
import { format } from "../src/index.ts";

const settings = { seed: Number(process.env.UBX_FUZZ_SEED ?? 1), numRuns: Number(process.env.UBX_FUZZ_RUNS ?? 200) };

const pick = (...choices: string[]) => fc.constantFrom(...choices);
const joined = (...parts: (string | fc.Arbitrary<string>)[]) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((texts) => texts.join(""));
const some = (item: fc.Arbitrary<string>) => fc.array(item, { maxLength: 3 }).map((items) => items.join(""));

const gap = pick("", " ", "  \t", " /* c */ ");
const lineEnd = pick("\n", " \n\n\n\t", " # c \n", "\n  // c\n", "\n/* c\n d */\n");
const anyGap = fc.oneof(gap, lineEnd);
const name = pick("a", "long_name", "é", "in", "if", "x-y");

const { body } = fc.letrec<{ value: string; body: string }>((tie) => {
  const value = tie("value");
  const atom = pick(
    "1",
    "2.5",
    "null",
    '"a  b"',
    '"${ a /* c */ }"',
    "~unit.t.a[*].id",
    "a.0",
    "a.*.b",
    '"""\n  a \n\n\n """',
  );
  return {
    value: fc.oneof(
      { maxDepth: 4, depthSize: "small" },
      fc.oneof(atom, name),
      joined(pick("!", "-"), gap, value),
      joined(value, pick(" - ", " *", " ==", "\n&&", " ??\n"), gap, value),
      joined(value, pick("?", "\n?"), " ", value, pick(" :", "\n:"), " ", value),
      joined(pick("f(", "in ("), some(joined(anyGap, value, anyGap, ",")), anyGap, ")", gap, pick("", ".a", "[0]")),
      joined("[", some(joined(anyGap, value, ",")), anyGap, "]"),
      joined("{", some(joined(anyGap, name, gap, pick("=", ": "), gap, value, fc.oneof(pick(","), lineEnd))), "}"),
      joined("[", anyGap, "for k in ", value, " :", anyGap, " ", value, pick("", " if -a", "\nif(a)"), "]"),
      joined("{for k,v in ", value, " : k=>", anyGap, value, pick("", "..."), anyGap, "}"),
      joined("(<<-E\n   a=1 \n\n\n    ${~ b}\n E\n", anyGap, ")"),
    ),
    body: some(
      fc.oneof(
        { maxDepth: 2 },
        joined(anyGap, name, gap, "=", gap, value, fc.oneof(pick(";"), lineEnd)),
        joined(anyGap, name, gap, "{", tie("body"), anyGap, "}", lineEnd),
      ),
    ),
  };
});

const program = fc
  .tuple(some(joined(anyGap, 'unit "t"', gap, '"a"', gap, "{", body, "}", lineEnd)), fc.boolean())
  .map(([text, windows]) => (windows ? `\uFEFF${text.replaceAll("\n", "\r\n")}` : text));

const fragment = fc.oneof(
  pick(
    ..."{}[]()\"\n\r\\~@?:=,;.#'“\u00a0",
    "${",
    "%{",
    "~}",
    "/*",
    '"""',
    "<<E\n",
    "\nE\n",
    "for ",
    "...",
    "\nmoved {\n",
    "\n  ",
  ),
  fc.string({ unit: "binary", maxLength: 2 }),
);

const mutated = fc
  .tuple(program, fc.array(fc.tuple(fc.nat(), fc.nat(4), fragment), { minLength: 1, maxLength: 5 }))
  .map(([text, edits]) =>
    edits.reduce((edited, [place, cut, inserted]) => {
      const at = place % (edited.length + 1);
      return edited.slice(0, at) + inserted + edited.slice(at + cut);
    }, text),
  );

const meaning = (text: string) =>
  JSON.stringify(parse(text).file, (key, value) => (key === "span" || key === "header" ? undefined : value));

function expectSafeFormatting(text: string): void {
  const formatted = format(text).text;
  expect(meaning(formatted)).toBe(meaning(text));
  expect(format(formatted).text).toBe(formatted);
}

function descendants(node: Node): Node[] {
  return [node, ...childNodes(node).flatMap(descendants)];
}

test("formatting is stable, and changes neither the tree nor the comments", () => {
  fc.assert(
    fc.property(program, (text) => {
      expect(parse(text).diagnostics).toEqual([]);
      expectSafeFormatting(text);
    }),
    settings,
  );
});

test("damaged text never throws, keeps its spans in range, and is never unread in silence", () => {
  fc.assert(
    fc.property(
      fc.oneof(
        mutated,
        fc.array(fragment, { maxLength: 20 }).map((parts) => parts.join("")),
      ),
      (text) => {
        for (const result of [
          parse(text),
          parseBody(text),
          parseExpression(text, { singleQuotes: true }),
          parseTemplate(text),
        ]) {
          const nodes = descendants(
            "file" in result ? result.file : "body" in result ? result.body : result.expression,
          );
          const isOutside = ({ span }: { span?: Node["span"] }) =>
            !span || span.start < 0 || span.start > span.end || span.end > text.length;
          expect([...nodes, ...result.diagnostics].filter(isOutside)).toEqual([]);
          const hasGap = nodes.some((node) => node.kind === "InvalidExpr" || ("incomplete" in node && node.incomplete));
          expect(hasGap && result.diagnostics.length === 0).toBe(false);
        }
        expectSafeFormatting(text);
      },
    ),
    settings,
  );
});
