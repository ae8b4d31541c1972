import { expect } from "@jest/globals";
import { programTests } from "../support/programs.ts";

const { runs, stops } = programTests();

const identity = { "aws:index/getCallerIdentity:getCallerIdentity": { accountId: "7" } };

runs(
  "depends_on waits for every instance, through components and lookups too",
  {
    source: `unit "aws_sns_topic" "many" { for_each = ["a", "b"] }
    unit "aws_sns_topic" "off" { when = false }
    unit "aws_sns_topic" "before" {}
    data "aws_caller_identity" "me" { depends_on = [unit.aws_sns_topic.before] }
    component "part" { source = "./part"; count = 1 }
    unit "aws_sqs_queue" "last" {
      depends_on = [unit.aws_sns_topic.many, unit.aws_sns_topic.off, data.aws_caller_identity.me, component.part]
    }`,
    files: { "part/main.iac": 'unit "aws_sns_topic" "inner" {}' },
    calls: identity,
  },
  ({ resource }) =>
    expect(resource("last").dependsOn).toEqual(expect.arrayContaining(["before", "many-a", "many-b", "part-0-inner"])),
);

runs(
  "a component hands its provider, dependencies, lifecycle and timeouts to all inside that do not set their own",
  {
    source: `provider "aws" { alias = "east"; region = "us-east-1" }
    unit "aws_sns_topic" "first" {}
    component "outer" {
      source     = "./outer"
      provider   = provider.aws.east
      depends_on = [unit.aws_sns_topic.first]
      lifecycle { prevent_destroy = true; retain_on_delete = true; create_before_destroy = false }
      timeouts { create = "5m"; delete = "6m" }
    }`,
    files: {
      "outer/main.iac": 'component "inner" {\n source = "../inner"\n timeouts { delete = "7m" }\n}',
      "inner/main.iac": `data "aws_caller_identity" "me" {}
      unit "aws_sqs_queue" "plain" {}
      unit "aws_sqs_queue" "own" { lifecycle { prevent_destroy = false; retain_on_delete = false } }`,
    },
    calls: identity,
  },
  ({ resource, calls }) => {
    expect(resource("outer-inner-plain")).toMatchObject({
      parent: "outer-inner",
      provider: "default-aws-east",
      dependsOn: ["first"],
      protect: true,
      retainOnDelete: true,
      deleteBeforeReplace: true,
      timeouts: ["5m", "", "7m"],
    });
    expect(resource("outer-inner-own")).toMatchObject({ protect: false, retainOnDelete: false });
    expect(calls).toMatchObject([{ provider: "default-aws-east", after: expect.arrayContaining(["first"]) }]);
  },
);

runs(
  "ignored paths are in Pulumi's syntax and spelling",
  `unit "aws_security_group" "web" {
    lifecycle {
      ignore_changes     = [ingress[0].from_port, egress[*].cidr_blocks, tags["a.b/c"], tags.cost_centre]
      replace_on_changes = [revoke_rules_on_delete]
    }
  }`,
  ({ resource }) => {
    expect(resource("web").ignoreChanges).toEqual([
      "ingress[0].fromPort",
      "egress[*].cidrBlocks",
      'tags["a.b/c"]',
      "tags.cost_centre",
    ]);
    expect(resource("web").replaceOnChanges).toEqual(["revokeRulesOnDelete"]);
    expect(resource("web").deleteBeforeReplace).toBeUndefined();
  },
);

runs(
  "an import whose id is null adopts nothing",
  `unit "aws_vpc" "net" { for_each = { old = "vpc-1", new = null } }
  import "aws_vpc" "net" { id = each.value }`,
  ({ resource }) => expect([resource("net-old").import, resource("net-new").import]).toEqual(["vpc-1", ""]),
);

runs(
  "a provider block that only pins a version makes no provider",
  'provider "aws" { version = "~> 7.0" }\nunit "aws_sqs_queue" "jobs" {}',
  ({ resources }) => expect(resources).toMatchObject([{ name: "jobs", provider: "" }]),
);

const labelled = {
  "part/main.iac": `input "label" {
    description = "What the queue is called"
    validation { condition = strlen(input.label) < 7; error_message = "Too long." }
  }
  input "delay" { default = 5 }
  local "name" { value = upper(input.label) }
  unit "aws_sqs_queue" "q" { name = local.name; delay_seconds = input.delay }
  unit "aws_sns_topic" "side" {}
  output "label" { value = input.label; depends_on = [unit.aws_sns_topic.side] }`,
};

runs(
  "uses of a component with Resolved and with Pending arguments share one class",
  {
    source: `component "a" { source = "./part"; label = "x"; delay = null }
    unit "aws_sqs_queue" "t" {}
    component "b" { source = "./part"; label = ~unit.aws_sqs_queue.t.id; delay = ~unit.aws_sqs_queue.t.delay_seconds }
    unit "aws_sqs_queue" "user" { name = ~component.a.label }`,
    files: labelled,
  },
  ({ code, resource }) => {
    expect(code.match(/^class .*/gm)).toEqual(["class Part extends pulumi.ComponentResource {"]);
    expect(code).toContain("/** What the queue is called */");
    expect(resource("a-q").inputs).toEqual({ name: "X", delaySeconds: 5 });
    expect(resource("b-q").inputs).toEqual({ name: "T-ID", delaySeconds: 5 });
    expect(resource("user").dependsOn).toContain("a-side");
  },
);

