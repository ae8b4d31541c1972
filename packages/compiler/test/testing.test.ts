import { describe, expect, test } from "@jest/globals";
import { CompileCache, runTests } from "../src/index.ts";
import { codes, folder, places, said, type Files } from "./scratch.ts";

const cache = new CompileCache();
const stack = {
  "main.iac": `
    input "zones" { default = ["a", "b"] }
    input "delay" { default = 5 }
    input "token" { sensitive = true; default = "" }
    remote "dns" { source = "git.example.invalid/acme/infra//dns"; stack = "shared" }
    data "aws_caller_identity" "me" {}
    unit "aws_vpc" "main" { cidr_block = "10.0.0.0/16"; tags = { Env = input.env, Port = 80, Zone = ~@dns.zone } }
    unit "aws_subnet" "private" { for_each = input.zones; vpc_id = ~unit.aws_vpc.main.id; availability_zone = each.key }
    unit "ubx_file" "key" { path = "key"; content = input.token }
    component "mail" { source = "./queue"; delay = input.delay }
    output "subnets" { value = [for subnet in ~unit.aws_subnet.private : subnet.id] }
    output "url" { value = "\${~data.aws_caller_identity.me.account_id}/\${~component.mail.url}" }`,
  "queue/main.iac": `
    input "delay" { type = number }
    unit "aws_sqs_queue" "q" { delay_seconds = input.delay }
    output "url" { value = ~unit.aws_sqs_queue.q.url }`,
};

const run = (files: Files, filter?: string) => runTests({ directory: folder({ ...stack, ...files }), cache, filter });

/** What a test with this body says, which is nothing if it passes. */
function outcome(body: string, files: Files = {}): string {
  const { diagnostics, tests } = run({ ...files, "main.test.iac": `test "t" {\n${body}\n}` });
  expect(diagnostics).toEqual([]);
  expect(tests.map(({ passed, diagnostics: failures }) => passed === (failures.length === 0))).toEqual([true]);
  return tests.map(said).join();
}

const about = (resource: string, rest: string): string => `assert { resource = ${JSON.stringify(resource)}; ${rest} }`;

describe("a test passes", () => {
  test.each([
    `env = "prod"\n${about("aws_ec2_vpc.main", 'attributes = { tags = { Env = "prod", Port = 80 }, instance_tenancy = null }')}`,
    'inputs = { env = "prod" }\nassert { condition = input.env == "prod" }',
    `inputs = { delay = 9 }\n${about("component.mail.unit.aws_sqs_queue.q", "attributes = { delay_seconds = 9 }")}`,
    about('aws_subnet.private["b"]', 'attributes = { availability_zone = "b" }; action = "create"'),
    about('aws_subnet.private["c"]', "exists = false"),
    `mocks = { "aws_ec2_vpc.main" = { id = "vpc-1" } }\n${about("aws_subnet.private", 'attributes = { vpc_id = "vpc-1" }')}`,
    `mocks = { "@dns" = { zone = "z" } }\n${about("aws_vpc.main", 'attributes = { tags = { Zone = "z" } }')}`,
    `mocks = { "unit.aws_subnet.private[\\"b\\"]" = { id = "own" }, "unit.aws_subnet.private" = { id = "any" } }
     assert { condition = output.subnets == ["any", "own"] }`,
    `mocks = { "data.aws_caller_identity.me" = { account_id = "1" }, "component.mail.unit.aws_sqs_queue.q" = { url = "u" } }
     assert { condition = output.url == "1/u" }`,
    'mocks = { "component.mail" = { url = "u" } }\nassert { condition = ~component.mail.url == "u" }',
    `inputs = { token = "t" }\n${about("ubx_file.key", 'attributes = { content = "t" }')}`,
    'inputs = { delay = "soon" }\nexpect_error = "invalid-input"',
    'source = "output \\"o\\" { value = nope() }"\nexpect_error = "nope"',
    'source = "input \\"x\\" {}"\nexpect_error = "missing-input"',
    'source = <<-EOT\n  output "o" { value = "${input.env}!" }\nEOT\nassert { condition = output.o == "dev!" }',
  ])("%s", (body) => {
    expect(outcome(body)).toBe("");
  });

  test("with a source of its own, whatever inputs and overrides the stack has", () => {
    const files = {
      "inputs.yaml": "delay: 1",
      "envs/dev/more.iac": 'extend "unit" "aws_vpc" "main" { cidr_block = "x" }',
    };
    expect(outcome('source = ""\nassert { condition = true }', files)).toBe("");
  });

  test("with Terraform's name for an attribute", () => {
    const source =
      'source = """\nunit "aws_db_instance" "d" { instance_class = "x" }\nunit "aws_sns_topic_subscription" "s" { topic = "t"; protocol = "sqs"; endpoint = "e" }\n"""';
    expect(outcome(`${source}\n${about("aws_sns_topic_subscription.s", 'attributes = { topic_arn = "t" }')}`)).toBe("");
  });
});

