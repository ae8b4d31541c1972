import { expect, test } from "@jest/globals";
import { nearest, SourceFile } from "../src/index.ts";

test("a BOM and CRs are no columns, and a character outside the basic plane is one", () => {
  const file = new SourceFile("a.iac", "\uFEFFab\r\n😀é x");
  expect([1, 2, file.text.indexOf("x")].map((offset) => file.position(offset))).toEqual([
    { line: 1, column: 1 },
    { line: 1, column: 2 },
    { line: 2, column: 4 },
  ]);
  expect([file.line(1), file.line(2), file.line(3)]).toEqual(["ab", "😀é x", ""]);
});

test.each([
  ["biling_mode", "billing_mode"],
  ["billingMode", "billing_mode"],
  ["nmae", "name"],
  ["id", undefined],
  ["description", undefined],
])("the nearest to %s is %s", (word, meant) => {
  expect(nearest(word, ["arn", "name", "billing_mode", "billing_code_"])).toBe(meant);
});
