import { describe, expect, test } from "@jest/globals";
import { parseExpression } from "@ubx/parser";
import { checked, expectFound, expectValid, instancesOf } from "./support.ts";

const ZONES = 'data "aws_availability_zones" "here" {}';
const VPC = 'unit "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }';
const topics = (loop) => `unit "aws_sns_topic" "t" { for_each = ${loop} }`;
const keysOf = (source, options = {}) =>
  Object.keys(instancesOf(source, options)).flatMap((address) => /topic\.t\["(.*)"\]$/.exec(address)?.[1] ?? []);

/** The one error, which must be `pending-not-allowed`, with all that it says. */
function refusal(source, options = {}) {
  const { diagnostics } = checked(source, options);
  expect(diagnostics.map(({ code }) => code)).toEqual(["pending-not-allowed"]);
  const [{ message, help, related }] = diagnostics;
  return [message, ...related.map((one) => one.message), help].join("\n");
}

describe("a lookup", () => {
  test("leaves its block without instances until it is answered, and only what decides is asked for", () => {
    const source = `${ZONES}\ndata "aws_region" "other" {}\n${topics("~data.aws_availability_zones.here.names")}`;
    const { program, evaluation } = expectValid(source);
    expect(evaluation.unexpanded).toEqual(["unit.aws_sns_topic.t"]);
    expect(program.resources.map(({ known_at_plan }) => known_at_plan)).toEqual([["names"], undefined, undefined]);
    const answers = { lookups: { [program.resources[0].address]: { names: ["a", "b"] } } };
    expect(keysOf(source, { answers })).toEqual(["a", "b"]);
  });

  test("that decides nothing leaves the program as it was", () => {
    const { program } = expectValid(`${ZONES}\n${topics("{ a = ~data.aws_availability_zones.here.names[0] }")}`);
    expect(JSON.stringify(program)).not.toMatch(/"(early|known_at_plan|answers)"/);
  });

  const names = "~data.aws_availability_zones.late.names";
  test.each([
    [
      "an argument that a provider computes",
      'data "aws_availability_zones" "late" { state = ~unit.aws_vpc.main.id }',
      /"state" reads ~unit.aws_vpc.main.id/,
    ],
    [
      "an attribute that the source sets",
      'data "aws_availability_zones" "late" { state = ~unit.aws_vpc.main.cidr_block }',
      /main.cidr_block/,
    ],
    [
      "depends_on",
      'data "aws_availability_zones" "late" { depends_on = [unit.aws_vpc.main] }',
      /because of its depends_on/,
    ],
    [
      "another lookup that waits",
      `data "aws_region" "r" { depends_on = [unit.aws_vpc.main] }
       data "aws_availability_zones" "late" { state = ~data.aws_region.r.region }`,
      /depends_on[^]*"state" reads ~data.aws_region.r.region/,
    ],
    [
      "its provider",
      `provider "aws" { alias = "b"; region = ~unit.aws_vpc.main.id }
       data "aws_availability_zones" "late" { provider = provider.aws.b }`,
      /settings of provider.aws.b read ~unit.aws_vpc.main.id/,
    ],
    [
      "a secret argument",
      'input "s" { sensitive = true }\ndata "aws_availability_zones" "late" { state = input.s }',
      /secret/,
    ],
  ])("waits because of %s, and says so", (_, lookup, reason) => {
    expect(refusal(`${VPC}\n${lookup}\n${topics(names)}`)).toMatch(reason);
  });

  test("waits for the depends_on of a component around it", () => {
    const files = {
      "main.iac": `${VPC}\ncomponent "c" { source = "./c"; depends_on = [unit.aws_vpc.main] }\ncomponent "free" { source = "./c" }`,
      "c/main.iac": `${ZONES}\n${topics("~data.aws_availability_zones.here.names")}`,
    };
    expect(refusal(files)).toContain("component.c's depends_on");
  });

  test("may have a provider with secrets, or with settings from another lookup", () => {
    const { program } = expectValid(`input "token" { sensitive = true }
      data "aws_region" "r" {}
      provider "aws" { alias = "b"; region = ~data.aws_region.r.region; token = input.token; secret_key = secret("env", "K") }
      data "aws_availability_zones" "late" { provider = provider.aws.b }
      ${topics(names)}`);
    expect(program.resources.map(({ known_at_plan }) => known_at_plan)).toEqual([["region"], ["names"], undefined]);
  });

  test("decides nothing by a secret attribute, even without its secrecy", () => {
    const lookup = 'data "aws_ssm_parameter" "p" { name = "p" }\n';
    expect(refusal(lookup + topics("[~data.aws_ssm_parameter.p.value]"))).toContain("secret");
    refusal(lookup + topics("[nonsensitive(~data.aws_ssm_parameter.p.value)]"));
    expectValid(lookup + topics("[~data.aws_ssm_parameter.p.arn]"));
  });

  test("cannot give the path of a file", () => {
    refusal(`${ZONES}\noutput "o" { value = file(~data.aws_availability_zones.here.names[0]) }`);
  });
});

