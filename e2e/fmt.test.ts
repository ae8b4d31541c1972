import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { project, repository } from "./support/cli.ts";

const untidy = 'local "a" {\nvalue=1\n}\n';
const tidy = 'local "a" {\n  value = 1\n}\n';

test("fmt rewrites the sources under a directory, but for what is ignored", async () => {
  const kept = ["old/a.iac", "sub/b.gen.iac", ".ubx/a.iac", "node_modules/m/a.iac", "a.tf"];
  const changed = ["main.iac", "sub/keep.gen.iac", "workspace.xcl"];
  const demo = project({
    ...Object.fromEntries([...kept, ...changed].map((file) => [file, untidy])),
    "tidy.iac": tidy,
    ".ubxignore": "\uFEFFold/\r\n*.gen.iac\r\n",
    "sub/.ubxignore": "!keep.gen.iac\n",
  });
  expect(await demo.run(["fmt"])).toEqual({ code: 0, stdout: `${changed.join("\n")}\n`, stderr: "" });
  expect(changed.filter((file) => demo.read(file) !== tidy)).toEqual([]);
  expect(kept.filter((file) => demo.read(file) !== untidy)).toEqual([]);
  expect(await demo.run(["fmt", "--check", "a.iac"], { cwd: "old" })).toMatchObject({ code: 0 });
});

test("--check fails and --dry-run prints a diff, and neither writes", async () => {
  const demo = project({ "main.iac": untidy });
  expect(await demo.run(["fmt", "--check"])).toMatchObject({ code: 1, stdout: "main.iac\n" });
  expect(await demo.run(["fmt", "--dry-run"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("-value=1\n+  value = 1\n"),
  });
  expect(demo.read("main.iac")).toBe(untidy);
});

test("- formats standard input, BOM and all", async () => {
  expect(await project().run(["fmt", "-"], { stdin: `\uFEFF${untidy}` })).toMatchObject({
    code: 0,
    stdout: `\uFEFF${tidy}`,
  });
});

test("a file that cannot be parsed keeps its bytes, and the others are still formatted", async () => {
  const latin1 = Buffer.from(`# café\n${untidy}`, "latin1");
  const demo = project({ "a.iac": "moved {\nfrom=\n}", "b.iac": latin1, "c.iac": untidy });
  const { code, stderr } = await demo.run(["fmt"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/a\.iac:2:5 error syntax[^]*b\.iac:1:6 .*UTF-8/);
  expect([demo.read("a.iac"), readFileSync(demo.path("b.iac")), demo.read("c.iac")]).toEqual([
    "moved {\nfrom=\n}",
    latin1,
    tidy,
  ]);
});

test("a file keeps its mode, and a link stays a link", async () => {
  const demo = project({ "real.iac": untidy });
  chmodSync(demo.path("real.iac"), 0o640);
  symlinkSync("real.iac", demo.path("link.iac"));
  await demo.run(["fmt", "link.iac"]);
  expect(demo.read("real.iac")).toBe(tidy);
  expect(statSync(demo.path("real.iac")).mode & 0o777).toBe(0o640);
  expect(lstatSync(demo.path("link.iac")).isSymbolicLink()).toBe(true);
});

test("a path that does not exist is named", async () => {
  expect(await project().run(["fmt", "nowhere"])).toMatchObject({ code: 1, stderr: "error: nowhere does not exist\n" });
});

test("the examples are formatted", async () => {
  const result = await project().run(["fmt", "--check", "--dry-run", "examples"], { cwd: repository });
  expect(result).toEqual({ code: 0, stdout: "", stderr: "" });
});
