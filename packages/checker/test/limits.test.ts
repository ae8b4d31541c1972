import { expect, test } from "@jest/globals";
import { checked, valueOf } from "./support.ts";

const chain = (length, step, first) =>
  Array.from(
    { length },
    (_, index) => `local "l${index}" { value = ${index === 0 ? first : step(`local.l${index - 1}`)} }`,
  )
    .toReversed()
    .join("\n");
const codes = (source) => checked(source).diagnostics.map(({ code }) => code);

test("chains of 10,000 references and of 10,000 operators are not nesting", () => {
  expect(
    valueOf(
      "local.l9999",
      chain(10_000, (previous) => `${previous} + 1`, "1"),
    ),
  ).toBe(10_000);
  expect(valueOf(Array(10_000).fill("1").join(" + "))).toBe(10_000);
});

test("a long trail and a long cycle are shortened", () => {
  const trail = checked(
    `unit "aws_vpc" "v" {}\n${chain(5000, (previous) => previous, "~unit.aws_vpc.v.id")}\nunit "aws_vpc" "w" { for_each = [local.l4999] }`,
  ).diagnostics;
  const cycle = checked(chain(5000, (previous) => previous, "local.l4999")).diagnostics;
  expect([...trail, ...cycle].map(({ code, related }) => [code, related.length])).toEqual([
    ["pending-not-allowed", 20],
    ["dependency-cycle", 30],
  ]);
});

test.each([
  ["a list that doubles", chain(60, (previous) => `[${previous}, ${previous}]`, "1")],
  [
    "a Pending object that doubles",
    `unit "aws_vpc" "v" {}\n${chain(60, (previous) => `true ? { a = ${previous}, b = ${previous} } : { a = ${previous} }`, "~unit.aws_vpc.v.id")}`,
  ],
  ["text that doubles", chain(60, (previous) => `"\${${previous}}\${${previous}}"`, '"x"')],
  ["a value that gets ever deeper", chain(5000, (previous) => `[${previous}]`, "1")],
  [
    "loops that never end",
    'local "r" { value = range(3000) }\nlocal "x" { value = [for a in local.r : length([for b in local.r : 1 if can([for c in local.r : 1 if false])])] }',
  ],
  ["too many instances together", 'unit "random_pet" "a" { count = 2 }\nunit "random_pet" "b" { count = 99999 }'],
])("%s is refused once", (_, source) => {
  expect(codes(source)).toEqual(["limit-exceeded"]);
});

test.each([
  ["text", 'format("%9000000s", "a")'],
  ["a list", "range(200000)"],
])("comparing %s counts toward the steps at any depth", (_, value) => {
  const source = `local "a" { value = ${value} }
    local "b" { value = ${value} }
    local "same" { value = [for n in range(100000) : [[local.a]] == [[local.b]]] }`;
  expect(codes(source)).toEqual(["limit-exceeded"]);
});

test("a loop pays once for a call whose arguments stay the same", () => {
  const map = 'local "m" { value = { for n in range(5000) : "k${n + 10000}" => n } }';
  expect(valueOf("sum([for n in range(length(local.m)) : local.m[keys(local.m)[n]]])", map)).toBe((4999 * 5000) / 2);
});

test("a costly call is made anew when an argument changes", () => {
  expect(valueOf("[for n in [1000, 1000, 2000, 1000] : sum(range(n))]")).toEqual([499500, 499500, 1999000, 499500]);
});
