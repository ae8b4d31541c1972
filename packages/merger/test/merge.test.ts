import { describe, expect, test } from "@jest/globals";
import { parse } from "@ubx/parser";
import { showBody } from "../../parser/test/support/show.ts";
import { merge, type FieldsView, type FieldView, type MergeResult, type SchemaView } from "../src/index.ts";

const fieldsOf =
  (table: Record<string, FieldView>): FieldsView =>
  (name) =>
    new Map(Object.entries(table)).get(name);

const name = { name: "name", repeated: false };
const rule = { name: "rules", repeated: true };
const config = { name: "config", repeated: false, fields: fieldsOf({ name, old_name: name, rule, rules: rule }) };
const schema: SchemaView = {
  canonicalName: (_, written) => ({ old_t: "t", google: "gcp" })[written] ?? written,
  fields: () => fieldsOf({ name, old_name: name, rule, rules: rule, config }),
};

function run(files: Record<string, string>): MergeResult {
  const blocks = Object.entries(files).flatMap(([path, text]) => parse(text, path).file.blocks);
  return merge(blocks, { environment: "prod", isOverride: (file) => file.startsWith("envs/prod/"), schema });
}

function extended(base: string, ...overrides: string[]): MergeResult {
  const files = overrides.map((text, index) => [`envs/prod/${index}.iac`, `extend "unit" "old_t" "a" { ${text} }`]);
  return run({ "main.iac": `unit "t" "a" { ${base} }`, ...Object.fromEntries(files) });
}

const bodies = ({ blocks }: MergeResult) => blocks.map(({ body }) => showBody(body));
const codes = ({ diagnostics }: MergeResult) => diagnostics.map(({ code }) => code);

test.each([
  ["scalars and lists replace", "a = 1; b = [1]; c = 1", "a = 2; b = [2]; d = 2", "a = 2; b = [2]; c = 1; d = 2"],
  [
    "objects merge at every depth",
    "a = { b = { c = 1, d = 1 } }",
    'a = { "b" = { d = 2 } }',
    "a = {b = {c = 1, d = 2}}",
  ],
  [
    "both spellings are one attribute",
    "name = 1; config { old_name = 1 }",
    "old_name = 2; config { name = 2 }",
    "old_name = 2; config {name = 2}",
  ],
  ["a map's keys have one spelling", "a = { name = 1 }", "a = { old_name = 2 }", "a = {name = 1, old_name = 2}"],
  [
    "null removes",
    "a = 1; b = { c = 1, d = 1 }; rule {}; rule {}",
    "a = null; b = { c = null }; rules = null",
    "b = {d = 1}",
  ],
  ["nulls without a base are dropped", "", "a = null; b = { c = null, d = [null] }", "b = {d = [null]}"],
  [
    "a null tag stays, to remove a default tag",
    "tags = { a = 1 }",
    "tags = { a = null, b = null }",
    "tags = {a = null, b = null}",
  ],
  [
    "a null tag outlives an overlay",
    "tags = local.a",
    "tags = { b = null }",
    "tags = merge((overlay)(local.a, {b = null}), {b = null})",
  ],
  ["an object merges into a block", "config { a = 1 }", "config = { b = 2 }", "config {a = 1; b = 2}"],
  [
    "a block merges into an object",
    "config = { a = 1 }",
    "config { rule { b = 2 } }",
    "config = {a = 1, rule = [{b = 2}]}",
  ],
  ["the blocks of a list replace", 'rule { a = 1 }; dynamic "rules" {}', "rule { b = 2 }", "rule {b = 2}"],
  ["a dynamic block replaces", "config { a = 1 }", 'dynamic "config" {}', "dynamic config {}"],
  [
    "lifecycle and _ merge",
    "lifecycle { a = 1 }; _ { name = 1 }",
    "lifecycle { b = 2 }; _ { old_name = 2 }",
    "lifecycle {a = 1; b = 2}; _ {old_name = 2}",
  ],
  [
    "a literal is laid over any other base",
    "a = local.a",
    "a = { b = null, c = { d = null } }",
    "a = (overlay)(local.a, {b = null, c = {d = null}})",
  ],
  [
    "a computed key in the base needs an overlay",
    "a = { (k) = 1 }",
    "a = { b = 2 }",
    "a = (overlay)({paren(k) = 1}, {b = 2})",
  ],
  [
    "a computed key in the override needs one too",
    "config { a = 1 }",
    "config = { (k) = 2 }",
    "config = (overlay)({a = 1}, {paren(k) = 2})",
  ],
  ["a literal replaces null", "a = null", "a = { b = 1 }", "a = {b = 1}"],
  ["what is not a literal replaces", "a = { b = 1 }", "a = local.a", "a = local.a"],
  ["under envs/, env is an attribute", "", 'env = "dev"', 'env = "dev"'],
  ["what the base sets twice stays twice", "name = 1; old_name = 1", "name = 2", "name = 2; old_name = 1"],
  [
    "dynamic blocks for one object are a computed base",
    'dynamic "config" { for_each = xs; content { name = 1 } }',
    "config { a = 2 }",
    "config = (overlay)(one(concat(for(config in for(key, value in xs : {key = key, value = value}) : {name = 1}))), {a = 2})",
  ],
  [
    "a dynamic block becomes a loop inside an overlay",
    "config = local.c",
    'config { dynamic "rule" { for_each = xs; content { a = rule.value } } }',
    "config = (overlay)(local.c, {rule = concat(for(rule in for(key, value in xs : {key = key, value = value}) : {a = rule.value}))})",
  ],
])("%s", (_, base, override, expected) => {
  const result = extended(base, override);
  expect(result.diagnostics).toEqual([]);
  expect(bodies(result)).toEqual([expected]);
});

