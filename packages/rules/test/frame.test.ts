import { expect, test } from "@jest/globals";
import { runTests, disk, withTexts } from "../../compiler/src/index.ts";
import { allRules } from "../src/all-rules.ts";
import { compiled, findings } from "./support.ts";
import { openRegistry } from "@ubx/schema";

const queue = (name: string, more = "") =>
  `unit "aws_sqs_queue" "jobs" {\n name = ${name}\n fifo_queue = true\n ${more}\n}\n`;
const summary = (source, options?) =>
  compiled(source, options).diagnostics.map(({ severity, code }) => `${severity} ${code}`);

/** A rule that objects to "bad" at one path, to show where the frame points. */
const objecting = (type: string, path: string) => ({
  code: "invalid-value",
  refusedBy: "api",
  docs: "",
  types: [type],
  check(unit, report) {
    for (const found of unit.all(path))
      if (found.revealed.text?.startsWith("bad"))
        report(found, `${found.label} is ${found.shown}: ${found.revealed.text}`, { meant: "good" });
  },
});

function placesOf(files, rule = objecting("aws_sqs_queue", "name")) {
  const sources = typeof files === "string" ? { "main.iac": files } : files;
  const text = ({ file, start, end }) => sources[file].slice(start, end);
  return findings(files, [rule]).map(({ span, related = [], message, fix }) => ({
    at: text(span),
    line: sources[span.file].slice(0, span.start).split("\n").length,
    related: related.map((other) => text(other.span)),
    message,
    fix: fix?.text,
  }));
}

test.each([
  ["a local", 'local "n" { value = "bad" }', "local.n"],
  ["a field of a local", 'local "n" { value = { a = "fine", b = ["x", "bad"] } }', "local.n.b[1]"],
  ["a merge", 'local "n" { value = merge({ a = "fine" }, { a = "bad" }) }', "local.n.a"],
  ["a lookup", 'local "n" { value = { a = "bad", b = "fine" } }', 'lookup(local.n, "a", "other")'],
  ["a condition", 'local "n" { value = 1 > 2 ? "fine" : "bad" }', "local.n"],
  ["a for", 'local "n" { value = { for k, v in { a = "fine", b = "bad" } : "x${k}" => v } }', "local.n.xb"],
])("a finding points at the value behind %s, and offers a fix", (_, local, use) => {
  expect(placesOf(`${local}\nunit "aws_sqs_queue" "q" { name = ${use} }`)).toEqual([
    { at: '"bad"', line: 1, related: [use], message: 'name is "bad": bad (in unit.aws_sqs_queue.q)', fix: '"good"' },
  ]);
});

test("a finding in a loop in a component names the instance, and points at the caller's element", () => {
  const files = {
    "main.iac": 'component "c" {\n source = "./c"\n names = {\n a = "fine"\n b = "bad"\n }\n}',
    "c/main.iac":
      'input "names" { type = map(string) }\nunit "aws_sqs_queue" "q" { for_each = input.names; name = each.value }',
  };
  expect(placesOf(files)).toMatchObject([
    {
      at: '"bad"',
      line: 5,
      related: ["each.value"],
      message: expect.stringContaining('component.c.unit.aws_sqs_queue.q["b"]'),
    },
  ]);
});

test("a finding in a dynamic block points at the element, and uses the block's spelling", () => {
  const source = `local "rules" { value = [{ text = "fine" }, { text = "bad" }] }
    unit "aws_security_group" "g" {
      dynamic "ingress" {
        for_each = local.rules
        content { description = ingress.value.text; protocol = "tcp"; from_port = 1; to_port = 1 }
      }
    }`;
  expect(placesOf(source, objecting("aws_security_group", "ingress.description"))).toMatchObject([
    { at: '"bad"', related: ["ingress.value.text"], message: expect.stringContaining("ingress[1].description") },
  ]);
});

test("a value from an input points at its use, and names the input", () => {
  expect(placesOf('input "n" { default = "bad" }\nunit "aws_sqs_queue" "q" { name = input.n }')).toMatchObject([
    { at: "input.n", related: ['input "n"'], fix: undefined },
  ]);
});

