import { expect, test } from "@jest/globals";
import { differences } from "./differences.ts";

test("a new field, a new diagnostic and other wording are no difference", () => {
  const released = { valid: true, diagnostics: [{ code: "a", message: "old" }] };
  const today = { valid: true, more: 1, diagnostics: [{ code: "b" }, { code: "a", message: "new", data: {} }] };
  expect(differences(released, today)).toEqual([]);
});

test.each([
  ["a lost field", { a: null }, {}],
  ["another value", { a: { b: 1 } }, { a: { b: "1" } }],
  ["a lost message", { message: "old" }, {}],
  ["a lost diagnostic", { diagnostics: [{ code: "a" }] }, { diagnostics: [] }],
  ["one more change", { changes: [] }, { changes: [{ action: "create" }] }],
  ["a user's value under the name of a prose field", { value: { text: "a" } }, { value: { text: "b" } }],
])("%s is a difference", (_, released, today) => {
  expect(differences(released, today)).toHaveLength(1);
});
