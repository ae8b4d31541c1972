// e2e/services/opentofu-functions.test.ts compares the bytes with those of the real `tofu`.
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { base64gunzip, base64gzip } from "../src/index.ts";
import { calls } from "./table.ts";

calls("base64gzip ends with the two empty blocks that OpenTofu writes", [
  ["base64gzip", [""], "H4sIAAAAAAAA/wAAAP//AQAA//8AAAAAAAAAAA=="],
  ["base64gzip", ["a"], "H4sIAAAAAAAA/0oEAAAA//8BAAD//0O+t+gBAAAA"],
]);

test("zlib gets back what base64gzip was given", () => {
  const run = fc.tuple(fc.string({ unit: "grapheme", maxLength: 30 }), fc.nat(2000));
  const texts = fc.array(run).map((runs) => runs.map(([piece, count]) => piece.repeat(count)).join(""));
  for (const text of fc.sample(texts, { seed: 1, numRuns: 30 })) expect(base64gunzip(base64gzip(text))).toBe(text);
});