describe("nonsensitive", () => {
  const USERS = 'input "users" { type = map(string); sensitive = true }\n';

  test("of a secret input decides at plan, and the program never holds the secret", () => {
    const source = USERS + topics("nonsensitive(keys(input.users))");
    const inputs = { users: { ann: "hush" } };
    const { evaluation, inspection } = expectValid(source, { inputs });
    expect(evaluation.unexpanded).toEqual(["unit.aws_sns_topic.t"]);
    const answers = { revealed: inspection.evaluation.revealed };
    expect(keysOf(source, { inputs, answers })).toEqual(["ann"]);
    expect(JSON.stringify(expectValid(source, { inputs, answers }).program)).not.toContain("hush");
  });

  test.each([
    '[nonsensitive(secret("env", "A"))]',
    "keys(input.users)",
    "[nonsensitive(input.once)]",
    "[nonsensitive(uuid())]",
  ])("does not let %s decide", (loop) => void refusal(`${USERS}input "once" { ephemeral = true }\n${topics(loop)}`));
});

describe("an attribute that the source sets", () => {
  const QUEUE =
    'unit "aws_sqs_queue" "q" { name = "jobs"; tags = { a = "1", b = ~unit.aws_vpc.main.id } }\n' + VPC + "\n";

  test("decides part by part, and the block still waits for its unit", () => {
    const source = QUEUE + topics("merge(~unit.aws_sqs_queue.q.tags, { (~unit.aws_sqs_queue.q.name) = 1 })");
    expect(keysOf(source)).toEqual(["a", "b", "jobs"]);
    expect(expectValid(source).program.resources.at(-1).depends_on).toEqual(["unit.aws_sqs_queue.q"]);
  });

  test("is found inside a nested block", () => {
    const source = 'unit "kubernetes_namespace" "n" { metadata { name = "shop" } }\n';
    expect(keysOf(source + topics("[~unit.kubernetes_namespace.n.metadata.name]"))).toEqual(["shop"]);
    refusal(source + topics("[~unit.kubernetes_namespace.n.metadata.uid]"));
  });

  test("is each block's own, where instances of two blocks are mixed", () => {
    const queues = 'unit "aws_sqs_queue" "a" { count = 1; name = "one" }\n';
    const loop = topics("[for q in concat(~unit.aws_sqs_queue.a, ~unit.aws_sqs_queue.b) : q.name]");
    expect(keysOf(`${queues}unit "aws_sqs_queue" "b" { count = 1; name = "two" }\n${loop}`)).toEqual(["one", "two"]);
    refusal(`${queues}unit "aws_sqs_queue" "b" { count = 1 }\n${loop}`);
  });

  test.each([
    ["ignore_changes covers it", 'name = "jobs"; lifecycle { ignore_changes = [name] }'],
    ["it is not set", ""],
    ["it is set to null", "name = input.none"],
    ["it is secret", 'name = sensitive("jobs")'],
  ])("is Pending if %s", (_, body) => {
    refusal(
      `input "none" { default = null }\nunit "aws_sqs_queue" "q" { ${body} }\n${topics("[~unit.aws_sqs_queue.q.name]")}`,
    );
  });

  test("gives the domain names of a certificate's validation options", () => {
    const source = (method) => `
      unit "aws_acm_certificate" "c" { domain_name = "a.test"; subject_alternative_names = ["*.a.test", "a.test"]; validation_method = "${method}" }
      ${topics("{ for o in ~unit.aws_acm_certificate.c.domain_validation_options : o.domain_name => o.resource_record_name }")}`;
    expect(keysOf(source("DNS"))).toEqual(["*.a.test", "a.test"]);
    expect(keysOf(source("EMAIL"))).toEqual([]);
  });
});