describe("a test fails and says why", () => {
  test.each([
    [
      about("aws_vpc.main", 'attributes = { tags = { Env = "prod" } }'),
      'tags.Env of unit.aws_ec2_vpc.main is "dev", expected "prod"',
    ],
    [about("aws_vpc.main", "attributes = { enable_dns_support = true }"), "is not set, expected true"],
    [about("aws_vpc.main", "attributes = { cidr_blok = null }"), 'did you mean "cidr_block"'],
    [about("aws_vpc.main", 'attributes = { arn = "a" }'), "arn of unit.aws_ec2_vpc.main is Pending and not mocked"],
    [about("aws_subnet.private", 'attributes = { vpc_id = "v" }'), "Pending and not mocked"],
    [about("aws_vpc.mian", "exists = true"), "did you mean unit.aws_ec2_vpc.main"],
    [about("aws_vpc.main", "exists = false"), "exists, and should not"],
    [about("aws_vcp.main", "exists = false"), 'no type "aws_vcp"'],
    ['assert { condition = strcontains(output.url, "q") }', "Pending and not mocked"],
    [
      'assert { condition = true && input.zones == ["a", "c"] }',
      'at [1], the left side is "b" and the right side is "c"',
    ],
    ['assert { condition = input.delay > 9; message = "only ${input.delay}" }', "only 5 (the condition is false"],
    ["assert { condition = input.delay }", "must be true or false"],
    ['mocks = { "aws_vpc.other" = {} }\nassert { condition = true }', "no aws_vpc.other to mock"],
    ['mocks = { "aws_vpc.main" = { id = 1 } }\nassert { condition = true }', "must be a string"],
    ['mocks = { "@dsn" = {} }\nassert { condition = true }', 'did you mean "@dns"'],
    ['expect_error = "syntax"', "there is none"],
    ['inputs = { dely = 1 }\nexpect_error = "syntax"', "only others"],
    [
      `source = "input \\"n\\" { type = int }\\nunit \\"aws_vpc\\" \\"v\\" { count = input.n }"\n${about("aws_vpc.v[0]", "exists = false")}`,
      "has no value",
    ],
  ])("%s", (body, words) => {
    expect(outcome(body)).toContain(words);
  });

  test("without showing a secret", () => {
    const asserts = [
      about("ubx_file.key", 'attributes = { content = "other" }'),
      about("ubx_file.key", "attributes = { path = input.token }"),
      'assert { condition = { (input.token) = 1 } == { a = 1 }; message = "it is ${input.token}" }',
      "assert { condition = tonumber(input.token) > 1 }",
    ];
    const text = outcome(asserts.join("\n"), { "inputs.yaml": "token: hunter2" });
    expect(text).toContain("[sensitive]");
    expect(text).not.toContain("hunter2");
  });

  test("at the place in its own file, for a mistake in its source", () => {
    const text =
      'test "t" {\r\n  source = """\r\n    # one\r\n    output "o" { value = nope() }\r\n  """\r\n  assert { condition = true }\r\n}';
    expect(run({ "tests/a.test.iac": text }).tests.flatMap(places)).toEqual(["tests/a.test.iac:4:26 unknown-function"]);
  });
});

