import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { compile, runTests, type Findings } from "../src/index.ts";
import { codes, compileFiles, folder, places, said, write, type Files, type Options } from "./scratch.ts";

const RULE = 'rule { resource = "aws_sqs_queue"; condition = name != null }';
const QUEUE = 'unit "aws_sqs_queue" "jobs" {}\n';
const EXCEPT = 'except = { "unit.aws_sqs_queue.jobs" = "older than the rule" }';
const named = (more = ""): string => `policy "named" {\n${more}\n${RULE}\n}`;
const workspace = (more = "", source = "./rules"): string =>
  `workspace "w" {\npolicies = ["${source}"]\n${more}\nstack "app" { path = "./app" }\nstack "db" { path = "./db" }\n}`;

const inWorkspace = (files: Files, options?: Options) =>
  compileFiles(
    { "workspace.xcl": workspace(), "rules/main.iac": named(), "app/main.iac": QUEUE, ...files },
    { directory: "app", ...options },
  );
const levels = ({ diagnostics }: Findings): string[] => diagnostics.map(({ severity, code }) => `${severity} ${code}`);

test("a pack reaches a workspace's stack, a lone stack, and the units of a component", () => {
  expect(said(inWorkspace({}))).toContain('policy "named" of ../rules is broken by unit.aws_sqs_queue.jobs');
  const lone = { "ubx.yaml": "policies: [rules]", "rules/a.iac": `\uFEFF${named().replaceAll("\n", "\r\n")}` };
  const component = { "main.iac": 'component "c" { source = "./c" }', "c/main.iac": QUEUE };
  expect(places(compileFiles({ ...lone, ...component }))).toEqual(["c/main.iac:1:1 policy-violation"]);
});

test.each<[string, Files, Options?]>([
  ["an ignore", { "app/main.iac": `# ubx:ignore policy-violation: agreed\n${QUEUE}` }],
  ["checks", { "app/ubx.yaml": "checks: { policy-violation: off }" }],
  ["an environment's checks", { "app/envs/dev/ubx.yaml": "checks: { policy-violation: warning }" }],
  ["UBX_CHECKS", {}, { variables: { UBX_CHECKS: "policy-violation=off" } }],
  ["an empty list of its own", { "app/ubx.yaml": "policies: []" }],
  ["an exception", { "app/more.iac": `policy "named" { ${EXCEPT} }` }],
  ["a policy of the same name with an exception", { "app/more.iac": named(EXCEPT) }],
  ["a policy of the same name that only warns", { "app/more.iac": named('severity = "warn"') }],
  ["a pack of its own", { "app/ubx.yaml": "policies: [./rules]", "app/rules/main.iac": named('severity = "warn"') }],
  ["an extend", { "app/more.iac": 'extend "policy" "named" { env = "dev"; severity = "warn" }' }],
  ["a workspace of its own", { "app/workspace.xcl": 'workspace "w" { stack "app" { path = "." } }' }],
])("a stack cannot get round a pack by %s", (_, files, options = {}) => {
  const { diagnostics } = inWorkspace(files, options);
  const violations = diagnostics.filter(({ code, severity }) => code === "policy-violation" && severity === "error");
  expect(violations.map(({ message }) => message)).toEqual([expect.stringContaining("of ../rules is broken")]);
});

test("an error that a stack has switched off does not keep a pack's rule from being judged", () => {
  const found = inWorkspace({
    "rules/main.iac": 'policy "p" { rule { resource = "aws_sqs_queue"; needs = "aws_sqs_queue_policy" } }',
    "app/more.iac": 'interface "i" { output "o" {} }',
    "app/ubx.yaml": "checks: { interface-unmet: off }",
  });
  expect(codes(found)).toEqual(["policy-violation"]);
});

test("a workspace can make an error of an undecided rule, and its stack cannot undo that", () => {
  const files = {
    "rules/main.iac": 'policy "p" { rule { resource = "aws_sqs_queue"; condition = name != "x" } }',
    "app/main.iac": 'unit "aws_sqs_queue" "jobs" { name = secret("env", "N") }',
    "app/ubx.yaml": "checks: { policy-undecided: off }",
  };
  expect(levels(inWorkspace(files))).toEqual(["warning policy-undecided"]);
  const raised = workspace('checks = { policy-undecided = "error" }');
  expect(levels(inWorkspace({ ...files, "workspace.xcl": raised }))).toEqual(["error policy-undecided"]);
});

