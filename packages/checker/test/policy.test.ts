import { expect, test } from "@jest/globals";
import { checked, expectFound } from "./support.ts";

const policy = (condition, { resource = "aws_sqs_queue", rule = "", more = "" } = {}) =>
  `\npolicy "p" {\n${more}\nrule {\nresource = "${resource}"\ncondition = ${condition}\n${rule}\n}\n}`;
const codes = (source, options = {}) => checked(source, options).diagnostics.map(({ code }) => code);

const queue = `
  unit "aws_kms_key" "k" {}
  input "later" {}
  unit "aws_sqs_queue" "q" { delay_seconds = 5; kms_master_key_id = ~unit.aws_kms_key.k.arn; name = input.later; tags = { Key = ~unit.aws_kms_key.k.id } }`;

test.each([
  ["delay_seconds == 5", []],
  [`"delay_seconds < 9 && input.env == 'dev'"`, []],
  ["fifo_queue != true", []],
  ["kms_master_key_id != null && name != null && tags.Key != null", []],
  ['kms_master_key_id == "x" || delay_seconds == 5', []],
  ["fifo_queue", ["policy-violation"]],
  ["max_message_size < 9", ["policy-violation"]],
  ["tags.Owner != null", ["policy-violation"]],
  ['kms_master_key_id == "x" && delay_seconds == 6', ["policy-violation"]],
  ['startswith(kms_master_key_id, "arn")', ["policy-undecided"]],
  ['name == "jobs"', ["policy-undecided"]],
  ['delay_seconds == "5"', ["type-mismatch"]],
  ["delay == 5", ["unknown-reference"]],
])("%s gives %j", (condition, expected) => {
  expect(codes(queue + policy(condition))).toEqual(expected);
});

test("a rule's when narrows it, and its message is the help", () => {
  expect(codes(queue + policy("false", { rule: "when = fifo_queue" }))).toEqual([]);
  expect(checked(queue + policy("false", { rule: 'message = "Not ${delay_seconds}."' })).diagnostics).toMatchObject([
    { help: "Not 5." },
  ]);
});

test("a block in a component is reported once, with the first instances that fail, but for those waived", () => {
  const more = 'except = { "component.c[0]" = "it is only a trial" }';
  const [found] = expectFound(
    {
      "main.iac": `component "c" { source = "./c"; count = 6 }${policy("delay_seconds != null", { more })}`,
      "c/main.iac": 'unit "aws_sqs_queue" "q" {}',
    },
    ['policy-violation unit "aws_sqs_queue" "q"'],
  );
  expect(found.message).toContain(
    "component.c[1].unit.aws_sqs_queue.q, component.c[2].unit.aws_sqs_queue.q, component.c[3].unit.aws_sqs_queue.q and 2 more",
  );
});

test("a glob takes either spelling, and skips a type whose tags are a list", () => {
  const units =
    'unit "aws_db_instance" "d" { instance_class = "s" }\nunit "aws_autoscaling_group" "g" { min_size = 0; max_size = 1 }';
  expect(codes(units + policy("tags.Owner != null", { resource: "aws_*" }))).toEqual(["policy-violation"]);
  expect(codes(units + policy("false", { resource: "aws_db_*" }))).toEqual(["policy-violation"]);
});

test("a rule's own mistakes are found even when nothing matches it", () => {
  expect(codes(policy("lenght(tags) > 0", { resource: "aws_*" }))).toEqual(["unknown-function"]);
  expect(codes(policy("true", { resource: "aws_sqs_qeueu" }))).toEqual(["unknown-type"]);
});

test("a block whose instances are not known yet does not pass in silence", () => {
  expect(codes(`input "n" { type = number }\nunit "aws_sqs_queue" "q" { count = input.n }${policy("false")}`)).toEqual([
    "policy-undecided",
  ]);
});

test("nested blocks can be walked", () => {
  const group = (cidr) =>
    `unit "aws_security_group" "g" {\ningress { from_port = 22; to_port = 22; protocol = "tcp"; cidr_blocks = ["${cidr}"] }\n}`;
  const closed = policy('alltrue([for rule in ingress ?? [] : !contains(rule.cidr_blocks ?? [], "0.0.0.0/0")])', {
    resource: "aws_security_group",
  });
  expect(codes(group("10.0.0.0/8") + closed)).toEqual([]);
  expect(codes(group("0.0.0.0/0") + closed)).toEqual(["policy-violation"]);
});

test("under a glob, a name is a mistake only if no matching type of the provider has it", () => {
  const unit = 'unit "aws_sqs_queue" "q" { sqs_managed_sse_enabled = false }';
  const misspelt = unit + policy("sqs_managed_sse_enabeld != false", { resource: "aws_s*" });
  const [found] = expectFound(misspelt, ["unknown-policy-name sqs_managed_sse_enabeld"]);
  expect(found.help).toContain("sqs_managed_sse_enabled");
  expect(codes(unit + policy("storage_encrypted == true", { resource: "aws_*" }))).toEqual([]);
  expect(codes(unit + policy("storage_encrypted == true", { resource: "aws_sqs_*" }))).toEqual(["unknown-policy-name"]);
});

test("a rule sees the known parts of a list and of JSON that hold Pending values", () => {
  const source = (effect) => `unit "aws_kms_key" "k" {}
    unit "aws_sqs_queue" "q" { policy = jsonencode({ Statement = [{ Effect = "${effect}", Resource = ~unit.aws_kms_key.k.arn }] }) }
    ${policy('!contains(jsondecode(policy).Statement[*].Effect, "Allow")')}`;
  expect(codes(source("Allow"))).toEqual(["policy-violation"]);
  expect(codes(source("Deny"))).toEqual([]);
});
