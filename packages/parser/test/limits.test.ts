import { describe, expect, test } from "@jest/globals";
import { childNodes, parse, parseExpression } from "../src/index.ts";

const codes = (body: string) => parse(`local "a" {\n${body}\n}`).diagnostics.map(({ code }) => code);

describe.each([
  ["lists", (n: number) => `x = ${"[".repeat(n)}${"]".repeat(n)}`],
  ["calls", (n: number) => `x = ${"f(".repeat(n)}${")".repeat(n)}`],
  ["indexes", (n: number) => `x = ${"a[".repeat(n)}0${"]".repeat(n)}`],
  ["prefixes", (n: number) => `x = ${"!".repeat(n)}a`],
  ["conditions", (n: number) => `x = ${"a ? b : ".repeat(n)}c`],
  ["strings", (n: number) => `x = ${'"${'.repeat(n)}a${'}"'.repeat(n)}`],
  ["directives", (n: number) => `x = "${"%{ if a }".repeat(n - 1)}${"%{ endif }".repeat(n - 1)}"`],
  ["blocks", (n: number) => "b {\n".repeat(n) + "}\n".repeat(n)],
])("nested %s", (_, nested) => {
  test("may be 64 deep", () => expect(codes(nested(64))).toEqual([]));
  test.each([65, 5000])("are refused once at %d", (depth) => expect(codes(nested(depth))).toEqual(["limit-exceeded"]));
});

test("nesting that is never closed is refused as too deep", () => {
  expect(codes(`x = ${"[".repeat(5000)}`)).toEqual(["limit-exceeded"]);
});

test("a reference may have 256 steps", () => {
  expect([256, 257, 20_000].map((steps) => codes(`x = a${".b".repeat(steps)}`))).toEqual([
    [],
    ["limit-exceeded"],
    ["limit-exceeded"],
  ]);
});

test("a value with more than a million elements, at any depth, is refused once", () => {
  expect(codes(`x = [${`[${"1,".repeat(1000)}],`.repeat(1001)}]`)).toEqual(["limit-exceeded"]);
});

test("the limit on a file's size counts bytes", () => {
  expect(codes(`# ${"é".repeat(8 * 2 ** 20)}`)).toEqual(["limit-exceeded"]);
});

test.each([
  ["operators", `${"a + ".repeat(19_999)}a`],
  ["items", `[${"1,".repeat(20_000)}]`],
  ["entries", `{${"a = 1\n".repeat(20_000)}}`],
])("20,000 %s make one flat node", (_, text) => {
  const { expression, diagnostics } = parseExpression(text);
  expect(diagnostics).toEqual([]);
  expect(childNodes(expression).length).toBe(20_000);
});
