// Functions that have many special cases are given seeded random arguments, and must agree with those of the real `tofu`.
import { gzipSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import fc from "fast-check";
import { EvaluationError, functions } from "../../packages/stdlib/src/index.ts";
import { project } from "../support/cli.ts";
import { openTofuVariables } from "./support/opentofu.ts";

const oneOf = fc.constantFrom;
const joined = (...parts: fc.Arbitrary<unknown>[]) => fc.tuple(...parts).map((pieces) => pieces.join(""));
const made = (...pieces: string[]) => fc.array(oneOf(...pieces), { maxLength: 6 }).map((some) => some.join(""));

const timestamp = joined(
  oneOf("1969", "2000", "2023", "2024", "0987"),
  oneOf("-01-01", "-02-28", "-02-29", "-12-31", "-06-09", "-04-31"),
  oneOf("T00:00:00", "T12:05:09", "T23:59:59", "T23:59:59.75", "T00:00:00.000000001", "T09:30:00", "T24:00:00"),
  oneOf("Z", "Z", "+00:00", "-00:00", "+05:30", "-08:00", ""),
);
const duration = joined(
  oneOf("", "-", "+"),
  made("1h", "90m", "0.25s", ".5h", "1.s", "250ms", "7ns", "3us", "8760h", "0", "1d"),
);
const format = made(
  ..."YY YYYY M MM MMM MMMM D DD EEE EEEE h hh H HH AA aa m mm s ss Z ZZZ ZZZZ ZZZZZ - : / é '' 'T' 'o''c' '".split(
    " ",
  ),
);
const text = made("a", "é", "€", "😀", " ", "+", "\n");
const encoding = oneOf("UTF-8", "utf-16le", "UTF-16BE", "UTF-16", "ISO-8859-1", "latin1", "US-ASCII", "nothing");
const bytes = fc
  .array(oneOf(0, 0x41, 0xe9, 0xff, 0xfe, 0xd8, 0xc3, 0xa9), { maxLength: 4 })
  .map((some) => Buffer.from(some).toString("base64"));
const address = oneOf("10.0.0.0", "10.1.2.3", "10.255.0.0", "11.0.0.0", "0.0.0.0", "fd00::", "fd00::1", "fe80::", "x");
const prefix = joined(address, oneOf("/0", "/8", "/16", "/32", "/64"));
const names = fc.array(oneOf("a", "b", "c"), { maxLength: 3 });
const UUID = "6ba7b810-9dad-11d1-80b4-00c04fd430c9";

const ARGUMENTS: Record<string, fc.Arbitrary<unknown>[]> = {
  timeadd: [timestamp, duration],
  timecmp: [timestamp, timestamp],
  formatdate: [format, timestamp],
  textencodebase64: [text, encoding],
  textdecodebase64: [bytes, encoding],
  urldecode: [made("a", "+", "%20", "%2b", "%C3%A9", "é", "%", "%zz", "/")],
  base64gunzip: [
    fc.oneof(
      text.map((plain) => gzipSync(plain).toString("base64")),
      bytes,
    ),
  ],
  base64sha512: [text],
  uuidv5: [
    oneOf("dns", "url", "oid", "x500", "DNS", UUID, `{${UUID}}`, `urn:uuid:${UUID}`, UUID.replaceAll("-", "")),
    text,
  ],
  cidrcontains: [prefix, fc.oneof(address, prefix)],
  transpose: [fc.dictionary(oneOf("x", "y", "z"), names)],
  matchkeys: [names, names, names],
};

function ours(name: string, args: unknown[]): unknown {
  try {
    return functions.get(name)?.(args);
  } catch (error) {
    if (error instanceof EvaluationError) return "failed";
    throw error;
  }
}

test.each(Object.entries(ARGUMENTS))("%s gives OpenTofu's result, and fails where that does", async (name, kinds) => {
  const calls = fc.sample(fc.tuple(...kinds), { seed: 16, numRuns: 400 });
  const { UBX_TOFU = "" } = await openTofuVariables();
  const { directory } = project({ "calls.json": JSON.stringify(calls) });
  const input = `base64encode(jsonencode([for call in jsondecode(file("calls.json")) : try(${name}(call...), "failed")]))`;
  const { stdout } = await execa(UBX_TOFU, ["console"], { cwd: directory, input, env: { CHECKPOINT_DISABLE: "1" } });
  const theirs = JSON.parse(Buffer.from(JSON.parse(stdout), "base64").toString());
  expect(theirs.filter((result) => result !== "failed").length).toBeGreaterThan(40);
  const both = calls.map((args, at) => ({ args, ours: ours(name, args), theirs: theirs[at] }));
  expect(both.map(({ args, ours: result }) => ({ args, result }))).toEqual(
    both.map(({ args, theirs: result }) => ({ args, result })),
  );
});