stops(
  "a Pending argument is validated before anything is made from it",
  {
    source:
      'unit "aws_sqs_queue" "lengthy" {}\ncomponent "b" { source = "./part"; label = ~unit.aws_sqs_queue.lengthy.id }',
    files: labelled,
  },
  /input "label" is not valid: Too long\./,
  ({ resources }) => expect(resources.map(({ name }) => name)).not.toContain("b-q"),
);

runs(
  "a custom resource's free-form fields can be read back",
  `unit "kubernetes_apiextensions_custom_resource" "cert" {
    api_version = "example.invalid/v1"
    kind        = "Cert"
    spec        = { dns_names = ["a"] }
  }
  output "name" { value = ~unit.kubernetes_apiextensions_custom_resource.cert.spec.dns_names[0] }`,
  ({ resource, outputs }) => {
    expect(resource("cert").type).toBe("kubernetes:example.invalid/v1:Cert");
    expect(outputs).toEqual({ name: "a" });
  },
);

const workspace = {
  "workspace.xcl": 'workspace "w" {\n stack "net" { path = "./net" }\n stack "app" { path = "./app" }\n}',
  "net/main.iac": `input "note" { type = string; default = null }
  output "id" { value = "vpc" }
  output "note" { value = input.note }
  output "info" { value = { id = "vpc", note = input.note } }
  output "key" { value = "k"; sensitive = true }`,
  "app/main.iac": `unit "aws_sqs_queue" "jobs" { name = ~@net.id }
  output "all" { value = jsonencode([~@net.note, ~@net.info]) }
  output "key" { value = ~@net.key }`,
};
const deployed = { outputs: { id: "vpc", info: { id: "vpc" }, key: "k" } };
const undeployed = { UBX_UNDEPLOYED_STACKS: '["net"]' };
const app = { files: workspace, folder: "app" };

runs(
  "the nulls that Pulumi dropped from another stack's outputs are restored",
  { ...app, stacks: { "organization/net/dev": deployed } },
  ({ outputs, secretOutputs }) => {
    expect(outputs).toEqual({ all: '[null,{"id":"vpc","note":null}]', key: "k" });
    expect(secretOutputs).toEqual(["key"]);
  },
);

stops(
  "an output that the other stack has not deployed yet is named",
  { ...app, stacks: { "organization/net/dev": { outputs: { ...deployed.outputs, id: undefined } } } },
  /stack organization\/net\/dev has no output "id"/,
);

runs(
  "in a preview, the outputs of an undeployed stack are unknown",
  { ...app, preview: true, variables: undeployed },
  ({ resource }) => expect(resource("jobs").inputs).toEqual({ name: "(unknown)" }),
);

runs(
  "outside a preview, no stack counts as undeployed",
  { ...app, variables: undeployed, stacks: { "organization/net/dev": deployed } },
  ({ resource }) => expect(resource("jobs").inputs).toEqual({ name: "vpc" }),
);

runs(
  "try catches an output that another stack lacks",
  {
    source:
      'remote "dns" { source = "git.example.invalid/a/b//dns" }\noutput "zone" { value = try(~@dns.zone, "none") }',
    stacks: { "organization/dns/dev": { outputs: {} } },
  },
  ({ outputs }) => expect(outputs).toEqual({ zone: "none" }),
);

const LINKS = 10_000;
const chain = (name: string, first: string, next: (previous: string) => string): string =>
  Array.from(
    { length: LINKS },
    (_, index) => `local "${name}${index}" { value = ${index === 0 ? first : next(`local.${name}${index - 1}`)} }\n`,
  ).join("");

runs(
  "chains of 10,000 locals and of 10,000 operators run",
  `input "one" { default = 1 }
  unit "ubx_password" "p" { length = 1 }
  ${chain("n", "1", (previous) => `${previous} + 1`)}
  output "locals" { value = local.n${LINKS - 1} }
  output "sum" { value = ~unit.ubx_password.p.length${" + 2 - input.one".repeat(LINKS / 2)} }
  output "all" { value = input.one > 0${" && input.one > 0".repeat(LINKS)} }`,
  ({ outputs }) => expect(outputs).toEqual({ locals: LINKS, sum: 1 + LINKS / 2, all: true }),
);

runs(
  "a deep path into a block with when is read behind its test, inside try too",
  {
    source: `unit "aws_instance" "off" { when = false }
    unit "aws_instance" "on" { when = true }
    output "off" { value = [try(~unit.aws_instance.off.root_block_device.iops + 1, 0), try(~unit.aws_instance.off.ebs_block_devices[0].iops, 0)] }
    output "on" { value = try(~unit.aws_instance.on.root_block_device.volume_size + 1, 0) }`,
    mocks: { on: { rootBlockDevice: { volumeSize: 8 } } },
  },
  ({ outputs }) => expect(outputs).toEqual({ off: [0, null], on: 9 }),
);

runs(
  "a conversion of a looked-up text is no null for TypeScript",
  `input "flags" { type = map(string); default = { ordered = "true" } }
  unit "aws_sqs_queue" "q" { fifo_queue = tobool(lookup(input.flags, "ordered", "false")) }`,
  ({ resource }) => expect(resource("q").inputs).toMatchObject({ fifoQueue: true }),
);