test.each([
  ['input "n" { default = "bad-secret"; sensitive = true }', "input.n"],
  ['local "n" { value = { a = [sensitive("bad-secret")] } }', "local.n.a[0]"],
  ['input "n" { default = { a = "bad-secret" }; sensitive = true }', '"${input.n.a}"'],
])("a secret is judged and never printed, even by a careless rule: %s", (block, use) => {
  const found = placesOf(`${block}\nunit "aws_sqs_queue" "q" { name = ${use} }`);
  expect(found).toMatchObject([{ at: use, related: [], message: expect.stringContaining("this secret value") }]);
  expect(JSON.stringify(found)).not.toContain("bad-secret");
});

test("a rule sees what a Pending value is, through locals, templates and JSON", () => {
  const seen = [];
  const rule = {
    ...objecting("aws_sqs_queue", ""),
    check(unit) {
      if (unit.get("policy").isUnset) return;
      const [whole, joined] = unit.get("policy").json.all("Resource");
      seen.push([
        whole.reference.attribute,
        whole.target("aws_s3_bucket").address,
        joined.pieces.map(({ shown }) => shown),
      ]);
      seen.push(unit.get("name").followed.text);
    },
  };
  findings(
    `unit "aws_s3_bucket" "b" { bucket = "logs" }
     local "arn" { value = try(~unit.aws_s3_bucket.b.arn, "") }
     unit "aws_sqs_queue" "a" { name = ~unit.aws_s3_bucket.b.bucket; policy = jsonencode({ Resource = [local.arn, "\${local.arn}/*"] }) }
     unit "aws_sqs_queue" "b" { policy = "{\\"Resource\\": [\\"\${local.arn}\\", \\"\${local.arn}/*\\"]}" }`,
    [rule],
  );
  const policy = ["arn", "unit.aws_s3_bucket.b", ["~unit.aws_s3_bucket.b.arn", '"/*"']];
  expect(seen).toEqual([policy, "logs", policy, undefined]);
});

test("every type that a rule names exists", () => {
  const schemas = openRegistry();
  const exists = (name: string) =>
    name.endsWith("_*") ||
    (name.startsWith("data.") ? schemas.type("lookup", name.slice(5)) : schemas.type("resource", name));
  expect(allRules.flatMap(({ types }) => types).filter((name) => !exists(name))).toEqual([]);
});

test("a finding is an error, but only a warning that passes strict where the value may never be sent", () => {
  expect(summary(queue('"jobs"'))).toEqual(["error invalid-combination"]);
  expect(summary(queue('"jobs"', "lifecycle { ignore_changes = [name] }"), { strict: true })).toEqual([
    "warning invalid-combination",
  ]);
  expect(summary(`provider "aws" { version = "~> 5.0" }\n${queue('"jobs"')}`)).toContain("warning invalid-combination");
});

test("an API's rule is a warning with a custom endpoint", () => {
  const source =
    'provider "aws" { endpoints { sqs = "http://localhost:4566" } }\nunit "aws_sqs_queue" "q" { name = "bad" }';
  expect(findings(source, [objecting("aws_sqs_queue", "name")])).toMatchObject([{ severity: "warning" }]);
});

test("checks sets a level: a code wins over cloud, an environment over the stack, and UBX_CHECKS over all", () => {
  const files = {
    "main.iac": queue('"jobs"', "delay = 1"),
    "ubx.yaml": "strict: true\nchecks: { cloud: off, invalid-combination: warning }",
  };
  expect(summary(files)).toEqual(["warning invalid-combination", "error unknown-attribute"]);
  const prod = { ...files, "envs/prod/ubx.yaml": "checks:\n  cloud: error\n  unknown-attribute: off" };
  expect(summary(prod, { environment: "prod" })).toEqual(["error invalid-combination"]);
  expect(summary(files, { variables: { UBX_CHECKS: "cloud=off, unknown-attribute=warning" } })).toEqual([
    "warning unknown-attribute",
  ]);
});

