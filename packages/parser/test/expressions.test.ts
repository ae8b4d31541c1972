import { describe, expect, test } from "@jest/globals";
import { childNodes, parseExpression, parseTemplate, type Node } from "../src/index.ts";
import { show } from "./support/show.ts";

function read(text: string): string {
  const { expression, diagnostics } = parseExpression(text);
  expect(diagnostics).toEqual([]);
  return show(expression);
}

test.each([
  ["a ?? b || c && d == e < f + g * -h", "(a ?? (b || (c && (d == (e < (f + (g * (-h))))))))"],
  ["a * b + c < d == e && f || g ?? h", "(((((((a * b) + c) < d) == e) && f) || g) ?? h)"],
  ["a - b + c", "(a - b + c)"],
  ["a ? b : c ? d : e", "(a ? b : (c ? d : e))"],
  ["a ? b ? c : d : e", "(a ? (b ? c : d) : e)"],
  ["!-a.b[0]", "(!(-a.b[0]))"],
  ["~@net.ids[*].id", "~@net.ids[*].id"],
  ["f(a, b...)[0].c", "<f(a, b...)>[0].c"],
  ["a.0.b", "a[0].b"],
  ["a.*.b.0[1].c", "<a[*].b[0]>[1].c"],
  ["provider::aws::arn_parse(a,)", "provider::aws::arn_parse(a)"],
  ['{ a: 1, null = 2\n"c" = 3, (d) = 4, }', '{a = 1, null = 2, "c" = 3, paren(d) = 4}'],
  ["{ for = 1, if = in }", "{for = 1, if = in}"],
  ["[\nfor i, v in xs :\nv if i > 0\n]", "for(i, v in xs : v if (i > 0))"],
  ["{\nfor v in xs :\nv.k => v...\nif v.on\n}", "for(v in xs : v.k => v... if v.on)"],
  ["{ a = b\n? 1\n: 2\nc = d &&\ne }", "{a = (b ? 1 : 2), c = (d && e)}"],
])("%j is read as %s", (text, expected) => {
  expect(read(text)).toBe(expected);
});

test("a long chain is grouped just as a short one is", () => {
  const term = "-a.b * f(c) - x.*.y";
  const chain = Array.from({ length: 30 }, () => term).join(" && ");
  const shown = `(${Array.from({ length: 30 }, () => read(term)).join(" && ")})`;
  expect(read(`${chain} ? -1 + ${chain} : ${chain}`)).toBe(
    `(${shown} ? ${shown.replace("((((-a.b)", "(((-1) + ((-a.b)")} : ${shown})`,
  );
});

describe("numbers", () => {
  test.each(["9007199254740992", "9007199254740994", "1e308", "0.1", "0e5", "007"])("%s is accepted", (text) => {
    expect(read(text)).toBe(JSON.stringify(Number(text)));
  });

  test.each(["9007199254740993", "1e309", "1e-400"])("%s is out of range", (text) => {
    expect(parseExpression(text).diagnostics.map(({ code }) => code)).toEqual(["number-out-of-range"]);
  });
});