describe("against an earlier version", () => {
  const before = 'before { inputs = { zones = ["a", "c"], delay = 1 } }\n';

  test("each instance has its action, and a Pending reference that stayed is no change", () => {
    const asserts = [
      about('aws_subnet.private["a"]', 'action = "no-change"'),
      about('aws_subnet.private["b"]', 'action = "create"'),
      about('aws_subnet.private["c"]', 'action = "delete"'),
      about("aws_vpc.main", 'action = "no-change"'),
      about("component.mail.unit.aws_sqs_queue.q", 'action = "update"'),
    ];
    expect(outcome(before + asserts.join("\n"))).toBe("");
    expect(outcome(before + about("component.mail.unit.aws_sqs_queue.q", 'action = "no-change"'))).toContain(
      "is update (delay_seconds), expected no-change",
    );
  });

  test("a replacement is told from an update in place, and replaces what holds the old id", () => {
    const version = (range, delay, size) => `source = """
      unit "aws_vpc" "main" { cidr_block = "${range}" }
      unit "aws_subnet" "a" { vpc_id = ~unit.aws_vpc.main.id }
      unit "aws_sqs_queue" "q" { delay_seconds = ${delay} }
      unit "aws_sqs_queue" "forced" { delay_seconds = ${delay}; lifecycle { replace_on_changes = [delay_seconds] } }
      unit "kubernetes_deployment_v1" "d" { spec { replicas = ${size}; selector {}; template {} } }
    """\n`;
    const body = `before { ${version("10.0.0.0/16", 1, 1)} }\n${version("10.1.0.0/16", 2, 2)}`;
    const asserts = [
      about("aws_vpc.main", 'action = "replace"'),
      about("aws_vpc.main", 'action = "update"'),
      about("aws_subnet.a", 'action = "replace"'),
      about("aws_sqs_queue.q", 'action = "update-in-place"'),
      about("aws_sqs_queue.forced", 'action = "replace"'),
    ];
    expect(outcome(body + asserts.join("\n"))).toBe("");
    expect(outcome(body + about("aws_vpc.main", 'action = "update-in-place"'))).toContain("is replace (cidr_block)");
    expect(outcome(body + about("kubernetes_deployment_v1.d", 'action = "replace"'))).toContain(
      "it is not known whether a change to spec replaces",
    );
  });

  test("a trigger replaces its unit when the block or the attribute that it names changes", () => {
    const queue = (name, trigger) =>
      `unit "aws_sqs_queue" "${name}" { lifecycle { replace_triggered_by = [${trigger}] } }`;
    const version = (range, delay) => `source = """
      ${queue("by_block", "unit.aws_sqs_queue.q")}
      ${queue("by_delay", "unit.aws_sqs_queue.q.delay_seconds")}
      ${queue("by_kept_id", "unit.aws_sqs_queue.q.id")}
      ${queue("by_new_id", "unit.aws_vpc.main.id")}
      ${queue("in_turn", "unit.aws_sqs_queue.by_block.id")}
      unit "aws_vpc" "main" { cidr_block = "${range}" }
      unit "aws_sqs_queue" "q" { delay_seconds = ${delay} }
    """\n`;
    const replaced = ["by_block", "by_delay", "by_new_id", "in_turn"];
    const asserts = [
      ...replaced.map((name) => about(`aws_sqs_queue.${name}`, 'action = "replace"')),
      about("aws_sqs_queue.by_block", 'action = "update"'),
      about("aws_sqs_queue.by_kept_id", 'action = "no-change"'),
    ];
    const before = `before { ${version("10.0.0.0/16", 1)} }\n`;
    expect(outcome(before + version("10.1.0.0/16", 2) + asserts.join("\n"))).toBe("");
    expect(outcome(before + version("10.0.0.0/16", 1) + about("aws_sqs_queue.by_block", 'action = "no-change"'))).toBe(
      "",
    );
  });

  test("moves are followed and ignored attributes passed over, while another reference is an update", () => {
    const body = `
      before { source = """
        unit "aws_vpc" "old" { cidr_block = "a" }
        unit "aws_vpc" "other" {}
        unit "aws_subnet" "stays" { vpc_id = ~unit.aws_vpc.old.id }
        unit "aws_subnet" "goes" { vpc_id = ~unit.aws_vpc.old.id }
      """ }
      source = """
        moved { from = unit.aws_vpc.old; to = unit.aws_vpc.new }
        unit "aws_vpc" "new" { cidr_block = "b"; lifecycle { ignore_changes = [cidr_block] } }
        unit "aws_vpc" "other" {}
        unit "aws_subnet" "stays" { vpc_id = ~unit.aws_vpc.new.id }
        unit "aws_subnet" "goes" { vpc_id = ~unit.aws_vpc.other.id }
      """`;
    const asserts = [
      about("aws_vpc.new", 'action = "no-change"'),
      about("aws_subnet.stays", 'action = "no-change"'),
      about("aws_subnet.goes", 'action = "update"'),
    ];
    expect(outcome([body, ...asserts].join("\n"))).toBe("");
  });
});

