import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { parse } from "yaml";
import * as stdlib from "../src/index.ts";
import { calls, fails } from "./table.ts";

calls("JSON is written as Terraform writes it, and read without loss", [
  ["jsonencode", [{ 9: undefined, 10: "a&b\b" }], '{"10":"a\\u0026b\\b","9":null}'],
  ["jsondecode", ['\ufeff{"a": 1, "a": [-0, "\\"[9007199254740993"]}'], { a: [0, '"[9007199254740993'] }],
  ["jsondecode", ["[9007199254740993]"], fails("too many digits")],
  ["jsondecode", ["1e999"], fails("not a finite number")],
  ["jsondecode", ["[1] 2"], fails("not valid JSON")],
]);

calls("YAML's scalars mean what they mean to Terraform", [
  ["yamldecode", ["[y, N, On, oFF, ~, nUll, !!str 1, !!float 2]"], [true, false, true, "oFF", null, "nUll", "1", 2]],
  [
    "yamldecode",
    ["[0755, 0o17, 0xff, -0xff, 0b1, 1_000, 1e3, 22:22]"],
    [755, 15, 255, "-0xff", "0b1", "1_000", 1000, "22:22"],
  ],
  ["yamldecode", ["2012-10-17"], "2012-10-17T00:00:00Z"],
  ["yamldecode", ["2020-1-2t3:04:05.6+02:00"], "2020-01-02T03:04:05+02:00"],
  ["yamldecode", ["[2021-02-30, 2020-01-02T03:04:05]"], ["2021-02-30", "2020-01-02T03:04:05"]],
  ["yamldecode", ["on: push\n1.50: x"], { true: "push", "1.5": "x" }],
  ["yamldecode", [".inf"], fails("not finite")],
  ["yamldecode", ["!Ref bucket"], fails("tag is not supported")],
  ["yamldecode", ["!!int ten"], fails("does not fit its tag")],
]);

calls("yamldecode reads one document, however it was saved", [
  ["yamldecode", ["\ufeffa: |\r\n  x\r\n  z\r\n"], { a: "x\nz\n" }],
  ["yamldecode", ["a: |\n  no last break"], { a: "no last break" }],
  ["yamldecode", ["a: &a {k: 1}\nb: {k: 2, <<: *a}\nc: {<<: [{k: 3}, *a]}"], { a: { k: 1 }, b: { k: 1 }, c: { k: 3 } }],
  ["yamldecode", ["---"], null],
  ["yamldecode", ["# nothing"], fails("no YAML document")],
  ["yamldecode", ["a\n---\nb"], fails("more than one")],
  ["yamldecode", ["&loop [*loop]"], fails("an alias")],
  ["yamldecode", ["a:\n\tb: 1"], fails("not valid YAML")],
  ["yamldecode", ["]"], fails("not valid YAML")],
  ["yamlencode", [{ on: ["no", { a: [] }], run: "x\n\ny\n" }], '"on":\n- "no"\n- "a": []\n"run": |\n  x\n\n  y\n'],
]);

calls("CSV follows RFC 4180", [
  [
    "csvdecode",
    ['\ufeffid,note\r\n\r\n1,"two\r\nlines"\r\n2,'],
    [
      { id: "1", note: "two\nlines" },
      { id: "2", note: "" },
    ],
  ],
  ["csvdecode", [""], fails("header line is missing")],
  ["csvdecode", ["a,b\n1"], fails("as many fields")],
  ["csvdecode", ['a\n5" disk'], fails("middle of a field")],
  ["csvdecode", ['a\n"open'], fails("still open")],
  ["csvdecode", [",".repeat(1_000_001)], fails("more than 1,000,000 elements")],
]);

calls("bytes are UTF-8", [
  ["base64decode", ["77u/\r\neA=="], "\ufeffx"],
  ["base64decode", ["e A=="], fails("not valid Base64")],
  ["base64decode", ["gA=="], fails("not UTF-8")],
  ["urlencode", ["a b+c/*~%7Eü"], "a+b%2Bc%2F%2A~%257E%C3%BC"],
  ["md5", ["abc"], "900150983cd24fb0d6963f7d28e17f72"],
  ["sha1", ["abc"], "a9993e364706816aba3e25717850c26c9cd0d89d"],
  ["sha256", ["abc"], expect.stringMatching(/^ba7816bf[\da-f]{56}$/)],
  ["sha512", ["abc"], expect.stringMatching(/^ddaf35a1[\da-f]{120}$/)],
  ["base64sha256", ["abc"], "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0="],
]);

test("helmparameters keeps the path and the type of each leaf", () => {
  const values = { tag: "10", port: 80, hosts: [{ on: "True" }, null], notes: { "a.io/b": "{x\\y}" }, none: {} };
  expect(stdlib.helmparameters(values)).toEqual([
    { name: "hosts[0].on", value: "True", forceString: true },
    { name: "hosts[1]", value: "null" },
    { name: "notes.a\\.io/b", value: "\\{x\\\\y}" },
    { name: "port", value: "80" },
    { name: "tag", value: "10", forceString: true },
  ]);
  expect(() => stdlib.helmparameters({ hosts: [] })).toThrow("empty list");
});

const pieces = [
  "\n",
  "\n",
  "a",
  "no",
  " ",
  "\t",
  "\r",
  "#",
  ": ",
  "- ",
  "---",
  "<<",
  '"',
  "\\",
  "\u0085",
  "\u00a0",
  "\u2028",
  "\ufeff",
  "\0",
  "🙂",
  "1e3",
  "__proto__",
  "k".repeat(1100),
];
const string = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...pieces), maxLength: 5 }));
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((double) => double + 0);
const { value } = fc.letrec<{ value: unknown }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(string, string, number, fc.boolean(), fc.constant(null)),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.array(fc.tuple(string, tie("value")), { maxLength: 3 }).map((pairs) => Object.fromEntries(pairs)),
  ),
}));
const settings = { seed: 5, numRuns: 400 };

test("any value comes back from JSON, and from YAML of either version", () => {
  const property = fc.property(value, (original) => {
    const yaml = stdlib.yamlencode(original);
    expect(stdlib.jsondecode(stdlib.jsonencode(original))).toEqual(original);
    expect(stdlib.yamldecode(yaml)).toEqual(original);
    expect(parse(yaml, { version: "1.2" })).toEqual(original);
  });
  fc.assert(property, settings);
});

test("any text comes back from Base64, a query string and CSV, and any number from its text", () => {
  const property = fc.property(string, number, (text, double) => {
    expect(stdlib.base64decode(stdlib.base64encode(text))).toBe(text);
    expect(decodeURIComponent(stdlib.urlencode(text).replaceAll("+", " "))).toBe(text);
    expect(stdlib.csvdecode(`a\n"${text.replaceAll('"', '""')}"`)).toEqual([{ a: text.replaceAll("\r\n", "\n") }]);
    expect(stdlib.tonumber(stdlib.text(double))).toBe(double);
  });
  fc.assert(property, settings);
});
