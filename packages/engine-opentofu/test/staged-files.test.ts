import { execFileSync } from "node:child_process";
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { stagingIn } from "../src/configuration/staged-files.ts";

const scratch = mkdtempSync(path.join(tmpdir(), "ubx-staged-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** The name and the bytes of the archive of a folder, after `change` has had its way with the folder. */
function archived(change: (inside: (file: string) => string) => unknown = () => undefined, source = "src"): string[] {
  const stack = mkdtempSync(path.join(scratch, "stack-"));
  const inside = (file: string) => path.join(stack, "src", file);
  mkdirSync(inside("lib"), { recursive: true });
  for (const file of ["index.js", "lib/é.js"]) writeFileSync(inside(file), file);
  change(inside);
  const name = stagingIn(stack)("archive", source);
  return [name, readFileSync(path.join(stack, ".ubx/opentofu/dev", name), "base64")];
}

test.each<[string, Parameters<typeof archived>[0]]>([
  ["times", (inside) => utimesSync(inside("index.js"), 0, 0)],
  ["the umask", (inside) => chmodSync(inside("index.js"), 0o660)],
  ["ubx's own folder", (inside) => (mkdirSync(inside(".ubx")), writeFileSync(inside(".ubx/state"), "secret"))],
])("an archive stays the same for %s", (_, change) => expect(archived(change)).toEqual(archived()));

test("a tar file gives the archive of the folder that it holds", () => {
  const packed = archived((inside) => execFileSync("tar", ["czf", inside("../a.tgz"), "-C", inside(""), "."]), "a.tgz");
  expect(packed).toEqual(archived());
});

test.each<[string, Parameters<typeof archived>[0]]>([
  ["content", (inside) => writeFileSync(inside("index.js"), "new")],
  ["a file that can be run", (inside) => chmodSync(inside("index.js"), 0o755)],
  ["a linked folder", (inside) => symlinkSync("lib", inside("more"))],
])("an archive gets another name for %s", (_, change) => expect(archived(change)[0]).not.toBe(archived()[0]));

test.each([
  ["..", "is a link to a folder that holds it"],
  ["nowhere", "is a dead link"],
])("a link to %s is refused", (target, message) =>
  expect(() => archived((inside) => symlinkSync(target, inside("lib/link")))).toThrow(message),
);
