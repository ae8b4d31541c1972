import { expect, test } from "@jest/globals";
import { isIdentifier, tokenize, type LexOptions } from "../src/index.ts";

function words(text: string, options?: LexOptions): string[] {
  const { kinds, starts, ends } = tokenize(text, options);
  return [...kinds].map((_, index) => text.slice(starts[index], ends[index]));
}

test("each token is one character, and a run of line ends is one token", () => {
  expect(tokenize('x = f(1, "a") ?? y\n\n\nz').kinds).toBe("i=i(n,s)Qi\ni");
});

test("a hyphen belongs to a name only between its other characters", () => {
  expect(words("a-1 a - 1 a- 1 -a")).toEqual(["a-1", "a", "-", "1", "a", "-", "1", "-", "a"]);
});

test("digits after a dot are an index, and never a fraction", () => {
  expect(words("a.0.1 + 0.1e-2")).toEqual(["a", ".", "0", ".", "1", "+", "0.1e-2"]);
});

test("comments are kept apart from tokens, without their line end", () => {
  const text = 'a # one\r\n/* two */ "#" // three';
  expect(tokenize(text).comments.map(({ start, end }) => text.slice(start, end))).toEqual([
    "# one",
    "/* two */",
    "// three",
  ]);
  expect(tokenize(text).kinds).toBe("i\ns");
});

test("a ~ right before a reference in ${} is its sigil, except in HCL", () => {
  expect(words('"${~a}"')).toEqual(['"', "${", "~", "a", "}", '"']);
  expect(words('"${~a}"', { dialect: "hcl" })).toEqual(['"', "${~", "a", "}", '"']);
  expect(words('"${~f()}"')[1]).toBe("${~");
});

test("every opener knows its closer, even one that the text lacks", () => {
  const { kinds, partners, diagnostics } = tokenize("f([1)");
  expect(kinds).toBe("i([n])");
  expect([...partners]).toEqual([0, 5, 4, 0, 0, 0]);
  expect(diagnostics).toHaveLength(1);
});

test("an identifier is letters of any script, digits, _ and inner -", () => {
  expect(["a", "_1", "größe", "名前", "a-b", "𝒳"].filter((name) => !isIdentifier(name))).toEqual([]);
  expect(["", "1a", "-a", "a-", "a b", "a.b", "a\n", "😀"].filter(isIdentifier)).toEqual([]);
});