test("a pack's rule holds for the other names of a type's object, and sees a provider's default tags", () => {
  const rules = {
    "rules/main.iac": 'policy "p" { rule { resource = ["aws_s3_bucket", "aws_lb"]; condition = tags.Owner != null } }',
  };
  const units = 'unit "aws_s3_bucket_v2" "b" {}\nunit "aws_alb" "l" { subnets = ["subnet-1", "subnet-2"] }\n';
  const violations = (more: string) =>
    codes(inWorkspace({ ...rules, "app/main.iac": units + more })).filter((code) => code.startsWith("policy"));
  expect(violations("")).toEqual(["policy-violation", "policy-violation"]);
  expect(violations('provider "aws" { default_tags { tags = { Owner = "a" } } }')).toEqual([]);
  expect(violations('provider "aws" { default_tags { tags = { Team = "a" } } }')).toHaveLength(2);
});

describe("an exception", () => {
  const allowing = { "rules/main.iac": named("allow_exceptions = true") };

  test("holds where the policy allows it, as a block or as an ignore, but never through checks", () => {
    expect(codes(inWorkspace({ ...allowing, "app/more.iac": `policy "named" { ${EXCEPT} }` }))).toEqual([]);
    const ignored = { "app/main.iac": `# ubx:ignore policy-violation: agreed\n${QUEUE}` };
    expect(codes(inWorkspace({ ...allowing, ...ignored }))).toEqual([]);
    expect(inWorkspace(ignored).diagnostics[0]?.related?.at(-1)?.message).toContain("allows a stack no exceptions");
    const off = { "app/ubx.yaml": "checks: { policy-violation: off }" };
    expect(codes(inWorkspace({ ...allowing, ...off }))).toEqual(["policy-violation"]);
  });

  test.each([
    ['policy "named" { except = { "unit.aws_sqs_queue.jobs" = " " } }', "needs its reason"],
    [`policy "named" { severity = "warn"; ${EXCEPT} }`, 'a stack cannot set "severity"'],
    [`policy "nmaed" { ${EXCEPT} }`, 'did you mean "named"?'],
    ['policy "named" { except = { "unit.aws_sqs_queue.job" = "old" } }', "which does not exist"],
  ])("%s is reported", (block, message) => {
    expect(said(inWorkspace({ ...allowing, "app/more.iac": block }))).toContain(message);
  });

  test("of the pack's own holds, and is not unused in a stack that lacks the unit", () => {
    const rules = { "rules/main.iac": named(EXCEPT) };
    expect(codes(inWorkspace(rules))).toEqual([]);
    expect(codes(inWorkspace({ ...rules, "app/main.iac": 'unit "aws_sns_topic" "t" {}' }))).toEqual([]);
  });
});

test("a pack's locals and files are its own, whatever the stack declares", () => {
  const files = (name: string) => ({
    "rules/names.json": '["mail"]',
    "rules/main.iac": `local "names" { value = concat(local.more, jsondecode(file("names.json"))) }
      local "more" { value = ["jobs-\${input.env}"] }
      policy "p" { rule { resource = "aws_sqs_queue"; condition = contains(local.names, name) } }`,
    "app/names.json": '["mine"]',
    "app/main.iac": `local "names" { value = ["mine"] }\nlocal "more" { value = ["mine"] }\nunit "aws_sqs_queue" "q" { name = "${name}" }`,
  });
  expect(["mail", "jobs-dev", "mine"].map((name) => codes(inWorkspace(files(name))))).toEqual([
    [],
    [],
    ["policy-violation"],
  ]);
});

test.each<[Files, string[]]>([
  [{ "workspace.xcl": workspace("", "./rule") }, ["../workspace.xcl:2:13 invalid-source"]],
  [{ "workspace.xcl": workspace("", "https://example.com/rules") }, ["../workspace.xcl:2:13 invalid-source"]],
  [{ "rules/main.iac": "" }, ["../workspace.xcl:2:13 invalid-source"]],
  [{ "rules/more.iac": QUEUE }, ["../rules/more.iac:1:1 invalid-block"]],
  [{ "rules/more.iac": named() }, ["../rules/more.iac:1:1 duplicate-declaration"]],
  [{ "rules/more.iac": 'local "a" { value = secret("env", "A") }' }, ["../rules/more.iac:1:1 pending-not-allowed"]],
  [{ "rules/more.iac": 'local "a" { value = local.a }' }, [expect.stringContaining("dependency-cycle")]],
  [{ "rules/main.iac": named().replace("aws_", "asw_") }, ["../rules/main.iac:3:19 unknown-type"]],
  [{ "rules/main.iac": named().replace("aws_sqs_queue", "datadog_monitor") }, []],
])("the pack %j gives %j", (files, expected) => {
  expect(places(inWorkspace({ "app/main.iac": 'unit "aws_sns_topic" "t" {}', ...files }))).toEqual(expected);
});

