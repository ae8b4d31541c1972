import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { compile, CompileCache, disk, listEnvironments, loadSettings, withTexts } from "../src/index.ts";
import { codes, compileFiles, folder, outputsOf, places, said, type Files, type Options } from "./scratch.ts";

const main = { "main.iac": 'output "env" { value = input.env }' };
const queue = { "main.iac": 'unit "aws_sqs_queue" "jobs" {}' };

describe("the files of a stack", () => {
  test("are its own and its environment's, without tests, hidden files or other folders", () => {
    const files = {
      "b.iac": 'output "all" { value = [local.a, local.e] }',
      "a.iac": 'local "a" { value = 1 }',
      "envs/prod/e.iac": 'local "e" { value = "prod" }',
      "envs/dev/e.iac": "broken {",
      "main.test.iac": "broken {",
      ".#a.iac": "broken {",
      "old.iac/main.iac": "broken {",
    };
    expect(outputsOf(compileFiles(files, { environment: "prod" }))).toEqual({ all: [1, "prod"] });
  });

  test("must exist, unless an empty stack is allowed", () => {
    expect(said(compileFiles({ "main.tf": "" }))).toMatch(/no \.iac file in .*demo\n.*ubx init/);
    expect(said(compileFiles({}, { directory: "nowhere" }))).toMatch(/nowhere does not exist/);
    expect(codes(compileFiles({}, { allowEmpty: true }))).toEqual([]);
  });

  test("must be UTF-8, and a file that is not hides no names", () => {
    const result = compileFiles({
      "a.iac": Buffer.from('\nlocal "x" { value = "café" }', "latin1"),
      "b.iac": 'output "x" { value = local.x }',
    });
    expect(places(result)).toEqual(["a.iac:2:25 unreadable-file"]);
    expect(said(result)).toContain("UTF-8");
  });

  test("may not be larger than 16 MiB", () => {
    expect(codes(compileFiles({ "main.iac": Buffer.alloc(2 ** 24 + 1, " ") }))).toEqual(["limit-exceeded"]);
  });

  test("hold no test block", () => {
    expect(places(compileFiles({ "main.iac": 'test "t" { expect_error = "x" }' }))).toEqual([
      "main.iac:1:1 invalid-block",
    ]);
  });

  test("give their diagnostics by file and position", () => {
    const files = {
      "b.iac": 'output "x" { value = nope() }\nlocal "y" { value = [1 2] }',
      "a.iac": 'unit "nope" "n" {}',
    };
    expect(places(compileFiles(files)).map((place) => place.split(":", 2).join(":"))).toEqual([
      "a.iac:1",
      "b.iac:1",
      "b.iac:2",
    ]);
  });

  test("can come from an editor, and are parsed again only when they change", () => {
    const directory = folder({ "a.iac": 'local "x" { value = 1 }', "b.iac": "broken {" });
    const cache = new CompileCache();
    const withUnsaved = (text: string) => {
      const texts = new Map([
        [path.join(directory, "b.iac"), ""],
        [path.join(directory, "envs/dev/new.iac"), text],
      ]);
      return compile({ directory, cache, fileSystem: withTexts(disk, texts) });
    };
    const [first, second] = [
      withUnsaved('output "o" { value = local.x }'),
      withUnsaved('output "o" { value = local.x + 1 }'),
    ];
    expect([outputsOf(first), outputsOf(second)]).toEqual([{ o: 1 }, { o: 2 }]);
    expect(second.source("a.iac")).toBe(first.source("a.iac"));
  });
});

describe("the environment", () => {
  const declared = { ...main, "env.iac": 'input "env" { default = "declared" }' };
  const configured = { ...declared, "ubx.yaml": "defaultEnv: 1.10" };
  const variables = { UBX_ENV: "variable" };

  test.each<[string, Files, Options]>([
    ["option", configured, { variables, environment: "option" }],
    ["variable", configured, { variables }],
    ["1.10", configured, { variables: { UBX_ENV: "" } }],
    ["declared", declared, {}],
    ["dev", main, {}],
  ])("is %s where nothing stronger is given", (env, files, options) => {
    expect(outputsOf(compileFiles(files, options))).toEqual({ env });
  });

  test.each(["../prod", "a/b", "..", "-x", "a b", ""])("cannot be called %j", (environment) => {
    expect(codes(compileFiles(main, { environment }))).toEqual(["invalid-config"]);
  });

  test("is one of those that folders, extends and the default name", () => {
    const extend = 'extend "unit" "aws_sqs_queue" "jobs" { env = ["qa", "prod"] }';
    const directory = folder({
      ...queue,
      "more.iac": extend,
      "envs/prod/ubx.yaml": "",
      "envs/eu/x.iac": "",
      "envs/notes.txt": "",
    });
    expect(listEnvironments({ directory })).toEqual(["dev", "eu", "prod", "qa"]);
  });
});

