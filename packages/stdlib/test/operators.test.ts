import { expect, test } from "@jest/globals";
import * as stdlib from "../src/index.ts";
import { failureOf } from "./table.ts";

test("arithmetic takes only numbers and gives only finite ones", () => {
  expect([stdlib.add(1, 2), stdlib.subtract(1, 2), stdlib.divide(1, 4), stdlib.modulo(-5, 3)]).toEqual([
    3, -1, 0.25, -2,
  ]);
  expect([stdlib.multiply(-1, 0), stdlib.modulo(-4, 2), stdlib.negate(0)]).toEqual([0, 0, 0]);
  expect(() => stdlib.add("1", 2)).toThrow("the left side of + must be a number, but is a string");
  expect(() => stdlib.modulo(1, 0)).toThrow("division by zero");
  expect(() => stdlib.multiply(1e200, 1e200)).toThrow("not a finite number");
});

test("comparisons and conditions convert nothing", () => {
  const orders = [stdlib.lessThan, stdlib.lessOrEqual, stdlib.greaterThan, stdlib.greaterOrEqual];
  expect(orders.map((order) => [order(1, 1), order(1, 2)])).toEqual([
    [false, true],
    [true, true],
    [false, false],
    [true, false],
  ]);
  expect(() => stdlib.lessThan(1, null)).toThrow("is null");
  expect(() => stdlib.condition("true")).toThrow("must be a bool");
  expect(stdlib.equals({ a: [undefined], b: 1 }, { b: 1, a: [null] })).toBe(true);
  expect([stdlib.equals({ a: null }, { b: null }), stdlib.equals([], {}), stdlib.equals(1, "1")]).toEqual([
    false,
    false,
    false,
  ]);
});

test("text has plain digits, and refuses null and collections", () => {
  expect([-1.25e21, -2e-7, -0, false].map(stdlib.text)).toEqual([
    "-1250000000000000000000",
    "-0.0000002",
    "0",
    "false",
  ]);
  for (const value of [null, [], {}]) expect(() => stdlib.text(value)).toThrow(stdlib.EvaluationError);
});

test("get reads own keys and whole indexes", () => {
  expect([stdlib.get({ true: 1 }, true), stdlib.get([undefined], 0)]).toEqual([1, null]);
  expect(failureOf(() => stdlib.get({}, "toString")).detailed()).toBe('the map has no key "toString"');
  expect(failureOf(() => stdlib.get(null, "id")).detailed()).toBe('cannot read "id" of null');
  for (const key of [-1, 0.5, 1, "0", "length"]) expect(() => stdlib.get(["a"], key)).toThrow(stdlib.EvaluationError);
});

test("loops walk in the order of keys and refuse repeated ones", () => {
  expect(stdlib.entries({ 2: "a", 10: "b" })).toEqual([
    ["10", "b"],
    ["2", "a"],
  ]);
  expect(stdlib.eachEntries(["b", "a"])).toEqual([
    ["a", "a"],
    ["b", "b"],
  ]);
  expect(
    stdlib.groupPairs([
      [1, "a"],
      ["1", "b"],
    ]),
  ).toEqual({ 1: ["a", "b"] });
  expect(stdlib.countIndexes(2)).toEqual([0, 1]);
  expect(() =>
    stdlib.toObject([
      [1, "a"],
      ["1", "b"],
    ]),
  ).toThrow("same key");
  for (const forEach of [["", ""], [1], null]) expect(() => stdlib.eachEntries(forEach)).toThrow("for_each");
  expect(() => stdlib.countIndexes(-1)).toThrow("negative");
});

test("try and can catch failed evaluation, but not a limit or a bug", () => {
  const missing = () => stdlib.get({}, "a");
  expect(
    stdlib.attempt(
      missing,
      () => undefined,
      () => 1,
    ),
  ).toBeNull();
  expect([stdlib.succeeds(missing), stdlib.succeeds(() => false)]).toEqual([false, true]);
  expect(() => stdlib.attempt(missing)).toThrow("no expression succeeded");
  expect(() =>
    stdlib.attempt(
      () => stdlib.range(1e9),
      () => 1,
    ),
  ).toThrow(stdlib.LimitError);
  expect(() => stdlib.succeeds(() => BigInt(0.5))).toThrow(RangeError);
});
