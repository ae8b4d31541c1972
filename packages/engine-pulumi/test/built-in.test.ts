import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { randomPassword } from "@ubx/plugin-sdk/built-in";
import fc from "fast-check";
import { fileType } from "../src/built-in/file.ts";
import type { Deployed } from "../src/built-in/resource-type.ts";
import { isSecret, secret, UNKNOWN, type Properties } from "../src/properties.ts";

let root: string;
beforeEach(() => void (root = mkdtempSync(path.join(tmpdir(), "ubx-"))));
afterEach(() => rmSync(root, { recursive: true }));

const read = (file: string): string => readFileSync(path.join(root, file), "utf8");

/** As an earlier run would have left it. */
function deployed(given: Properties): Deployed {
  const files = fileType(root);
  const inputs = files.check("earlier", {}, given);
  return { ...files.create("earlier", inputs), inputs };
}

test("a file gets its folders, its exact mode and its size in bytes, and leaves no draft", () => {
  const { id, outputs } = deployed({ path: "./a/b/é.txt", content: "é", mode: "0666" });
  expect([id, outputs.size, readdirSync(path.join(root, "a/b"))]).toEqual(["./a/b/é.txt", 2, ["é.txt"]]);
  expect(statSync(path.join(root, id)).mode & 0o777).toBe(0o666);
});

test("a file is never created over another", () => {
  writeFileSync(path.join(root, "a"), "mine");
  expect(() => deployed({ path: "a", content: "theirs" })).toThrow("a already exists");
  expect(read("a")).toBe("mine");
});

test("two units cannot name one file, however they spell it", () => {
  const files = fileType(root);
  files.check("first", {}, { path: "a", content: "" });
  expect(() => files.check("second", {}, { path: "b/../a", content: "" })).toThrow("is also the path of first");
});

test("the late delete of a path's former unit leaves the file of its new one", () => {
  const former = deployed({ path: "a", content: "old" });
  rmSync(path.join(root, "a"));
  const files = fileType(root);
  files.create("new", files.check("new", {}, { path: "a", content: "new" }));
  files.delete(former);
  expect(read("a")).toBe("new");
});

test("a file that one unit imports survives the delete of the unit that had it", () => {
  const former = deployed({ path: "a", content: "text" });
  const files = fileType(root);
  files.check("new", files.read({ id: "a", inputs: {}, outputs: {} })?.inputs ?? {}, { path: "a", content: "text" });
  files.delete(former);
  expect(read("a")).toBe("text");
});

test.each(["create", "delete"])("a replacement at one path ends with the new file when its %s comes first", (first) => {
  const old = deployed({ path: "a", content: "old" });
  const files = fileType(root);
  const news = files.check("unit", old.inputs, { path: "./a", content: "new" });
  expect(files.diff(old, news)).toMatchObject({ replaces: ["path"], deleteFirst: true });
  files.check("unit", {}, news);
  if (first === "delete") files.delete(old);
  expect(existsSync(path.join(root, "a"))).toBe(first === "create");
  files.create("unit", news);
  if (first === "create") files.delete(old);
  expect(read("a")).toBe("new");
});

test("secret content makes its digest and size secret, in a preview and after a refresh too", () => {
  const file = deployed({ path: "a", content: secret("x") });
  const files = fileType(root);
  for (const outputs of [
    file.outputs,
    files.read(file)?.outputs,
    files.preview({ path: "a", content: secret(UNKNOWN) }),
  ])
    expect([outputs?.content, outputs?.sha256, outputs?.size].map(isSecret)).toEqual([true, true, true]);
});

test("content that becomes a secret is updated, and another spelling of the mode is not", () => {
  const old = deployed({ path: "a", content: "x" });
  expect(fileType(root).diff(old, { path: "a", content: secret("x"), mode: "644" }).updates).toEqual(["content"]);
});

test.each([
  [{ path: secret("a"), content: "" }, "path cannot be a secret"],
  [{ path: "", content: "" }, "path must be text"],
  [{ path: "a", content: "", mode: "rw" }, "mode must be octal"],
])("bad inputs are refused before anything is written", (inputs, message) => {
  expect(() => fileType(root).check("unit", {}, inputs)).toThrow(message);
});

test("a password has its length and each class of character, and punctuation only if asked", () => {
  const property = fc.property(fc.integer({ min: 4, max: 64 }), fc.boolean(), (length, special) => {
    const password = randomPassword(length, special);
    expect(password).toHaveLength(length);
    expect([/[a-z]/, /[A-Z]/, /\d/, /[^a-zA-Z\d]/].map((members) => members.test(password))).toEqual([
      true,
      true,
      true,
      special,
    ]);
  });
  fc.assert(property, { seed: 1 });
});
