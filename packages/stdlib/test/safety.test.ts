import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import * as stdlib from "../src/index.ts";
import { failureOf } from "./table.ts";

test("whatever a function is given, it fails with an EvaluationError that shows none of it", () => {
  const texts = ["hunter2", "{hunter2: [", "*hunter2", "/(hunter2/", "%hunter2", 'hunter2,hunter2\n"', "10.0.0.0/8"];
  const values = [...texts, 73.31, null, ["hunter2", 73.31], { hunter2: [] }];
  const pairs = values.flatMap((a) => values.map((b) => [a, b]));
  const argumentLists = [[], ...values.map((a) => [a]), ...pairs, ...pairs.map((pair) => [...pair, "hunter2"])];
  const shown = new Map<string, unknown>();
  for (const compute of stdlib.functions.values()) {
    for (const args of argumentLists) {
      try {
        compute(args);
      } catch (error) {
        if (!(error instanceof stdlib.EvaluationError)) throw error;
        shown.set(error.message, error);
      }
    }
  }
  expect(shown.size).toBeGreaterThan(stdlib.functions.size);
  expect(inspect([...shown.values()], { showHidden: true, maxArrayLength: null })).not.toMatch(/hunter|73\.31/);
  expect(failureOf(() => stdlib.tonumber("hunter2")).detailed()).toContain('"hunter2"');
});

test("every function of the table is exported under its name", () => {
  expect(Object.keys(stdlib)).toEqual(expect.arrayContaining([...stdlib.functions.keys()]));
});

const thousand = stdlib.range(1000);
const megabyte = "x".repeat(2 ** 20);
const doubled = (times: number) => stdlib.range(times).reduce<unknown>((half) => [half, half], "x");
const aliases = stdlib.range(1, 60).map((n) => `a${n}: &a${n} [*a${n - 1}, *a${n - 1}]\n`);

test.each<[string, () => unknown]>([
  ["range", () => stdlib.range(1e15)],
  ["count", () => stdlib.countIndexes(100_001)],
  ["setproduct", () => stdlib.setproduct(thousand, thousand, thousand)],
  ["concat", () => stdlib.concat(...Array(5000).fill(thousand))],
  ["flatten", () => stdlib.flatten(doubled(60))],
  ["join", () => stdlib.join(megabyte, thousand.map(String))],
  ["split", () => stdlib.split("", megabyte)],
  ["format", () => stdlib.format("%9999999999d", 1)],
  ["formatlist", () => stdlib.formatlist("%s%d", megabyte, thousand)],
  ["indent", () => stdlib.indent(1e9, "\n")],
  ["replace", () => stdlib.replace(megabyte, "x", megabyte)],
  ["regex", () => stdlib.regex("a{1000}".repeat(200), "")],
  ["jsonencode", () => stdlib.jsonencode(doubled(60))],
  ["jsondecode", () => stdlib.jsondecode("[".repeat(1e6))],
  ["yamldecode of nested lists", () => stdlib.yamldecode("[".repeat(1e6))],
  ["yamldecode of aliases", () => stdlib.yamldecode(`a0: &a0 x\n${aliases.join("")}`)],
  ["base64gunzip", () => stdlib.base64gunzip(gzipSync(Buffer.alloc(65 * 2 ** 20), { level: 1 }).toString("base64"))],
  ["checkSize of text", () => stdlib.checkSize(Array(65).fill(megabyte))],
])("%s refuses what is past a limit", (_, build) => {
  expect(build).toThrow(stdlib.LimitError);
});

test("a value may be exactly as deep as the limit", () => {
  const nested = (depth: number) => "[".repeat(depth) + "1" + "]".repeat(depth);
  const deepest = stdlib.jsondecode(nested(stdlib.valueLimits.depth));
  stdlib.checkSize(deepest);
  expect(stdlib.yamldecode(nested(stdlib.valueLimits.depth))).toEqual(deepest);
  expect(() => stdlib.checkSize([deepest])).toThrow(stdlib.LimitError);
});

test("half a million spread arguments do not overflow the stack", () => {
  const spread = (name: string, argument: unknown) => stdlib.functions.get(name)?.(Array(500_000).fill(argument));
  expect(spread("max", 1)).toBe(1);
  expect(spread("coalesce", "a")).toBe("a");
  expect(spread("concat", [1])).toHaveLength(500_000);
  expect(() => spread("upper", "a")).toThrow("upper: it takes 1 argument");
});
