import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { regexall } from "../src/index.ts";
import { calls, fails } from "./table.ts";

calls("the leftmost match wins, then the one that the pattern prefers", [
  ["regex", ["a|ab", "ab"], "a"],
  ["regex", ["<.+?>", "<a><b>"], "<a>"],
  ["regex", ["(?U)a+?b+", "aabb"], "aab"],
  ["regex", ["(|a)*", "aa"], [""]],
  ["regex", ["(?:(a)|b)+", "ab"], ["a"]],
  ["regex", ["(?<zone>[a-z])(?P<n>\\d{2,})?", "b1"], { zone: "b", n: null }],
  ["regexall", ["x*", "xx🙂x"], ["xx", "x"]],
  ["regexall", ["", "🙂"], ["", ""]],
]);

calls("flags, classes and escapes are RE2's", [
  ["regexall", ["(?m)^\\w$", "a\nb\r\nc"], ["a", "c"]],
  ["regexall", ["a$|\\Ab|c\\z", "ba\n"], ["b"]],
  ["regexall", ["(?s:.).", "\n\r"], ["\n\r"]],
  ["regexall", ["(?i:k)(?i)[^k]", "\u212aK\u212a!"], ["\u212a!"]],
  ["regexall", ["\\bé|\\Bb", "ab é"], ["b"]],
  ["regexall", ["[[:upper:][:^ascii:]]+", "aBλc"], ["Bλ"]],
  ["regexall", ["\\p{Greek}\\PL\\p{^Lu}", "λ1aλ1A"], ["λ1a"]],
  ["regexall", ["[]a-]+", "b]-a"], ["]-a"]],
  ["regexall", ["\\s", "\v\u00a0\f"], ["\f"]],
  ["regexall", ["\\Q(a.\\E+\\x{1F642}\\101", "(a..🙂A"], ["(a..🙂A"]],
  ["regexall", ["a{,2}", "aa{,2}"], ["a{,2}"]],
]);

calls("what RE2 lacks is refused by name", [
  ["regex", ["a(?!b)", ""], fails("lookahead and lookbehind are not supported")],
  ["regex", ["(?<=a)b", ""], fails("lookahead and lookbehind are not supported")],
  ["regex", ["(a)\\1", ""], fails("backreferences are not supported")],
  ["regex", ["a++", ""], fails("a repeat follows a repeat")],
  ["regex", ["*", ""], fails("nothing before it")],
  ["regex", ["a{1001}", ""], fails("more than 1000")],
  ["regex", ["(a{40}){40}", ""], fails("multiply")],
  ["regex", ["[z-a]", ""], fails("backward")],
  ["regex", ["[a", ""], fails("never closed")],
  ["regex", ["\\p{Elvish}", ""], fails("no Unicode class")],
  ["regex", ["(".repeat(5000), ""], fails("nested")],
]);

calls("replace expands groups only for a pattern between slashes", [
  ["replace", ["a/b", "/", "$0"], "a$0b"],
  ["replace", ["ab", "/(a)(x)?/", "${1}y $1y $2 $9 $$1 ${"], "ay    $1 ${b"],
  ["replace", ["ab", "/(?P<n>a)|(?P<n>b)/", "<$n>"], "<a><b>"],
  ["replace", ["ab", "//", "."], ".a.b."],
]);

test("patterns that make other engines crawl take linear time", () => {
  const text = "a".repeat(30_000);
  const before = process.cpuUsage();
  expect(regexall("(a+)+b", text)).toHaveLength(0);
  expect(regexall("a*b|a", text)).toHaveLength(text.length);
  expect(process.cpuUsage(before).user).toBeLessThan(5_000_000);
});

test("matches agree with JavaScript's where the two mean the same", () => {
  // The engines differ on a repeated part that can be empty or that captures, so neither is generated.
  const { solid } = fc.letrec<{ solid: string }>((tie) => ({
    solid: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("a", "b", ".", "[^a]", "\\w", "🙂"),
      fc.tuple(tie("solid"), tie("solid")).map(([a, b]) => `(?:${a}|${b})`),
      fc
        .tuple(tie("solid"), fc.constantFrom("", "*", "+", "?", "*?", "+?", "??", "{2}", "{0,2}?"), tie("solid"))
        .map(([a, repeat, b]) => `(?:${a})${repeat}${b}`),
    ),
  }));
  const anchor = fc.constantFrom("", "", "^", "$", "\\b");
  const pattern = fc.tuple(solid, anchor, solid).map(([a, edge, b]) => `(${a})${edge}|${edge}(${b})`);
  const text = fc.string({ unit: fc.constantFrom("a", "a", "b", " ", "\n", "🙂"), maxLength: 16 });
  const property = fc.property(pattern, text, (source, input) => {
    const expected = [...input.matchAll(new RegExp(source, "gu"))].map(([, a, b]) => [a ?? null, b ?? null]);
    expect(regexall(source, input)).toEqual(expected);
  });
  fc.assert(property, { seed: 11, numRuns: 600 });
});