test("a pack from git is fetched once for a workspace, and stays at the commit in ubx.lock", () => {
  const variables = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };
  const repository = folder({ "aws/main.iac": named() });
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: repository, env: variables, encoding: "utf8" }).trim();
  const commit = () => git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qam", "change");
  git("-c", "init.defaultBranch=main", "init", "--quiet");
  git("add", ".");
  commit();
  const source = `git::file://${repository}//aws?ref=main`;
  const root = folder({ "workspace.xcl": workspace("", source), "app/main.iac": QUEUE, "db/main.iac": QUEUE });
  const codesOf = (stack: string, offline = false) => codes(compile({ directory: root, stack, variables, offline }));

  expect(codesOf("app", true)).toEqual(["invalid-source"]);
  expect([codesOf("app"), codesOf("db", true)]).toEqual([["policy-violation"], ["policy-violation"]]);
  expect(readFileSync(path.join(root, "ubx.lock"), "utf8")).toContain(git("rev-parse", "HEAD"));
  expect(existsSync(path.join(root, "app/.ubx"))).toBe(false);

  write(repository, { "aws/main.iac": named(EXCEPT) });
  commit();
  rmSync(path.join(root, ".ubx"), { recursive: true });
  expect(codesOf("app")).toEqual(["policy-violation"]);
});

test("a stack reads another's outputs without that stack's packs", () => {
  const found = inWorkspace({
    "app/main.iac": 'output "name" { value = ~@db.nmae }',
    "db/main.iac": `output "name" { value = "a" }\npolicy "theirs" { ${EXCEPT} }`,
    "db/ubx.yaml": "policies: [./not-here]",
  });
  expect(codes(found)).toEqual(["unknown-output"]);
});

test("a policy beside a workspace is reported, even under strict only as a warning, until its folder is listed", () => {
  const root = (source: string) => ({ "workspace.xcl": workspace("", source), "top.iac": named() });
  expect(levels(inWorkspace(root("./rules"), { directory: ".", strict: true }))).toEqual(["warning unreached-policy"]);
  expect(codes(inWorkspace(root("."), { directory: "." }))).toEqual([]);
  expect(said(inWorkspace(root(".")))).toContain('policy "named" of .. is broken');
});

test("a test's source is held to the policies of its folder only if that folder is a pack", () => {
  const tests = `test "t" {\nsource = ${JSON.stringify(QUEUE)}\nexpect_error = "policy-violation"\n}`;
  const passes = (main: string) =>
    runTests({ directory: folder({ "main.iac": main, "tests/a.test.iac": tests }) }).tests.map(({ passed }) => passed);
  expect([passes(named()), passes(QUEUE + named())]).toEqual([[true], [false]]);
});

test.each([
  ['before { inputs = { n = 9 } }\nexpect_error = "forbids a plan to replace"', []],
  ['before { inputs = { n = 9 } }\nassert { resource = "ubx_password.a"; action = "replace" }', ["policy-violation"]],
  ['before { inputs = { n = 8 } }\nassert { resource = "ubx_password.a"; action = "no-change" }', []],
  ['before { inputs = { n = 8 } }\nexpect_error = "policy-violation"', ["test-failed"]],
  ['before { inputs = { n = "a" } }\nexpect_error = "invalid-input"', ["test-failed", "invalid-input"]],
  ['assert { resource = "ubx_password.a"; action = "create" }', ["policy-violation"]],
  ['assert { resource = "ubx_password.a" }', []],
])("under forbid, a test with %s gives %j", (body, expected) => {
  const directory = folder({
    "main.iac": `input "n" { default = 8 }\nunit "ubx_password" "a" { length = input.n }
      policy "p" { rule { resource = "ubx_password"; forbid = ["create", "replace"] } }`,
    "a.test.iac": `test "t" {\n${body}\n}`,
  });
  expect(runTests({ directory }).tests.flatMap(codes).sort()).toEqual(expected.toSorted());
});
