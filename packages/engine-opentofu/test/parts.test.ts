import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { mergedValues, pruned, valuesAt, withPartsOf } from "../src/expressions/parts.ts";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.integer({ min: 0, max: 3 }),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("a", "b.c"), tie("value"), { noNullPrototype: true }),
  ),
}));
const step = fc.constantFrom("a", "b.c", 0, 1);
const path = fc.tuple(fc.array(fc.option(step), { maxLength: 2 }), step).map(([steps, last]) => [...steps, last]);
const RUNS = { seed: 1, numRuns: 2000 };

test("keeping the parts of a value that has not changed changes nothing, and keeping them twice is keeping them once", () => {
  fc.assert(
    fc.property(value, value, path, (source, deployed, at) => {
      expect(withPartsOf(source, source, at)).toEqual(source);
      const applied = withPartsOf(source, deployed, at);
      expect(withPartsOf(source, applied, at)).toEqual(applied);
    }),
    RUNS,
  );
});

test("pruning loses nothing that lies on the path", () => {
  fc.assert(
    fc.property(value, path, (whole, at) => {
      expect(valuesAt(pruned(whole, [at]), at)).toEqual(valuesAt(whole, at));
    }),
    RUNS,
  );
});

test.each([
  [{ a: 1, b: 1 }, { a: 2, b: 2 }, ["a"], { a: 2, b: 1 }],
  [{ a: 1 }, {}, ["a"], {}],
  [{}, { a: 2 }, ["a"], { a: 2 }],
  [{ a: { b: 1 } }, {}, ["a", "b"], { a: { b: 1 } }],
  [[{ a: 1 }, { a: 1 }], [{ a: 2 }], [null, "a"], [{ a: 2 }, { a: 1 }]],
])("%j, deployed as %j and ignoring %j, is applied as %j", (source, deployed, at, applied) => {
  expect(withPartsOf(source, deployed, at)).toEqual(applied);
});

test("a later file of values replaces lists, merges maps, and keeps a null for Helm to act on", () => {
  const merged = mergedValues([
    { a: { b: 1, c: 1 }, d: [1, 2], e: 1 },
    { a: { c: 2 }, d: [3], e: null },
  ]);
  expect(merged).toEqual({ a: { b: 1, c: 2 }, d: [3], e: null });
});