describe("ubx.yaml", () => {
  test("is optional, and the project is then the directory's name, made safe", () => {
    const directory = folder(main, "Café 2");
    expect(compile({ directory }).settings).toMatchObject({
      project: "Cafe-2",
      projectIsWritten: false,
      backend: "file://.ubx/state",
      engine: "pulumi",
      root: directory,
    });
  });

  test("takes both spellings, keeps scalars as typed, and gives way to the environment's", () => {
    const files = {
      ...main,
      "ubx.yaml": "\uFEFFproject: 007\r\nbackend: s3://dev\r\nsecretsProvider: passphrase\r\nengine:\r\n",
      "envs/prod/ubx.yaml": "backend: s3://prod\nsecrets_provider: awskms://alias/prod",
    };
    expect(compileFiles(files).settings).toMatchObject({
      project: "007",
      backend: "s3://dev",
      secretsProvider: "passphrase",
    });
    expect(compileFiles(files, { environment: "prod" }).settings).toMatchObject({
      project: "007",
      backend: "s3://prod",
      secretsProvider: "awskms://alias/prod",
    });
  });

  test.each([
    ["project: a\nbackned: s3://x", "2:1", 'did you mean "backend"'],
    ["default_env: a\ndefaultEnv: b", "2:1", "already set"],
    ["project: a\nproject: b", "2:1", "set twice"],
    ["project: ../up", "1:10", "must be at most 100"],
    ["backend: local", "1:10", "must be a URL"],
    ["backend: s3://state-${input.env}", "1:10", "without ${}"],
    ["strict: yes", "1:9", "true or false"],
    ["default_tags: [a]", "1:15", "must map names"],
    ["default_tags:\n  a: [b]", "2:6", '"a" must be text'],
    ["default_tags:\n\ta: b", "2:1", "tab"],
    ["# settings\rbackend: s3://x\r", "1:11", "lone CR"],
    ["project: a\nengine:\u00a0b", "2:1", "non-breaking space"],
    ["```yaml\nproject: a\n```", "1:1", "Markdown fence"],
    ['// settings\n{\n  "project": "a"\n}', "1:1", "start it with #"],
    ["project: a\n---\nproject: b", "2:1", "more than one"],
    ["- project", "1:1", "must map names"],
  ])("refuses %j", (text, position, words) => {
    const result = compileFiles({ ...main, "ubx.yaml": text });
    expect(places(result)).toEqual([`ubx.yaml:${position} invalid-config`]);
    expect(said(result)).toContain(words);
  });

  test("is not passed over in silence when it is called ubx.yml", () => {
    expect(said(compileFiles({ ...main, "ubx.yml": "backend: s3://x" }))).toContain("rename it to ubx.yaml");
  });

  test("gives default tags as typed, with inputs, and the environment's laid over them", () => {
    const files = {
      ...queue,
      "ubx.yaml": "default_tags:\n  Code: 007\n  Release: 1.10\n  Public: no\n  Env: in-${input.env}\n  Temporary: x\n",
      "envs/prod/ubx.yaml": "defaultTags: { Public: true, Temporary: null }",
    };
    const [jobs] = compileFiles(files, { environment: "prod" }).checked?.evaluation.instances ?? [];
    expect(jobs?.props.tags).toEqual({ Code: "007", Release: "1.10", Public: "true", Env: "in-prod" });
  });

  test("is where a mistake in a default tag is shown", () => {
    const result = compileFiles({ ...queue, "ubx.yaml": 'default_tags:\n  Team: "x-${nope()}"' });
    expect(places(result)).toEqual(["ubx.yaml:2:14 unknown-function"]);
  });
});

test("strict makes errors of warnings, but not of deprecations", () => {
  const files = { "main.iac": 'unit "aws_s3_bucket" "b" { acl = "private"; buckt = "b" }' };
  const severities = (more: Files, strict?: boolean) =>
    compileFiles({ ...files, ...more }, { strict }).diagnostics.map(({ code, severity }) => `${severity} ${code}`);
  expect(severities({})).toEqual(["warning deprecated", "warning unknown-attribute"]);
  expect(severities({}, true)).toEqual(["warning deprecated", "error unknown-attribute"]);
  expect(severities({ "ubx.yaml": "strict: true" })).toEqual(severities({}, true));
});

describe("settings", () => {
  test("need no source that compiles", () => {
    const directory = folder({
      "main.iac": 'input "env" { default = "prod" }\nunit {',
      "envs/prod/ubx.yaml": "backend: s3://prod",
    });
    expect(loadSettings({ directory }).settings).toMatchObject({ environment: "prod", backend: "s3://prod" });
    expect(loadSettings({ directory: folder({}) }).settings?.environment).toBe("dev");
  });

  test("are refused rather than guessed, where a mistake hides them", () => {
    const directory = folder({ "main.iac": 'input "env" { default = "prod }' });
    expect(loadSettings({ directory }).settings).toBeUndefined();
    expect(loadSettings({ directory, environment: "prod" }).settings?.environment).toBe("prod");
    expect(loadSettings({ directory: folder({ "ubx.yaml": "backend: [" }) }).settings).toBeUndefined();
  });
});
