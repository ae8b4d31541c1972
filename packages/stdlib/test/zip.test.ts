// e2e/services/small-providers.test.ts compares the bytes with those of Terraform's providers.
import { gunzipSync, inflateRawSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import { gzip, zip } from "../src/index.ts";

const bytes = Buffer.from("some text, and some text again");

test("an entry holds its name, its deflated bytes and its mode", () => {
  const file = zip([{ name: "bin/é", bytes, mode: 0o755 }]);
  const record = file.readUInt32LE(file.length - 6);
  expect(file.toString("utf8", 30, 36)).toBe("bin/é");
  expect(inflateRawSync(file.subarray(36))).toEqual(bytes);
  expect(file.readUInt16LE(record + 40)).toBe(0o100755);
});

test("a folder cannot have content", () => {
  expect(() => zip([{ name: "bin/", bytes }])).toThrow("cannot have content");
});

test("zlib gets back what gzip was given", () => {
  expect(gunzipSync(gzip(bytes))).toEqual(bytes);
});
