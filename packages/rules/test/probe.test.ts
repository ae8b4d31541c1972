import { describe, expect, test } from "@jest/globals";
import { Evidence } from "../scripts/probe/evidence.ts";
import { fromGo } from "../scripts/probe/go-pattern.ts";
import { inferNumber } from "../scripts/probe/numbers.ts";
import { inferString } from "../scripts/probe/strings.ts";
import { Tally } from "../scripts/probe/tally.ts";
import { compilePattern } from "../src/limits/breach.ts";

/** `validator` gives the reasons to refuse a value. */
const evidenceOf = (validator) => new Evidence("it", async (value) => validator(value), new Tally());

describe("the probe", () => {
  test("throws out a list of values that the provider does not keep to", async () => {
    const period = (value) => (value % 60 === 0 || value === 10 ? [] : ["expected it to be one of [10 20 30], got 1"]);
    expect(await inferNumber(evidenceOf(period))).toBeUndefined();
  });

  test("finds that a list is taken in any letter case", async () => {
    const mode = (value) => (/^(on|off)$/i.test(value) ? [] : [`expected it to be one of ["on" "off"], got ${value}`]);
    expect(await inferString(evidenceOf(mode), "resource", [])).toEqual({ values: ["on", "off"], ignoreCase: true });
  });

  test("works out a name's rule by trying it, where the message is wrong", async () => {
    const isName = (value) => /^[a-z][a-z\d-]{1,18}[a-z\d]$/.test(value) && value !== "admin";
    const name = (value) => (isName(value) ? [] : ["must have at most 12 letters"]);
    expect(await inferString(evidenceOf(name), "resource", [])).toEqual({
      minLength: 3,
      maxLength: 20,
      characters: { allowed: "a0-", first: "a", last: "a0" },
      except: ["admin"],
    });
  });

  test.each([
    [String.raw`^[[:alnum:]\_]+\z`, "a_1", "a-1"],
    [String.raw`^(?i)(?P<word>ab)\-\pL$`, "AB-é", "ab-1"],
    [String.raw`^[\w-.]{2}$`, "-.", "a,"],
  ])("reads Go's pattern %s", (source, matching, other) => {
    const pattern = compilePattern(fromGo(source));
    expect([pattern.test(matching), pattern.test(other)]).toEqual([true, false]);
  });
});
