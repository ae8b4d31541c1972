import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { compile, listEnvironments, loadSettings, runTests } from "../src/index.ts";
import { fits, neighboursOf } from "../src/internal.ts";
import { codes, compileFiles, folder, places, said, type Files } from "./scratch.ts";

const ONE = 'output "o" { value = 1 }';
const workspace = (body: string, files: Files = {}): Files => ({
  "workspace.xcl": `workspace "w" {\n${body}\nstack "a" { path = "a" }\n}`,
  "a/main.iac": ONE,
  ...files,
});
const ACCOUNTS = `backend = "s3://dev"
environment "dev" {}
environment "*" { backend = "s3://rest" }
environment "pr-*" { backend = "file://previews" }
environment "prod" { backend = "s3://prod"; secrets_provider = "awskms://state" }`;
const THREE = 'environment "dev" {}\nenvironment "prod" {}\nenvironment "pr-*" {}';
const load = (files: Files, environment?: string, stack: string | undefined = "a") =>
  loadSettings({ directory: folder(files), stack: files["workspace.xcl"] ? stack : undefined, environment });

describe("a declared environment", () => {
  test.each([
    ["dev", "s3://dev"],
    ["prod", "s3://prod"],
    ["pr-17", "file://../previews"],
    ["pr-", "s3://rest"],
  ])("%s has the backend of the narrowest declaration that it fits", (environment, backend) => {
    expect(load(workspace(ACCOUNTS), environment).settings?.backend).toBe(backend);
  });

  test("is refused if it fits two patterns that disagree, unless it is declared by name", () => {
    const rivals = 'environment "prod-*" { backend = "s3://prod" }\nenvironment "*-eu" {}';
    expect(said(load(workspace(rivals), "prod-eu"))).toContain('fits both "prod-*" and "*-eu"');
    expect(codes(load(workspace(`${rivals}\nenvironment "prod-eu" {}`), "prod-eu"))).toEqual([]);
  });

  test("has its secrets provider over the stack's, and under that of the stack's file for it", () => {
    const own = { "a/ubx.yaml": "secrets_provider: awskms://stack" };
    const provider = (environment: string, files: Files) =>
      load(workspace(`secrets_provider = "awskms://all"\n${ACCOUNTS}`, files), environment).settings?.secretsProvider;
    expect([provider("dev", {}), provider("dev", own), provider("prod", own)]).toEqual([
      "awskms://all",
      "awskms://stack",
      "awskms://state",
    ]);
    expect(provider("prod", { "a/envs/prod/ubx.yaml": "secrets_provider: awskms://file" })).toBe("awskms://file");
  });

  test("knows where its state may have been, and another environment's bucket is no such place", () => {
    const others = (environment: string) => load(workspace(ACCOUNTS), environment).settings?.otherBackends;
    expect(others("prod")).toEqual(["s3://dev", "s3://rest", "file://../previews", "file://../.ubx/state"]);
    expect(others("pr-1")).not.toContain("s3://prod");
  });

  test.each([
    "environments: [dev, prod, pr-*]\nbackend: s3://prod",
    "\uFEFFenvironments:\r\n  dev:\r\n  pr-*: {}\r\n  prod:\r\n    backend: s3://prod\r\n",
    "environments:\n  - dev\n  - pr-*\n  - prod: { backend: s3://prod }",
  ])("may stand in a lone stack's ubx.yaml: %j", (text) => {
    const files = { "ubx.yaml": text, "main.iac": ONE };
    expect(load(files, "prod").settings?.backend).toBe("s3://prod");
    expect(listEnvironments({ directory: folder(files) })).toEqual(["dev", "pr-1", "prod"]);
    expect(said(load(files, "prd"))).toContain('did you mean "prod"?');
  });

  test.each<[string, Files]>([
    ["must list names", { "ubx.yaml": "environments: prod" }],
    ["declared twice", { "ubx.yaml": "environments: [dev, dev]" }],
    ["an environment's name must be", { "ubx.yaml": "environments: [dev, ../x]" }],
    ['did you mean "backend"', { "ubx.yaml": "environments: { dev: { bakend: s3://x } }" }],
    ["must be empty, or map", { "ubx.yaml": "environments: { dev: s3://x }" }],
    ["cannot declare environments", { "envs/dev/ubx.yaml": "environments: [dev]" }],
    [
      "another backend",
      { "ubx.yaml": "environments: { dev: { backend: s3://x } }", "envs/dev/ubx.yaml": "backend: s3://y" },
    ],
    ["share its environments", workspace("", { "a/ubx.yaml": "environments: [dev]" })],
    ["must be a URL", workspace('environment "dev" { backend = "bucket" }')],
    ['has no field "engine"', workspace('environment "dev" { engine = "x" }')],
    [
      "share its backend",
      workspace('backend = "s3://x"\nenvironment "dev" { backend = "s3://y" }', { "a/ubx.yaml": "backend: s3://x" }),
    ],
  ])("is refused with: %s", (message, files) => {
    const loaded = load(files);
    expect([loaded.settings, said(loaded)]).toEqual([undefined, expect.stringContaining(message)]);
  });
});