test("a workspace's checks lie under each stack's own", () => {
  const files = {
    "workspace.xcl":
      'workspace "w" {\n checks = { cloud = "warning", "unknown-attribute" = "error" }\n stack "a" { path = "./a" }\n}',
    "a/main.iac": queue('"jobs"', "delay = 1"),
  };
  expect(summary(files, { stack: "a" })).toEqual(["warning invalid-combination", "error unknown-attribute"]);
  expect(summary({ ...files, "a/ubx.yaml": "checks: { cloud: off }" }, { stack: "a" })).toEqual([
    "error unknown-attribute",
  ]);
});

test.each([
  ["type-mismatch=off", "cannot be lowered"],
  ["clod=off", "there is no code"],
  ["cloud", "must be set to error, warning or off"],
])("the setting %s is refused", (UBX_CHECKS, words) => {
  expect(compiled(queue('"jobs.fifo"'), { variables: { UBX_CHECKS } }).diagnostics).toMatchObject([
    { code: "invalid-config", message: expect.stringContaining(words) },
  ]);
});

const ignore = "# ubx:ignore invalid-combination: it exists already";

test.each([
  ["above the block", `${ignore}\n${queue('"jobs"')}`],
  ["above the attribute", queue('"jobs"').replace(" name", `${ignore}\n name`)],
  ["after the attribute", queue(`"jobs" ${ignore}`)],
  ["in a file with CRLF and a BOM", `\uFEFF${ignore}\n${queue('"jobs"')}`.replaceAll("\n", "\r\n")],
])("an ignore %s silences the finding", (_, source) => {
  expect(summary(source)).toEqual([]);
});

test("an ignore needs a reason, and reaches nothing but what is below it", () => {
  expect(summary(`# ubx:ignore invalid-combination\n${queue('"jobs"')}`)).toEqual([
    "warning invalid-ignore",
    "error invalid-combination",
  ]);
  expect(summary(queue('"jobs"', `${ignore}\n delay_seconds = 1`))).toEqual([
    "error invalid-combination",
    "warning unused-ignore",
  ]);
  expect(summary(`# ubx:ignore type-mismatch: no\n${queue('"jobs.fifo"')}`, { strict: true })).toEqual([
    "warning invalid-ignore",
  ]);
});

test("an ignore that another environment or an unknown input may need is not reported", () => {
  const source = `input "n" {}\n${ignore}\n${queue("input.n")}`;
  expect(summary(source)).toEqual([]);
  const files = { "main.iac": source, "inputs.yaml": "n: jobs.fifo" };
  expect(summary(files)).toEqual(["warning unused-ignore"]);
  expect(summary({ ...files, "envs/prod/inputs.yaml": "n: jobs" })).toEqual([]);
});

test("a finding fails no test, but a test can expect one", () => {
  const tests = `test "stand-in" { assert { condition = true } }
    test "expected" { expect_error = "invalid-combination" }`;
  const fileSystem = withTexts(
    disk,
    new Map([
      ["/stack/main.iac", queue('"jobs"')],
      ["/stack/main.test.iac", tests],
    ]),
  );
  const run = runTests({ directory: "/stack", fileSystem });
  expect([run.diagnostics, ...run.tests.map(({ diagnostics }) => diagnostics)]).toEqual([[], [], []]);
});

test("an empty default is only a warning, because the deploy may give the input", () => {
  const named = (name) =>
    findings(`input "name" { default = "${name}" }\nunit "aws_ecs_cluster" "a" { name = input.name }`);
  expect([...named(""), ...named("a b")].map(({ severity }) => severity)).toEqual(["warning", "error"]);
});

test("a wider value than a component takes is no misspelling, whatever checks says", () => {
  const severities = (extra) =>
    compiled({
      "ubx.yaml": "checks: { unknown-attribute: error }",
      "main.iac": `local "all" { value = { name = "a", ${extra} = 1 } }\ncomponent "c" { source = "./c"; context = local.all }`,
      "c/main.iac": 'input "context" { type = object({ name = string, limit = optional(number) }) }',
    }).diagnostics.map(({ severity }) => severity);
  expect([...severities("tenant"), ...severities("limt")]).toEqual(["warning", "error"]);
});
