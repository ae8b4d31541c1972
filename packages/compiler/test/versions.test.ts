import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { openRegistry } from "@ubx/schema";
import { compile, lockProviderVersions, readLock, updateLock, type Compilation } from "../src/index.ts";
import { npmRange } from "../src/versions/constraint.ts";
import { codes, compileFiles, folder, places, said } from "./scratch.ts";

const shipped = openRegistry().package("aws")?.npm?.version;
const pinned = (version: string) => ({
  "main.iac": `provider "aws" { version = "${version}" }\nunit "aws_sqs_queue" "q" {}`,
});
const versionIn = (program: NonNullable<Compilation["checked"]>["program"] | undefined) =>
  program?.schema.packages.find(({ name }) => name === "aws")?.npm?.version;

test.each([
  ["~> 7.0", ">=7.0.0 <8.0.0"],
  ["~> 7.1.2", ">=7.1.2 <7.2.0"],
  ["= 7.1.0", "7.1.0"],
  ["7.1", "7.1.0"],
  [">= 7, < 8", ">=7.0.0 <8.0.0"],
  ["> 7, != 7.2.0", ">7.0.0 <7.2.0 || >7.0.0 >7.2.0"],
])("%s means %s to npm", (constraint, range) => {
  expect(npmRange(constraint)).toBe(range);
});

test.each(["", "latest", "^7.0.0", ">= 7 < 8", "file:../x", ">= 8, < 7", "7.0.0-01"])(
  "the constraint %j is refused",
  (constraint) => {
    expect(places(compileFiles(pinned(constraint)))).toEqual(["main.iac:1:28 invalid-block"]);
  },
);

test("the shipped version serves where it satisfies the constraint", () => {
  const result = compileFiles(pinned("~> 7.0"));
  expect([codes(result), versionIn(result.checked?.program)]).toEqual([[], shipped]);
});

test("another version is a warning, and the program carries its range until one is locked", async () => {
  const directory = folder(pinned("~> 6.1"));
  const before = compile({ directory });
  expect(codes(before)).toEqual(["schema-version"]);
  expect(said(before)).toContain("ubx schema sync @pulumi/aws@");
  const program = before.checked?.program;
  expect(versionIn(program)).toBe(">=6.1.0 <7.0.0");
  if (!program) return;

  expect((await lockProviderVersions(program, directory, async () => ["5.0.0"])).problem).toContain(
    "no published version",
  );
  const locked = await lockProviderVersions(program, directory, async () => [
    "6.2.0",
    "6.10.0",
    "6.11.0-alpha.1",
    "7.0.0",
  ]);
  expect(versionIn(locked.program)).toBe("6.10.0");
  expect(versionIn(compile({ directory }).checked?.program)).toBe("6.10.0");
});

test("the lock wins over the shipped version", () => {
  const lock = JSON.stringify({ version: 1, providers: { aws: { "~> 7.0": "7.0.1" } } });
  const result = compileFiles({ ...pinned("~> 7.0"), "ubx.lock": lock });
  expect([codes(result), versionIn(result.checked?.program)]).toEqual([["schema-version"], "7.0.1"]);
});

test("the lock is written sorted, and keeps what it does not know", () => {
  const root = folder({ "ubx.lock": '\uFEFF{ "version": 1, "zebra": { "b": 1, "a": 2 } }\r\n' });
  updateLock(root, (lock) => ({ ...lock, providers: { tls: { "5.0.0": "5.0.0" } } }));
  const sorted = { providers: { tls: { "5.0.0": "5.0.0" } }, version: 1, zebra: { a: 2, b: 1 } };
  expect(readFileSync(path.join(root, "ubx.lock"), "utf8")).toBe(`${JSON.stringify(sorted, null, 2)}\n`);
});

test.each([
  ["<<<<<<< HEAD\n{}", "merge conflict"],
  ['{ "version": 2 }', "format 1"],
  ['{ "version": 1, "components": { "x": { "commit": "../.." } } }', "components.x.commit"],
])("the lock %j is refused, and never written over", (text, words) => {
  const directory = folder({ ...pinned("~> 7.0"), "ubx.lock": text });
  expect(places(compile({ directory }))).toEqual(["ubx.lock:1:1 invalid-config"]);
  expect(updateLock(directory, (lock) => lock).problem).toContain(words);
  expect(readLock(directory).problem).toContain(words);
});