describe("a name that is not declared", () => {
  test.each([
    ["prd", "prod"],
    ["production", "prod"],
    ["pr17", "pr-17"],
    ["PR-4", "pr-4"],
  ])("%s is one error that suggests %s, even without source", (environment, meant) => {
    const files = workspace(THREE, { "a/main.iac": "unit {{" });
    expect(said(load(files, environment))).toContain(`did you mean "${meant}"?`);
    expect(codes(compileFiles(files, { stack: "a", environment }))).toEqual(["invalid-config"]);
  });

  test("is an error where it is written as the default", () => {
    expect(places(load(workspace(THREE, { "a/ubx.yaml": "default_env: test" })))).toEqual([
      "ubx.yaml:1:14 invalid-config",
    ]);
  });

  test("in a folder or an extend is a warning, and an error if it is nearly a declared one", () => {
    const files = workspace(THREE, {
      "a/envs/prdo/inputs.yaml": "",
      "a/envs/retired/inputs.yaml": "",
      "a/envs/pr-9/inputs.yaml": "",
      "a/more.iac":
        'unit "ubx_password" "p" { length = 8 }\nextend "unit" "ubx_password" "p" { env = "prd"; length = 9 }',
    });
    const { diagnostics } = compileFiles(files, { stack: "a" });
    expect(diagnostics.map(({ severity, message }) => `${severity} ${message.split(" is ")[0]}`).sort()).toEqual([
      "error envs/prdo",
      "error this extend",
      "warning envs/retired",
    ]);
    expect(codes(load(files))).toEqual([]);
    expect(listEnvironments({ directory: folder(files), stack: "a" })).toEqual(["dev", "pr-9", "prod"]);
  });

  test("dev, when nothing is chosen, gives way to the first declared for checks and tests, and never for state", () => {
    const directory = folder({
      "ubx.yaml": "environments: [pr-*, staging, prod]",
      "main.iac": 'input "size" { type = number }',
      "main.test.iac": 'test "t" { expect_error = "missing-input" }',
    });
    expect(compile({ directory })).toMatchObject({ diagnostics: [], settings: { environment: "staging" } });
    expect(runTests({ directory }).tests.map(({ passed }) => passed)).toEqual([true]);
    for (const refused of [loadSettings({ directory }), compile({ directory, requireInputs: true })])
      expect(said(refused)).toContain("choose one with --env: pr-*, staging, prod");
  });
});

test("a pattern fits what the regular expression with .+ for each star does", () => {
  const text = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
  fc.assert(
    fc.property(text("a", "b"), text("a", "b", "*"), (name, pattern) => {
      expect(fits(name, pattern)).toBe(new RegExp(`^${pattern.replaceAll("*", ".+")}$`).test(name));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

describe("a workspace's default tags", () => {
  const QUEUE = { "a/main.iac": 'unit "aws_sqs_queue" "q" { tags = { Own = "unit" } }' };

  test("lie under the stack's, which may replace or remove them", () => {
    const tags =
      'default_tags = { Owner = "w", Team = "w", Gone = "w", Own = "w", Env = input.env, "Cost-Centre" = 1.10, Text = "$${x}" }';
    const files = workspace(tags, { ...QUEUE, "a/ubx.yaml": "default_tags: { Team: a, Gone: null }" });
    const { checked, diagnostics } = compileFiles(files, { stack: "a" });
    expect([diagnostics, checked?.evaluation.instances[0]?.props.tags]).toEqual([
      [],
      { Owner: "w", Team: "a", Own: "unit", Env: "dev", "Cost-Centre": "1.10", Text: "${x}" },
    ]);
  });

  test.each(['"text"', "{ A = input.missing }", '{ A = "a", A = "b" }', "{ A = [1] }"])(
    "%s is refused where it stands",
    (tags) => {
      expect(places(compileFiles(workspace(`default_tags = ${tags}`, QUEUE), { stack: "a" }))).toEqual([
        expect.stringMatching(/workspace\.xcl:2:/),
      ]);
    },
  );
});

test("a stack's readers are found by label and through a remote, even if they do not compile", () => {
  const stacks = ["b", "c", "d"].map((label) => `stack "${label}" { path = "${label}" }`).join("\n");
  const directory = folder(
    workspace(`${THREE}\n${stacks}`, {
      "b/main.iac": 'output "x" { value = "${~@a.gone}${~@a["o"]}" }',
      "c/main.iac": 'remote "a" { source = "../b" }\noutput "x" { value = ~@a.x }',
      "d/envs/dev/main.iac": 'remote "live" { source = "../a"; stack = "prod" }\noutput "x" { value = ~@live.o }',
    }),
  );
  const { settings } = compile({ directory, stack: "a", environment: "prod" });
  expect(
    neighboursOf(settings).map(
      ({ settings, outputs }) => `${settings.project}/${settings.environment} ${outputs.toSorted().join()}`,
    ),
  ).toEqual(["b/prod gone,o", "c/prod ", "d/prod ", "d/dev o"]);
});
