import { expect, test } from "@jest/globals";
import { codes, compileFiles } from "./scratch.ts";

function reader(backend: string, theirs = "backend: s3://prod", more: Record<string, string> = {}) {
  const files = {
    "app/main.iac": `remote "dns" { source = "../zones"; backend = ${backend} }\noutput "o" { value = ~@dns.o }`,
    "app/ubx.yaml": "backend: s3://dev?region=a",
    "zones/ubx.yaml": theirs,
    "zones/main.iac": 'output "o" { value = 1 }',
    ...more,
  };
  return compileFiles(files, { directory: "app" });
}

test.each([
  ['"s3://prod/?profile=reader"', "backend: s3://prod", []],
  ['"file://../zones/.ubx/state"', "", []],
  ['"s3://test"', "backend: s3://prod", ["remote-backend"]],
  ['"ftp://prod"', "backend: ftp://prod", ["engine-unsupported"]],
  ["[]", "backend: s3://prod", ["type-mismatch"]],
  ['secret("env", "URL")', "backend: s3://prod", ["pending-not-allowed"]],
])("a remote's backend %s is held against the stack's own, %j", (backend, theirs, expected) => {
  expect(codes(reader(backend, theirs))).toEqual(expected);
});

test("the IR has a remote's backend only if it is not the stack's own", () => {
  const backendOf = (url: string) => reader(`"${url}"`, `backend: ${url}`).checked?.program.cross_stacks[0]?.backend;
  expect(backendOf("s3://dev/?region=a")).toBeUndefined();
  expect(backendOf("s3://dev?endpoint=elsewhere")).toMatchObject({ value: "s3://dev?endpoint=elsewhere" });
});

test("an engine whose manifest does not say that it reads other backends is not given one", () => {
  const compiled = reader('"s3://prod"', "backend: s3://prod", { "app/ubx.yaml": "engine: own" });
  expect(codes(compiled)).toEqual(["engine-unsupported"]);
});
