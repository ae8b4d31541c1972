import type { Code } from "@ubx/diagnostics";
import { cloudPages } from "./cloud-pages.ts";
import { modulePages } from "./module-pages.ts";
import { lines, page, type Page } from "./page.ts";

const remoteDns = 'remote "dns" { source = "./dns" }';
const queue = 'unit "aws_sqs_queue" "jobs" {}';

export const pages: Readonly<Record<Code, Page>> = {
  syntax: page(
    "The message says what was expected there. Parsing continues at the next statement, so other mistakes are still found.",
    'local "zones" { value = ["a" "b"] }',
    ['"a" "b"', '"a", "b"'],
  ),
  "number-out-of-range": page(
    "Numbers are IEEE doubles, which cannot hold every whole number above 2^53. If the value is an id rather than a quantity, write it as text.",
    'local "order_id" { value = 9007199254740993 }',
    ["9007199254740993", '"9007199254740993"'],
  ),
  "limit-exceeded": page(
    "A file may be up to 16 MiB, with 64 levels of nesting. A stack may have 32 levels of components and 100,000 instances. A value may hold 1,000,000 elements or 64 MiB of text. The number of evaluation steps is limited too.",
    'unit "aws_sqs_queue" "jobs" { count = 200000 }',
    ["200000", "2"],
  ),
  "invalid-block": page(
    "Each keyword takes fixed labels and fields. Terraform's `resource`, `variable` and `module` are `unit`, `input` and `component` here.",
    'resource "aws_sqs_queue" "jobs" {}',
    ["resource", "unit"],
  ),
  "duplicate-declaration": page(
    "All files of a stack share one scope, including those under `envs/<env>/`. To change a block for one environment, use `extend`.",
    lines(queue, 'unit "aws_sqs_queue" "jobs" { delay_seconds = 5 }'),
    ['"jobs" { delay', '"slow_jobs" { delay'],
  ),
  "duplicate-attribute": page(
    "An attribute has one value. Its Pulumi name and its Terraform name count as the same attribute.",
    lines('unit "aws_sqs_queue" "jobs" {', "  delay_seconds = 5", "  delay_seconds = 10", "}"),
    ["  delay_seconds = 5\n", ""],
  ),
  "duplicate-instance": page(
    "In state, an instance is called `NAME-KEY`, prefixed with the names of the components that contain it. That name can collide with another resource's.",
    lines('unit "aws_sqs_queue" "jobs" { for_each = ["eu"] }', 'unit "aws_sqs_queue" "jobs-eu" {}'),
    ['"jobs-eu"', '"audit-eu"'],
  ),
  "unknown-type": page(
    "You can write a type with Pulumi's name in snake_case, or with Terraform's name. `ubx schema list TEXT` searches them, and `ubx schema sync` adds a provider.",
    'unit "aws_sqs_queu" "jobs" {}',
    ["queu", "queue"],
  ),
  "unknown-attribute": page(
    "The provider never sees the value, so a misspelt setting keeps its default. `ubx docs TYPE` lists the attributes, and `--strict` makes this an error.",
    'unit "aws_sqs_queue" "jobs" { delay_second = 5 }',
    ["delay_second", "delay_seconds"],
  ),
  "ambiguous-attribute": page(
    "When Pulumi and Terraform use the same attribute name for different things, ubx uses Pulumi's meaning. In a Kubernetes secret, Terraform's `data` is plain text and Pulumi's is base64.",
    'unit "kubernetes_secret" "login" { data = { user = "root" } }',
    ["data =", "string_data ="],
  ),
  "missing-attribute": page(
    "Either the provider's schema requires the attribute, or it is a component's `input` that has no default. A `null` counts as not set.",
    'unit "ubx_file" "note" { path = "note.txt" }',
    ['"note.txt"', '"note.txt"; content = "hello"'],
  ),
  deprecated: page(
    "It still works, but a later version of the provider may drop it. This warning never fails a run, even with `--strict`.",
    'unit "aws_s3_bucket" "logs" { acl = "private" }',
    ['{ acl = "private" }', "{}"],
  ),
  "type-mismatch": page(
    "Text, numbers and bools are not converted automatically, except inside `${}` and in a map of text. `tostring`, `tonumber` and `tobool` convert them.",
    'unit "aws_sqs_queue" "jobs" { delay_seconds = "5" }',
    ['"5"', "5"],
  ),
  "unknown-reference": page(
    "The name is not declared in this stack or component, for this environment. A component sees only its own blocks, and `input.env`.",
    lines('input "region" { default = "eu-west-1" }', 'output "where" { value = input.regoin }'),
    ["regoin", "region"],
  ),
  "unknown-output": page(
    "Every step of a path is checked against the provider's schema, or against the `output` blocks of a component or stack.",
    lines(queue, 'output "address" { value = ~unit.aws_sqs_queue.jobs.uri }'),
    [".uri", ".url"],
  ),
  "unknown-input": {
    meaning:
      "The value would have no effect. This covers `--input`, input files and a component's arguments, but not `UBX_INPUT_<name>`, which may be meant for another stack.",
    wrong: { "main.iac": 'input "replicas" { default = 1 }', "inputs.yaml": "replica: 3" },
    mended: { "inputs.yaml": "replicas: 3" },
  },
  "unknown-function": page(
    "Functions have Terraform's names. Those whose result differs from run to run, such as `timestamp` and `uuid`, do not exist.",
    'output "name" { value = uppercase("jobs") }',
    ["uppercase", "upper"],
  ),
  "argument-count": page(
    "The message says how many arguments the function takes. `f(list...)` spreads a list over the last arguments.",
    'output "zones" { value = join(["a", "b"]) }',
    ["join(", 'join(",", '],
  ),
  "missing-sigil": page(
    "The attributes of a resource or lookup, and the outputs of a component or another stack, are known only during apply. A reference to one starts with `~`, so that a reader can see this.",
    lines(queue, 'output "address" { value = unit.aws_sqs_queue.jobs.url }'),
    ["= unit", "= ~unit"],
  ),
  "needless-sigil": page(
    "Inputs, locals, `each` and loop variables are written without `~`, even when their value is Pending.",
    'output "where" { value = ~input.env }',
    ["~", ""],
  ),
  "pending-not-allowed": page(
    "`when`, `count`, the keys of `for_each`, `lifecycle` and `import.id` decide what is in a plan, so they must be known before apply. They may read a lookup that waits for no resource, another stack's output, and an attribute that the source sets. They cannot read a secret, or what a provider computes. The values of `for_each`, unlike its keys, can. The path of a file must be known to compile.",
    lines(
      queue,
      'unit "aws_sns_topic" "alerts" {',
      "  for_each     = [~unit.aws_sqs_queue.jobs.name]",
      "  display_name = each.value",
      "}",
    ),
    ["[~unit.aws_sqs_queue.jobs.name]", "{ jobs = ~unit.aws_sqs_queue.jobs.name }"],
  ),
  "dependency-cycle": page(
    "Each of them needs another one first, so there is no order in which to evaluate them. The diagnostic shows each reference in the cycle. It is also reported for a component that includes itself, and for stacks that depend on each other.",
    lines('local "name" { value = "${local.prefix}-jobs" }', 'local "prefix" { value = local.name }'),
    ["local.name", "input.env"],
  ),
  "evaluation-failed": page(
    "The expression would fail in the same way during apply. The cause may be a missing key or file, an index out of range, a null, or a bad argument. `try` and `lookup` give a fallback.",
    'output "subnet" { value = cidrsubnet("10.0.0.0/16", 2, 4) }',
    ["2, 4", "8, 4"],
  ),
  "condition-failed": page(
    "A `precondition` or a `postcondition` is judged as soon as its value is known. The source already shows that this one is false.",
    lines(
      'unit "aws_sqs_queue" "jobs" {',
      "  delay_seconds = 600",
      "  lifecycle {",
      '    postcondition { condition = self.delay_seconds <= 60; error_message = "Jobs must start within a minute." }',
      "  }",
      "}",
    ),
    ["600", "30"],
  ),
  "invalid-input": {
    meaning:
      "A value is read according to its input's type, and must then pass each `validation`. A bool is `true` or `false`, never `yes`.",
    wrong: { "main.iac": 'input "debug" { type = bool }', "inputs.yaml": "debug: yes" },
    mended: { "inputs.yaml": "debug: true" },
  },
  "missing-input": {
    meaning:
      "An input without a `default` needs a value before `plan` or `apply`: from `--input`, `--input-file`, `UBX_INPUT_<name>`, the workspace or an `inputs.yaml`.",
    command: "plan",
    wrong: { "main.iac": 'input "owner" { type = string }' },
    mended: { "inputs.yaml": "owner: payments" },
  },
  "ephemeral-output": page(
    "An ephemeral input must be given again for each run and is never stored, but outputs are stored in state. An input that is only `sensitive` may be used in an output, where it is stored encrypted.",
    lines('input "token" { ephemeral = true }', 'output "token" { value = input.token }'),
    ["ephemeral", "sensitive"],
  ),
  "extend-target-missing": page(
    "An `extend` changes an existing block and never creates one. To add a block for one environment, declare it under `envs/<env>/`.",
    lines(queue, 'extend "unit" "aws_sqs_queue" "job" { env = "dev"; delay_seconds = 5 }'),
    ['"job"', '"jobs"'],
  ),
  "extend-conflict": page(
    "The order of files and blocks does not matter in ubx, so neither block overrides the other. Set the value in only one of them.",
    lines(
      queue,
      'extend "unit" "aws_sqs_queue" "jobs" { env = "dev"; delay_seconds = 5 }',
      'extend "unit" "aws_sqs_queue" "jobs" { env = ["dev", "prod"]; delay_seconds = 9 }',
    ),
    ['["dev", "prod"]', '"prod"'],
  ),
  "invalid-move": page(
    "The old address must no longer be declared, only one move may lead to an address, and a move cannot change the type.",
    lines(
      'unit "aws_sqs_queue" "old" {}',
      queue,
      "moved { from = unit.aws_sqs_queue.old; to = unit.aws_sqs_queue.jobs }",
    ),
    ['unit "aws_sqs_queue" "old" {}\n', ""],
  ),
  "policy-violation": page(
    "Rules run on every instance as it would be deployed. Change the resource, or name it in the policy's `except`, with a reason.",
    lines(
      queue,
      'policy "encrypted" {',
      '  rule { resource = "aws_sqs_queue"; condition = sqs_managed_sse_enabled == true }',
      "}",
    ),
    ["{}", "{ sqs_managed_sse_enabled = true }"],
  ),
  "policy-undecided": page(
    "The rule can neither pass nor fail before apply. Give the input a value, or test only whether a Pending attribute is set.",
    lines(
      'unit "aws_kms_key" "main" {}',
      'unit "aws_sqs_queue" "jobs" { kms_master_key_id = ~unit.aws_kms_key.main.id }',
      'policy "encrypted" {',
      '  rule { resource = "aws_sqs_queue"; condition = kms_master_key_id != "" }',
      "}",
    ),
    ['!= ""', "!= null"],
  ),
  "unknown-policy-name": page(
    "Under a glob, a rule skips the types that lack a name that it reads. If all of them lack it, the rule checks nothing, so the name is most likely misspelt.",
    lines(
      'unit "aws_sqs_queue" "jobs" { sqs_managed_sse_enabled = true }',
      'policy "encrypted" {',
      '  rule { resource = "aws_sqs_*"; condition = sqs_managed_sse_enabeld != false }',
      "}",
    ),
    ["enabeld", "enabled"],
  ),
  "unused-exception": page(
    "No environment of the stack has a resource at this address. Correct the address, or remove the entry, so that it cannot excuse a resource that is added later.",
    lines(
      'unit "aws_sqs_queue" "jobs" { name = "jobs" }',
      'policy "named" {',
      '  except = { "unit.aws_sqs_queue.job" = "older than the rule" }',
      '  rule { resource = "aws_sqs_queue"; condition = name != null }',
      "}",
    ),
    ['queue.job"', 'queue.jobs"'],
  ),
  "unreached-policy": {
    meaning:
      "A policy holds only for the stack in whose folder it stands. To reach every stack of a workspace, it must lie in a folder that the workspace lists under `policies`.",
    wrong: {
      "workspace.xcl": 'workspace "shop" { stack "jobs" { path = "./jobs" } }',
      "rules.iac": 'policy "named" { rule { resource = "aws_sqs_queue"; condition = name != null } }',
      "jobs/main.iac": 'unit "aws_sqs_queue" "jobs" { name = "jobs" }',
    },
    mended: {
      "workspace.xcl": lines('workspace "shop" {', '  policies = ["."]', '  stack "jobs" { path = "./jobs" }', "}"),
    },
  },
  "interface-unmet": page(
    "Other stacks rely on what an `interface` lists, so each of its outputs must exist, with that type, in every environment.",
    lines(
      'interface "queues" {',
      '  output "jobs_url" { type = string }',
      "}",
      queue,
      'output "url" { value = ~unit.aws_sqs_queue.jobs.url }',
    ),
    ['"url"', '"jobs_url"'],
  ),
  "unchecked-stack": {
    meaning:
      "ubx reads another stack's source to learn the names and types of its outputs, and which are secret. While that source has errors, every reference to its outputs is accepted, so a mistake is found only by `plan`.",
    wrong: {
      "main.iac": lines(remoteDns, 'output "zone" { value = ~@dns.zone }'),
      "ubx.yaml": "backend: s3://acme-state",
      "dns/ubx.yaml": "backend: s3://acme-state",
      "dns/main.iac": 'output "zone" { value = example.org }',
    },
    mended: { "dns/main.iac": 'output "zone" { value = "example.org" }' },
  },
  "engine-unsupported": {
    meaning:
      "The source is valid, but the engine that `--engine`, `ubx.yaml` or the workspace chooses would refuse to plan it. Change that part, or choose another engine. docs/opentofu.md lists what the OpenTofu engine refuses. If no engine is chosen, a backend that Pulumi lacks is only a warning, because the stack may be deployed with `--engine`.",
    wrong: {
      "main.iac": 'unit "random_pet" "name" {}',
      "ubx.yaml": lines("engine: pulumi", "backend: ftp://acme-state"),
    },
    mended: { "ubx.yaml": lines("engine: pulumi", "backend: s3://acme-state") },
  },
  "remote-backend": {
    meaning:
      "A remote stack is looked up by its project and environment in the backend that its block names, or else in that of the stack that reads it. By default each stack has a backend of its own: name it in the block, give both the same one, or list both in a workspace.",
    wrong: {
      "main.iac": lines(remoteDns, 'output "zone" { value = ~@dns.zone }'),
      "dns/ubx.yaml": "backend: s3://acme-state",
      "dns/main.iac": 'output "zone" { value = "example.org" }',
    },
    mended: { "ubx.yaml": "backend: s3://acme-state" },
  },
  "test-failed": {
    meaning:
      "The message gives the value that was found. A value that is Pending fails an assertion until the test mocks it.",
    command: "test",
    wrong: {
      "main.iac": lines(queue, 'output "address" { value = ~unit.aws_sqs_queue.jobs.url }'),
      "main.test.iac": lines('test "has an address" {', '  assert { condition = output.address == "u" }', "}"),
    },
    mended: {
      "main.test.iac": lines(
        'test "has an address" {',
        '  mocks = { "unit.aws_sqs_queue.jobs" = { url = "u" } }',
        '  assert { condition = output.address == "u" }',
        "}",
      ),
    },
  },
  "invalid-config": {
    meaning:
      "The file is not valid YAML or JSON, or has a key or value that ubx does not know. ubx does not ignore such a setting, because that could send state to the wrong place.",
    wrong: { "main.iac": queue, "ubx.yaml": "backned: s3://acme-state" },
    mended: { "ubx.yaml": "backend: s3://acme-state" },
  },
  "unreadable-file": {
    meaning:
      "The file is missing, is not UTF-8, or you lack permission to read it. This is also reported for a directory that has no `.iac` file, and so is not a stack.",
    wrong: { "main.tf": 'resource "aws_sqs_queue" "jobs" {}' },
    mended: { "main.iac": queue },
  },
  "skipped-file": {
    meaning:
      "Without the file, every setting and input in it would take its default. A dead symbolic link is an error. A file with nearly the right name, such as `inputs.json` or `envs/prod.yaml`, is a warning, unless it is given with `--input-file`.",
    wrong: { "main.iac": 'input "size" { default = "small" }', "inputs.json": '{ "size": "large" }' },
    mended: { "inputs.yaml": "size: large" },
  },
  "invalid-source": {
    meaning:
      "A component's source is `./DIR`, `../DIR`, `git::URL//DIR?ref=REF`, `npm:PACKAGE`, or a Terraform module's address such as `NAMESPACE/NAME/SYSTEM`. A remote's is a directory or `HOST/ORG/REPO//DIR`.",
    wrong: { "main.iac": 'component "mail" { source = "./queue" }', "queues/main.iac": queue },
    mended: { "main.iac": 'component "mail" { source = "./queues" }' },
  },
  ...modulePages,
  "made-file": page(
    "File functions run at compile time. On a new checkout the file is missing then, and later it is the one that the last apply made, so a change to it is deployed one run late.",
    lines(
      'unit "ubx_file" "note" { path = "note.txt"; content = "hello" }',
      'output "note" { value = try(file("note.txt"), "") }',
    ),
    ['try(file("note.txt"), "")', "~unit.ubx_file.note.content"],
  ),
  "schema-version": page(
    "Attributes may differ between the two versions, so ubx may miss a mistake or report one that does not exist. `ubx schema sync PACKAGE@VERSION` fetches the pinned version's schema.",
    lines('provider "aws" { version = "~> 5.0" }', queue),
    ["~> 5.0", "~> 7.0"],
  ),
  "generated-code": {
    ...page(
      "ubx cannot check the arguments of an `npm:` component, or of a provider version whose schema it does not have, but the TypeScript compiler can. Any other cause is a bug in ubx.",
      'component "pet" { source = "npm:@pulumi/random"; class = "RandomPet"; length = "two" }',
      ['"two"', "2"],
    ),
    command: "validate --compile",
  },
  ...cloudPages,
};