test("a value keeps the span of the file that wrote it", () => {
  expect(extended("a = 1; b = 1", "b = 2").blocks[0]?.body.items.map(({ span }) => span.file)).toEqual([
    "main.iac",
    "envs/prod/0.iac",
  ]);
});

describe("two extends", () => {
  test("give the same result in any order of files", () => {
    const files = [
      ["main.iac", 'unit "t" "a" { a = local.a }'],
      ["envs/prod/a.iac", 'extend "unit" "t" "a" { a = { b = 1 } }'],
      ["envs/prod/b.iac", 'extend "unit" "t" "a" { a = { c = 2 } }'],
    ];
    expect(bodies(run(Object.fromEntries(files)))).toEqual(["a = (overlay)(local.a, {b = 1, c = 2})"]);
    expect(run(Object.fromEntries(files.toReversed()))).toEqual(run(Object.fromEntries(files)));
  });

  test.each([
    ["name = 1", "old_name = 1"],
    ["config { name = 1 }", "config = { old_name = 2 }"],
    ["a = null", "a = { b = 1 }"],
    ["rule {}", "rule {}"],
    ["a = { (k) = 1 }", "a = { b = 1 }"],
  ])("conflict over %s and %s, with both places", (first, second) => {
    expect(extended("", first, second).diagnostics).toMatchObject([
      { code: "extend-conflict", span: { file: "envs/prod/1.iac" }, related: [{ span: { file: "envs/prod/0.iac" } }] },
    ]);
  });
});

test.each(["name = 1; old_name = 2", "a = { b = 1, b = 2 }", "config {}; config {}", "rule {}; rules = []"])(
  "%s in one extend is a duplicate",
  (override) => expect(codes(extended("", override))).toEqual(["duplicate-attribute"]),
);

test("outside envs/, env says where an extend applies", () => {
  const withEnv = (env: string) =>
    run({ "main.iac": `component "c" { a = 1 }\nextend "component" "c" { ${env}; a = 2 }` });
  expect(['env = "prod"', 'env = ["qa", "prod"]', 'env = "qa"'].flatMap((env) => bodies(withEnv(env)))).toEqual([
    "a = 2",
    "a = 2",
    "a = 1",
  ]);
  expect(["", "env = input.env", "env ="].map((env) => codes(withEnv(env)))).toEqual([
    ["invalid-block"],
    ["invalid-block"],
    [],
  ]);
});

test("an extend of a provider picks its block by alias", () => {
  const result = run({
    "main.iac": 'provider "gcp" { a = 1 }\nprovider "gcp" { alias = "eu"; a = 1 }',
    "envs/prod/a.iac": 'extend "provider" "google" { alias = "eu"; a = 2 }',
  });
  expect(bodies(result)).toEqual(["a = 1", 'alias = "eu"; a = 2']);
});

test("a missing target suggests the nearest, and an invalid one says nothing more", () => {
  const against = (main: string) =>
    run({ "main.iac": main, "envs/prod/a.iac": 'extend "unit" "t" "wbe" {}' }).diagnostics;
  expect(against('unit "old_t" "web" {}')).toMatchObject([
    { code: "extend-target-missing", help: 'did you mean unit "old_t" "web"?' },
  ]);
  expect(against('resource "t" "wbe" {}')).toEqual([]);
});