describe("a branch that is not taken", () => {
  const source = (condition) => `input "on" { default = false }
    unit "aws_vpc" "maybe" { when = input.on }
    unit "aws_vpc" "many" { count = input.on ? 1 : 0 }
    ${VPC}
    local "id" { value = input.on ? ~unit.aws_vpc.main.id : "" }
    unit "aws_sns_topic" "t" { when = ${condition} }`;

  test.each([
    'input.on && ~unit.aws_vpc.main.id != ""',
    '!(!input.on || ~unit.aws_vpc.main.id == "")',
    'local.id != ""',
    'try(~unit.aws_vpc.many[0].id, "") != ""',
    '(~unit.aws_vpc.maybe.id ?? "") != ""',
  ])("keeps %s from waiting, until it is taken", (condition) => {
    expect(expectValid(source(condition)).evaluation).toMatchObject({ unexpanded: [], instances: { length: 1 } });
    expectFound(source(condition), [`pending-not-allowed ${condition}`], { inputs: { on: true } });
  });

  test("may be in a local that a block which is off would have read", () => {
    expectValid(`${VPC}
      input "on" { default = true }
      local "keys" { value = input.on ? split(",", ~unit.aws_vpc.main.id) : [] }
      unit "aws_sns_topic" "t" { when = !input.on; for_each = local.keys }`);
  });

  test("leaves the values of the loop free to take a Pending branch", () => {
    const loop = 'false ? { (~unit.aws_vpc.main.id) = "x" } : { a = true ? ~unit.aws_vpc.main.id : "" }';
    expect(keysOf(`${VPC}\n${topics(loop)}`)).toEqual(["a"]);
  });
});

describe("a component", () => {
  const PASS = 'input "x" { type = list(string) }\noutput "x" { value = input.x }';

  test("hands on what each of its callers knows, through any depth", () => {
    const files = (name) => ({
      "main.iac": `${VPC}
        component "known" { source = "./outer"; x = [~unit.aws_vpc.main.cidr_block] }
        component "late" { source = "./outer"; x = [~unit.aws_vpc.main.id] }
        ${topics(`~component.${name}.x`)}`,
      "outer/main.iac":
        'input "x" { type = list(string) }\ncomponent "in" { source = "../pass"; x = input.x }\noutput "x" { value = ~component.in.x }',
      "pass/main.iac": PASS,
    });
    expect(keysOf(files("known"))).toEqual(["10.0.0.0/16"]);
    refusal(files("late"));
  });

  describe("with an input of type any", () => {
    const files = (key, extras) => ({
      "main.iac": `${VPC}
        component "c" {
          source = "./c"
          items  = { a = { name = "x", vpc = ~unit.aws_vpc.main.id }, b = { name = "y", on = false } }
          extras = ${extras}
        }`,
      "c/main.iac": `input "items" { type = any }\ninput "extras" { type = any }\ninput "create" { default = true }
        ${topics(`{ for item in merge(input.items, input.extras) : ${key} => 1 if input.create && try(item.on, true) }`)}`,
    });

    test("decides by the argument's known parts", () => {
      expect(keysOf(files("item.name", "{}"))).toEqual(["x"]);
    });

    test.each([
      ["a Pending part, even inside try", 'try(item.vpc, "none")', "{}"],
      ["parts that stand beside other values of type any", "item.name", '{ c = { name = "z" } }'],
    ])("decides nothing by %s", (_, key, extras) => {
      expect(refusal(files(key, extras))).toContain("the keys of for_each must be known before apply");
    });
  });

  test("keeps a sensitive output from deciding", () => {
    const files = {
      "main.iac": `component "c" { source = "./c" }\n${topics("~component.c.x")}`,
      "c/main.iac": 'output "x" { value = ["a"]; sensitive = true }',
    };
    expect(refusal(files)).toContain("secret");
  });

  test("has one module for the blocks that use it alike", () => {
    const call = (name) => `component "${name}" { source = "./c"; x = ~data.aws_availability_zones.here.names }\n`;
    const files = { "main.iac": `${ZONES}\n${call("a")}${call("b")}`, "c/main.iac": `${PASS}\n${topics("input.x")}` };
    expect(expectValid(files).program.modules).toHaveLength(1);
  });
});

