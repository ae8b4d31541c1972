import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { syncedFolder } from "@ubx/schema";
import { storeProvider } from "@ubx/schema/terraform";
import { compile, lockProviderVersions, readLock, runTests, wantedSchemas } from "../src/index.ts";
import { codes, compileFiles, folder, places, said, type Files } from "./scratch.ts";

const variables = { UBX_HOME: folder({}) };
const tree = {
  attributes: {
    rows: { type: ["set", "string"], optional: true },
    id: { type: "string", computed: true },
    pin: { type: "string", computed: true, sensitive: true },
  },
  block_types: {
    crown: {
      nesting_mode: "list",
      max_items: 1,
      block: { block_types: { bough: { nesting_mode: "set", min_items: 1, block: {} } } },
    },
  },
} as const;
storeProvider(
  "orchard",
  { resource_schemas: { orchard_tree: { block: tree } } },
  syncedFolder({ name: "orchard", source: "acme/orchard", version: "1.2.0" }, variables),
);

const lock = (constraint: string, version = "1.2.0") =>
  JSON.stringify({
    version: 1,
    terraform_providers: { "acme/orchard": { [constraint]: { version, hashes: ["h1:x"] } } },
  });
const PROVIDER = 'provider "orchard" { source = "acme/orchard"; version = "~> 1.0" }\n';
const stack = (main: string, more: Files = {}) => ({
  "ubx.yaml": "engine: opentofu",
  "ubx.lock": lock("~> 1.0"),
  "main.iac": main,
  ...more,
});
const check = (main: string, more?: Files, engine?: string) => compileFiles(stack(main, more), { variables, engine });

describe("a provider with a source", () => {
  test("is given once for all its blocks, and reaches the engine with its locked version and hashes", () => {
    const { diagnostics, checked } = check(
      `${PROVIDER}provider "orchard" { alias = "b" }\nunit "orchard_tree" "a" {}\noutput "p" { value = ~unit.orchard_tree.a.pin }`,
    );
    expect(diagnostics).toEqual([]);
    expect(checked?.program.providers.map(({ version, source_version }) => [version, source_version])).toEqual(
      Array(2).fill([undefined, "1.2.0"]),
    );
    expect(checked?.program.schema.packages[0]?.terraform_providers).toEqual([
      { name: "orchard", source: "acme/orchard", version: "1.2.0", hashes: ["h1:x"] },
    ]);
    expect(checked?.program.outputs[0]?.sensitive).toBe(true);
  });

  test.each([
    ['provider "orchard" { source = "orchard" }', "is not a provider's address"],
    ['provider "orchard" { source = "../../x/y" }', "is not a provider's address"],
    ['provider "my-orchard" { source = "acme/orchard" }', "the word that its types start with"],
    [`${PROVIDER}provider "orchard" { alias = "b"; source = "other/orchard" }`, "already has the source"],
    [`${PROVIDER}provider "orchard" { alias = "b"; version = "2" }`, "no version of provider"],
    ['provider "orchard" { source = "acme/orchard"; version = "new" }', "is not a version constraint"],
    ['provider "orchard" { source = "acme/orchard"; version = "~> 2.0" }', "run `ubx schema sync`"],
    [`${PROVIDER}unit "orchard_tree" "a" {\n crown { bough {} }\n crown { bough {} }\n}`, 'takes at most 1 "crown"'],
    [`${PROVIDER}unit "orchard_tree" "a" { crown { bough = [] } }`, "it needs at least one block"],
    [
      `${PROVIDER}unit "orchard_tree" "a" {}\noutput "o" { value = ~unit.orchard_tree.a.rows[0] }`,
      "as a set, so it has no index",
    ],
    [`${PROVIDER}unit "orchard_wheelbarrow" "a" {}`, "the schemas of acme/orchard 1.2.0"],
  ])("%j gets one error, which says %j", (main, message) => {
    const compiled = check(main);
    expect([compiled.diagnostics.length, said(compiled)]).toEqual([1, expect.stringContaining(message)]);
  });

  test("whose locked version is not on this machine asks for a sync", () =>
    expect(said(check(PROVIDER, { "ubx.lock": lock("~> 1.0", "1.3.0") }))).toMatch(
      /1\.3\.0.* is not on this machine\nrun `ubx schema sync`/,
    ));

  test("gives back a set where the source wrote a list, also to a decision", () => {
    const { checked } = check(`${PROVIDER}unit "orchard_tree" "a" { rows = ["z", "b", "z"] }
      unit "orchard_tree" "b" { for_each = { for key, row in ~unit.orchard_tree.a.rows : key => row } }`);
    expect(checked?.evaluation.instances.map(({ path }) => path[0]?.key)).toEqual([undefined, "b", "z"]);
  });

  test("cannot be chosen by a component", () =>
    expect(
      places(
        check('component "c" { source = "./c" }', {
          "c/main.iac": 'provider "random" { source = "hashicorp/random" }',
        }),
      ),
    ).toEqual(["c/main.iac:1:21 invalid-block"]));

  test.each([
    ["orchard", "`engine: opentofu` in ubx.yaml$"],
    ["aws", "to use @pulumi/aws"],
    ["grafana", "ubx schema sync @pulumiverse/grafana"],
  ])("is refused on Pulumi, with the way out for %s", (name, help) => {
    const compiled = check(`provider "${name}" { source = "acme/${name}"; version = "~> 1.0" }`, {}, "pulumi");
    expect([codes(compiled), said(compiled)]).toEqual([["engine-unsupported"], expect.stringMatching(help)]);
  });

  test("serves a test's own source too", () => {
    const test = `test "t" {\n source = "unit \\"orchard_tree\\" \\"a\\" {}"\n assert { resource = "orchard_tree.a"; exists = true }\n}`;
    const run = runTests({ directory: folder(stack(PROVIDER, { "main.test.iac": test })), variables });
    expect(run.tests.map(({ passed }) => passed)).toEqual([true]);
  });
});

