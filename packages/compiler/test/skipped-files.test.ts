import { symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { compile, loadSettings } from "../src/index.ts";
import { folder } from "./scratch.ts";

const main = { "main.iac": 'input "size" { default = "small" }' };
const found = (directory: string, options = {}) =>
  compile({ directory, environment: "prod", strict: true, ...options }).diagnostics.map(
    ({ severity, code, message }) => `${severity} ${code}: ${message}`,
  );

test.each(["ubx.yaml", "ubx.lock", "inputs.yaml", "envs", "envs/prod", "envs/prod/inputs.yaml", "envs/prod/ubx.yaml"])(
  "a dead link at %s is one error",
  (file) => {
    const directory = folder({ ...main, [`${path.dirname(file)}/.keep`]: "" });
    symlinkSync("nowhere", path.join(directory, file));
    expect(found(directory)).toEqual([expect.stringContaining(`error skipped-file: ${file} is a symbolic link`)]);
    expect(found(directory, { variables: { UBX_CHECKS: "skipped-file=off" } })).toEqual([]);
  },
);

test("a dead ubx.yaml stops the commands that only need state, which would look for it in the wrong place", () => {
  const directory = folder(main);
  symlinkSync("nowhere", path.join(directory, "ubx.yaml"));
  expect(loadSettings({ directory }).settings).toBeUndefined();
});

test.each([
  "inputs.json",
  "Inputs.yaml",
  "input.yaml",
  "inputs.yaml.yaml",
  "envs/prod/inputs.json",
  "envs/prod.yaml",
  "envs/Prod/inputs.yaml",
  "env/prod/inputs.yaml",
  "environments/prod/inputs.yml",
  "UBX.yaml",
])("%s is a warning, even under strict, unless it is given or read", (file) => {
  const directory = folder({ ...main, [file]: '{ "size": "large" }' });
  expect(found(directory)).toEqual([`warning skipped-file: ubx does not read ${file}`]);
  expect(found(directory, { inputFiles: [path.join(directory, file)] })).toEqual([]);
  expect(found(folder({ "main.iac": `output "o" { value = file("${file}") }`, [file]: "" }))).toEqual([]);
});

test("another environment's files, and other data, are nobody's mistake", () => {
  const files = { "envs/dev.yaml": "", "envs.yaml": "", "inputs/a.yaml": "", "inputs.example.yaml": "" };
  expect(found(folder({ ...main, ...files }))).toEqual([]);
});

test("only an https:// backend has an organization", () => {
  const settings = (backend: string) =>
    loadSettings({ directory: folder({ "ubx.yaml": `organization: acme\nbackend: ${backend}` }) }).settings;
  expect([settings("https://api.pulumi.com")?.organization, settings("s3://state")]).toEqual(["acme", undefined]);
});
