import { realpathSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { compile, evaluateText } from "../src/index.ts";
import { compileFiles, folder, outputsOf, places } from "./scratch.ts";

const directory = folder({
  "saved.txt": "\uFEFFé\r\n",
  "abc.txt": "abc",
  "binary.bin": new Uint8Array([0xff, 0x00]),
  "large.zip": Buffer.alloc(2 ** 24 + 1),
  ...Object.fromEntries(
    ["a.txt", "b.md", ".hidden", "x[1].txt", "sub/c.txt", "sub/deep/d.txt", ".ubx/index.ts"].map((file) => [
      `site/${file}`,
      "",
    ]),
  ),
  [`long/${"a".repeat(200)}`]: "",
});
symlinkSync("..", path.join(directory, "site/sub/up"));

function answer(expression: string): unknown {
  const { checked } = compile({ directory, allowEmpty: true });
  const result = checked && evaluateText(checked, expression);
  return result?.error ? `${result.error.code}: ${result.error.message}` : JSON.parse(result?.shown ?? "");
}

test.each<[string, unknown]>([
  ['file("saved.txt")', "\uFEFFé\r\n"],
  ['filebase64("binary.bin")', "/wA="],
  ['filesha256("abc.txt")', "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"],
  ['filebase64sha256("abc.txt")', "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0="],
  ['filemd5("abc.txt")', "900150983cd24fb0d6963f7d28e17f72"],
  ['filesha1("abc.txt")', "a9993e364706816aba3e25717850c26c9cd0d89d"],
  ['[filesha512("abc.txt") == sha512("abc"), filebase64sha512("abc.txt") == base64sha512("abc")]', [true, true]],
  ['strlen(filesha256("large.zip"))', 64],
  ['[fileexists("abc.txt"), fileexists("no.txt"), fileexists("abc.txt/no")]', [true, false, false]],
  ['try(file("no.txt"), "fallback")', "fallback"],
  ['fileset("site", "*")', [".hidden", "a.txt", "b.md", "x[1].txt"]],
  ['fileset("site", "**")', [".hidden", "a.txt", "b.md", "sub/c.txt", "sub/deep/d.txt", "x[1].txt"]],
  ['fileset("site", "**/?.txt")', ["a.txt", "sub/c.txt", "sub/deep/d.txt"]],
  ['fileset("site", "{a,sub/{c,z}}.{txt,md}")', ["a.txt", "sub/c.txt"]],
  ['fileset("site", "[^b-z].*")', ["a.txt"]],
  ['fileset("site", "x\\\\[1\\\\].txt")', ["x[1].txt"]],
  ['fileset("site/sub", "../*.md")', ["../b.md"]],
  ['fileset("nowhere", "*")', []],
  ['fileset("long", "*a*a*a*a*a*a*a*a*a*a*b")', []],
])("%s", (expression, value) => {
  expect(answer(expression)).toEqual(value);
});

test.each([
  ['file("no.txt")', /^evaluation-failed.*"no.txt" does not exist/],
  ['file("site")', /is a directory/],
  ['fileexists("site")', /is a directory/],
  ['file("binary.bin")', /not UTF-8.*filebase64/],
  ['try(file("large.zip"), "")', /^limit-exceeded.*16 MiB/],
  ['file("a\\u0000b")', /^evaluation-failed/],
  ['fileset("site", "[a")', /not a valid glob/],
  ['fileasset("no.txt")', /does not exist/],
  ['filearchive("abc.txt")', /neither a directory nor/],
])("%s fails", (expression, message) => {
  expect(answer(expression)).toMatch(message);
});

test("an asset's path is recorded from the stack's directory, and a chart that is no local file is left alone", () => {
  const { checked, diagnostics } = compileFiles({
    "main.iac": 'component "f" { source = "./function" }\ndeploy "helm" "web" { chart = "nginx" }',
    "function/main.iac": 'unit "aws_s3_object" "o" { bucket = "b"; source = fileasset("../code/./index.js") }',
    "code/index.js": "",
  });
  expect(diagnostics).toEqual([]);
  expect(checked?.program.files.map(({ result }) => result)).toEqual(expect.arrayContaining(["code/index.js", null]));
});

test("a template is rendered, and its mistakes are shown in its own file", () => {
  const main = { "main.iac": 'output "o" { value = templatefile("t/a.tpl", { n = 1 }) }' };
  expect(outputsOf(compileFiles({ ...main, "t/a.tpl": "n=${n + 1}\n" }))).toEqual({ o: "n=2\n" });
  expect(places(compileFiles({ ...main, "t/a.tpl": "\n${n +}" }))).toEqual([
    expect.stringMatching(/^t\/a.tpl:2:\d+ syntax$/),
  ]);
});

test("abspath starts from the stack's directory, in a component too, and pathexpand from the home directory", () => {
  const stack = folder({
    "main.iac": 'component "c" { source = "./c" }\noutput "inner" { value = ~component.c.path }',
    "c/main.iac": 'output "path" { value = abspath("x") }',
  });
  expect(compile({ directory: stack }).checked?.program.files).toMatchObject([{ result: `${realpathSync(stack)}/x` }]);
  const here = realpathSync(directory);
  expect(answer('[abspath(""), abspath("~/a/"), abspath("/a/../..")]')).toEqual([here, `${here}/~/a`, "/"]);
  expect(answer('[pathexpand("~//a/../b/"), pathexpand("a/../~")]')).toEqual([path.join(homedir(), "b"), "a/../~"]);
  expect(answer('pathexpand("~other/a")')).toContain("another user's home directory cannot be expanded");
});