test("a sync wants what any stack or environment of the workspace names, and this machine lacks", () => {
  const directory = folder({
    "workspace.xcl":
      'workspace "w" {\n stack "a" { path = "./a"; engine = "opentofu" }\n stack "b" { path = "./b" }\n}',
    "ubx.lock": lock("~> 1.0"),
    "a/main.iac": PROVIDER,
    "a/envs/prod/main.iac": 'extend "provider" "orchard" { version = "= 1.1.0" }',
    "b/main.iac":
      'provider "aws" { version = "~> 6.0" }\nprovider "tls" {}\nunit "datadog_monitor" "m" {}\nunit "nobody_x" "x" {}',
  });
  for (const start of [directory, path.join(directory, "b")]) {
    const { providers, sdks, doubts } = wantedSchemas({ directory: start, variables }, readLock(directory).lock);
    expect(doubts).toEqual([]);
    expect(providers.map(({ constraint, isSynced }) => [constraint, isSynced])).toEqual([
      ["~> 1.0", true],
      ["= 1.1.0", false],
    ]);
    expect(Object.fromEntries(sdks)).toEqual({ "@pulumi/aws": ">=6.0.0 <7.0.0", "@pulumi/datadog": "latest" });
  }
});

test("a sync wants the providers that only local components name", () => {
  const directory = folder({
    "main.iac": 'component "a" { source = "./a" }\ncomponent "lost" { source = "./lost" }',
    "a/main.iac": 'component "b" { source = "../b" }\nprovider "github" {}',
    "b/main.iac": 'component "a" { source = "../a" }\nunit "datadog_monitor" "m" {}',
    "unused/main.iac": 'provider "okta" {}',
  });
  const { sdks } = wantedSchemas({ directory, variables }, readLock(directory).lock);
  expect([...sdks.keys()]).toEqual(["@pulumi/github", "@pulumi/datadog"]);
});

test("on OpenTofu, the lock records the version that runs in place of a pin", async () => {
  const directory = folder({ "ubx.yaml": "engine: opentofu", "main.iac": 'provider "random" { version = "4.18.0" }' });
  await lockProviderVersions(compile({ directory }).checked?.program, directory, async () => []);
  expect(readLock(directory).lock).toEqual({
    version: 1,
    terraform_providers: { "hashicorp/random": { shipped: { version: "3.9.0" } } },
  });
});

test.each([
  ["pulumi", "datadog_monitor", "`ubx schema sync @pulumi/datadog`"],
  ["pulumi", "nobody_thing", 'On the OpenTofu engine, write provider "nobody"'],
  ["pulumi", "helm_release", 'write deploy "helm"'],
  ["opentofu", "vault_mount", 'source = "hashicorp/vault"'],
  ["opentofu", "kubernetes_labels", 'set source = "hashicorp/kubernetes"'],
])("on %s, the unknown type %s comes with the advice %j", (engine, type, advice) =>
  expect(said(compileFiles({ "main.iac": `unit "${type}" "a" {}` }, { engine }))).toContain(advice),
);

describe("a file that is made during apply", () => {
  const maker = 'data "archive_file" "a" { type = "zip"; source_dir = "."; output_path = "./out/a.zip" }\n';
  test.each([
    ['filesha256("out/a.zip")', {}, "only during apply, but filesha256 reads it before, so it finds none"],
    ['filesha256("out/a.zip")', { "out/a.zip": "old" }, "so it reads the file of an earlier run"],
    ["filesha256(~data.archive_file.a.output_path)", {}, "this one is only made during apply"],
  ])("is named as the cause for %s", (call, files, message) =>
    expect(said(compileFiles({ "main.iac": `${maker}output "o" { value = ${call} }`, ...files }))).toContain(message),
  );
});