test("a chain of 10,000 locals from a lookup may decide", () => {
  const chain = Array.from({ length: 10_000 }, (_, at) => `local "l${at + 1}" { value = local.l${at} }`).join("\n");
  expectValid(
    `${ZONES}\nlocal "l0" { value = ~data.aws_availability_zones.here.names }\n${chain}\n${topics("local.l10000")}`,
  );
});

test("an editor is told when a value is known, and why a lookup waits", () => {
  const { view } = expectValid({
    "main.iac": `${ZONES}\n${VPC}\ndata "aws_region" "r" { depends_on = [unit.aws_vpc.main] }\ncomponent "c" { source = "./c" }`,
    "c/main.iac": 'output "x" { value = 1 }',
  });
  const timing = (text) => view.timingOf(parseExpression(text).expression);
  const texts = [
    "~data.aws_availability_zones.here.names",
    "~unit.aws_vpc.main.cidr_block",
    "~component.c.x",
    "~unit.aws_vpc.main.id",
  ];
  expect(texts.map((text) => timing(text).moment)).toEqual(["plan", "compile", "compile", "apply"]);
  expect(timing("~data.aws_region.r.region").reasons).toEqual([expect.stringContaining("because of its depends_on")]);
});

describe("one key of a map that the source sets", () => {
  const source = (triggers, more = "") => `
    input "label" { type = string; default = null }
    input "on" { default = true }
    unit "aws_sqs_queue" "q" { name = input.label }
    unit "time_sleep" "wait" { triggers = ${triggers}; ${more} }
    ${topics('input.on && ~unit.time_sleep.wait.triggers["name"] == "a" ? ["yes"] : ["no"]')}`;
  const MIXED = '{ name = ~unit.aws_sqs_queue.q.name, Name = "b", arn = input.on ? ~unit.aws_sqs_queue.q.arn : "" }';
  const labelled = (text, label) => text.replace("default = null", `default = "${label}"`);

  test("decides beside keys that a provider computes, though an earlier assumption does not hold", () => {
    const nullable = (label) => source(MIXED).replace("name = input.label", `name = input.on ? "${label}" : null`);
    expect([keysOf(nullable("a")), keysOf(nullable("b"))]).toEqual([["yes"], ["no"]]);
  });

  test.each([
    ["is null, and so left to a provider", source(MIXED)],
    ["is ignored", labelled(source(MIXED, 'lifecycle { ignore_changes = [triggers["name"]] }'), "a")],
    ["a computed key may replace", source('{ name = "a", (~unit.aws_sqs_queue.q.arn) = "b" }')],
  ])("decides nothing if it %s", (_, text) => {
    expect(refusal(text)).toContain("the keys of for_each must be known before apply");
  });
});