describe("test files", () => {
  test.each([
    'test "t" {}',
    'test "t" { input = {}; assert { condition = true } }',
    'test "t" { assert {} }',
    'test "t" { assert { resource = "aws_vpc.main"; exist = true } }',
    'test "t" { assert { resource = "aws_vpc.main"; action = "renew" } }',
    'test "t" { assert { resource = "main" } }',
    'test "t" { assert { resource = "aws_vpc.main"; condition = true } }',
    'test "t" { expect_error = "" }',
    'unit "aws_vpc" "extra" {}',
  ])("refuse %s", (text) => {
    const result = run({ "a.test.iac": text });
    expect(codes(result)).toEqual(["invalid-block"]);
    expect(result.tests.filter(({ passed }) => passed)).toEqual([]);
  });

  test("stand beside the stack or under tests/, and a filter chooses among their tests", () => {
    const named = (name: string) => `test "${name}" { assert { condition = true } }`;
    const files = {
      "a.test.iac": named("Prod one"),
      "tests/deep/b.test.iac": named("prod two") + "\n" + named("dev"),
      "queue/c.test.iac": named("prod three"),
    };
    expect(run(files, "PROD").tests.map(({ name }) => name)).toEqual(["Prod one", "prod two"]);
  });
});

describe("what is known only at plan", () => {
  const files = {
    "more.iac": `
      data "aws_availability_zones" "here" {}
      data "aws_region" "of" { for_each = ~data.aws_availability_zones.here.names }
      unit "aws_sns_topic" "t" { for_each = [for one in ~data.aws_region.of : "\${one.region}-\${~@dns.zone}"] }
      output "year" { value = formatdate("YYYY", plantimestamp()) }`,
  };
  const assertion = `${about('aws_sns_topic.t["eu-z"]', "exists = true")}\nassert { condition = output.year == "2000" }`;
  const mocks = '"data.aws_availability_zones.here" = { names = ["a"] }, "@dns" = { zone = "z" }';

  test("comes from the mocks, one lookup after another", () => {
    expect(
      outcome(`mocks = { ${mocks}, "data.aws_region.of[\\"a\\"]" = { region = "eu" } }\n${assertion}`, files),
    ).toBe("");
  });

  test("fails an assertion about its instances if a mock is missing", () => {
    expect(outcome(`mocks = { ${mocks} }\n${assertion}`, files)).toMatch(/mocks/);
  });
});