describe("strings", () => {
  test.each([
    [String.raw`"\n\r\t\"\\n\u00e9\U0001F600"`, JSON.stringify('\n\r\t"\\né😀')],
    ['"$${a} %%{b} $$ $ %"', '"${a} %{b} $$ $ %"'],
    [String.raw`"\u0024{a}"`, '"${a}"'],
    ['"${a}"', "text(a)"],
    ['"a ${b ? "}" : "${c}"} d"', 'text("a " (b ? "}" : text(c)) " d")'],
    ['"a \\n ${~ b ~} \\n c"', 'text("a" b "c")'],
    ['"a ${~unit.t.n.id} ${~~unit.t.n.id}"', 'text("a " ~unit.t.n.id ~unit.t.n.id)'],
    ['"%{ if a }b%{ else }%{ for c in d }${c}%{ endfor }%{ endif }"', 'text(if(a; "b"; for(c in d; c)))'],
  ])("%s is read as %s", (text, expected) => {
    expect(read(text)).toBe(expected);
  });

  // The heredocs' values are those that OpenTofu gives.
  test.each([
    ["a heredoc has no backslash escapes", "<<E\n  a\\n $${b}\n  E", JSON.stringify("  a\\n ${b}\n")],
    ["an empty heredoc is empty", "<<E\nE", '""'],
    ["only a line of its own ends a heredoc", "<<E\nEE\n${a}E\nE", 'text("EE\\n" a "E\\n")'],
    ["<<- leaves blank lines as they are", "<<-E\n    a\n\n  \n      b\n    E", '"a\\n\\n  \\n  b\\n"'],
    ["<<- counts a tab as one", "<<-E\n\ta\n\t  b\n  E", '"a\\n  b\\n"'],
    ["a line that starts with ${} has no indent", "<<-E\n    a\n${b}\n  E", 'text("    a\\n" b "\\n")'],
    ["~ strips no further than one line end", "<<E\na\n\n  ${~ b ~}  \n\n c\nE", 'text("a\\n\\n" b "\\n c\\n")'],
    [
      "a line that ~ joins keeps its indent",
      "<<-E\n  a\n  %{ if b ~}\n   c\n  %{ endif }\nE",
      'text("a\\n" if(b; "   c\\n"; ) "\\n")',
    ],
    [
      '""" drops the first line end and the indent',
      '"""\n    a\n\n      "b" \\n\n  """',
      JSON.stringify('a\n\n  "b" \\n\n'),
    ],
    ['""" drops the indent before ~ strips', '"""\n  %{ if a ~}\n  b\n  %{ endif ~}\n  """', 'text(if(a; "b\\n"; ))'],
    ['""" may stand on one line', '""" say "a""""', JSON.stringify(' say "a"')],
    ['""" keeps a space after a last ${}', '"""\n  ${a} """', 'text(a " ")'],
  ])("%s, with LF and with CRLF", (_, text, expected) => {
    expect(read(text)).toBe(expected);
    expect(read(text.replaceAll("\n", "\r\n"))).toBe(expected);
  });

  test("single quotes delimit text only where that is asked for", () => {
    const text = String.raw`a != 'it\'s "b"'`;
    expect(show(parseExpression(text, { singleQuotes: true }).expression)).toBe(`(a != ${JSON.stringify(`it's "b"`)})`);
    expect(parseExpression("a != 'b'").diagnostics).toHaveLength(1);
  });

  test("a template reads like a heredoc's content, whatever it starts with", () => {
    expect(show(parseTemplate('\uFEFF<<-"a\\n\r\n  ${b}').expression)).toBe(
      `text(${JSON.stringify('<<-"a\\n\n  ')} b)`,
    );
    expect(show(parseTemplate("").expression)).toBe('""');
  });
});

test("every node's span is its own text, moved by the offset", () => {
  const text = '-f(~a.b[0], { k = "x${y}" })';
  const walk = (node: Node): string[] => [
    text.slice(node.span.start - 10, node.span.end - 10),
    ...childNodes(node).flatMap(walk),
  ];
  expect(walk(parseExpression(text, { offset: 10 }).expression)).toEqual([
    ...[text, text.slice(1), "f", "~a.b[0]", "a", ".b", "b", "[0]", "0"],
    ...['{ k = "x${y}" }', 'k = "x${y}"', "k", '"x${y}"', "x", "${y}", "y", "y"],
  ]);
});

test("a diagnostic's span is moved by the offset too", () => {
  const spans = ["a + + b", 'a + "b'].map(
    (text) => parseExpression(text, { path: "p", offset: 10 }).diagnostics[0]?.span,
  );
  expect(spans).toEqual([
    { file: "p", start: 14, end: 15 },
    { file: "p", start: 14, end: 16 },
  ]);
});

test("no text at all is a mistake", () => {
  expect(parseExpression(" ").diagnostics[0]?.message).toBe("expected a value, but found the end of the text");
});
