// What is too slow or too rare for e2e/services/small-providers.test.ts, which asks the real providers.
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { archiveLookup } from "../src/built-in/small/archive/archive-file.ts";
import { patternOf } from "../src/built-in/small/archive/patterns.ts";
import { proxyFor } from "../src/built-in/small/http/proxy.ts";
import { localFile } from "../src/built-in/small/local.ts";
import { nullResource } from "../src/built-in/small/null.ts";
import { terraformData } from "../src/built-in/small/terraform.ts";
import { timeRotating } from "../src/built-in/small/time/rotating.ts";
import { timeSleep } from "../src/built-in/small/time/sleep.ts";
import { timeStatic } from "../src/built-in/small/time/static.ts";
import type { Deployed, ResourceType } from "../src/built-in/resource-type.ts";
import { isSecret, secret, UNKNOWN, type Properties } from "../src/properties.ts";

let root: string;
beforeEach(() => void (root = mkdtempSync(path.join(tmpdir(), "ubx-"))));
afterEach(() => rmSync(root, { recursive: true }));

async function deployed(type: ResourceType, given: Properties): Promise<Deployed> {
  const inputs = type.check("", {}, given);
  return { ...(await type.create("", inputs)), inputs };
}

const imported = (type: ResourceType, id: string) => Promise.resolve(type.read({ id, inputs: {}, outputs: {} }));

test("a sleep takes its time when it is created and when it is deleted", async () => {
  const start = performance.now();
  const sleep = await deployed(timeSleep, { createDuration: "60ms", destroyDuration: "0.001m" });
  const created = performance.now();
  await timeSleep.delete(sleep);
  expect(Math.min(created - start, performance.now() - created)).toBeGreaterThan(50);
});

test("an unknown argument leaves known what is not made from it", async () => {
  const old = await deployed(timeRotating, { rotationDays: 1 });
  const { id, rfc3339 } = old.outputs;
  expect(timeRotating.diff(old, { rotationDays: UNKNOWN })).toMatchObject({ updates: ["rotationDays"], replaces: [] });
  expect(timeRotating.preview({ rotationDays: UNKNOWN }, old)).toMatchObject({ id, rfc3339, rotationRfc3339: UNKNOWN });
});

test("a change to a rotation that is due replaces it", async () => {
  const old = await deployed(timeRotating, { rfc3339: "2020-01-01T00:00:00Z", rotationDays: 1 });
  expect(timeRotating.diff(old, { rotationDays: 2 }).replaces).toEqual(["rotationDays"]);
});

test("a secret time is in no id and in none of its fields", async () => {
  const { id, outputs } = await deployed(timeStatic, { rfc3339: secret("2020-01-01T00:00:00Z") });
  expect(id).not.toContain("2020-01");
  expect(Object.keys(outputs).filter((name) => !isSecret(outputs[name]))).toEqual(["triggers"]);
});

test("an import takes the ids that the real providers take, and refuses others", async () => {
  expect((await imported(terraformData, "mine"))?.outputs.id).toBe("mine");
  expect((await imported(timeStatic, "2020-01-01T00:00:00+01:00"))?.outputs.unix).toBe(1_577_833_200);
  expect((await imported(timeSleep, ",5s"))?.inputs).toEqual({ destroyDuration: "5s" });
  expect((await imported(timeRotating, "2020-01-01T00:00:00Z,2990-01-01T00:00:00Z"))?.outputs.year).toBe(2990);
  await expect(imported(timeRotating, "2020-01-01T00:00:00Z,,,,,")).rejects.toThrow("the id must be");
  await expect(imported(nullResource, "1")).rejects.toThrow("null_resource cannot be imported");
});

test("a forced replacement, which deletes first, gives the file its permissions again", async () => {
  const old = await deployed(localFile("local_file", root, new Map()), {
    filename: "a",
    content: "",
    filePermission: "400",
  });
  chmodSync(path.join(root, "a"), 0o444);
  const files = localFile("local_file", root, new Map());
  const inputs = files.check("", {}, old.inputs);
  await files.delete(old);
  await files.create("", inputs);
  expect(statSync(path.join(root, "a")).mode & 0o777).toBe(0o400);
});

test("an archive that lies in its own source is left out of itself", async () => {
  writeFileSync(path.join(root, "a"), "a");
  const write = () => archiveLookup(root)({ type: "zip", sourceDir: ".", outputPath: "self.zip" });
  expect(await write()).toEqual(await write());
  expect(readFileSync(path.join(root, "self.zip")).includes("self.zip")).toBe(false);
});

test("a link to a folder that holds it is refused", async () => {
  mkdirSync(path.join(root, "src"));
  symlinkSync(".", path.join(root, "src", "loop"));
  await expect(archiveLookup(root)({ type: "zip", sourceDir: "src", outputPath: "a.zip" })).rejects.toThrow(
    "loop links to a folder that holds it",
  );
});

test.each([
  ["*.js", ["a.js", ".js"], ["b/a.js"]],
  ["**/*.js", ["a.js", "b/c/a.js"], ["a.json"]],
  ["a/**", ["a", "a/b/c"], ["ab"]],
  ["a/**/b", ["a/b", "a/x/y/b"], ["a/xb"]],
  ["a**b", ["axb"], ["a/b"]],
  ["{a,b/**}", ["a", "b/c"], ["a/c"]],
  ["[^a-c]?", ["dé"], ["ax", "d/"]],
  ["\\*.(a)", ["*.(a)"], ["x.(a)", "*.a"]],
])("the exclusion %s matches %j, and not %j", (pattern, matched, others) => {
  expect([...matched, ...others].filter((name) => patternOf(pattern)?.test(name))).toEqual(matched);
});

test.each([
  ["", "http://a.test", true],
  ["", "https://a.test", false],
  ["", "http://localhost:1", false],
  ["", "http://127.0.0.2", false],
  ["*", "http://a.test", false],
  ["b.test, A.test", "http://x.a.test", false],
  ["a.test", "http://xa.test", true],
  [".a.test", "http://a.test", true],
  ["a.test:81", "http://a.test", true],
  ["192.0.2.0/24", "http://192.0.2.7", false],
  ["2001:db8::1", "http://[2001:db8::1]", false],
])("with only HTTP_PROXY, and no_proxy=%j, whether %s goes through the proxy is %s", (exempt, url, isProxied) => {
  const proxy = proxyFor(new URL(url), { HTTP_PROXY: "proxy.test:3128", no_proxy: exempt });
  expect(proxy?.href).toBe(isProxied ? "http://proxy.test:3128/" : undefined);
});
