// What the generated program does, without ubx, where a value that is known before apply decides what exists.
import { expect } from "@jest/globals";
import { programTests } from "../support/programs.ts";

const { runs, stops } = programTests();

const ZONES = "aws:index/getAvailabilityZones:getAvailabilityZones";
const REGION = "aws:index/getRegion:getRegion";
const calls = { [ZONES]: { names: ["a", "b"] }, [REGION]: { region: "eu" } };
const names = ({ resources }) =>
  resources
    .filter(({ type }) => type.startsWith("aws:"))
    .map(({ name }) => name)
    .sort();

runs(
  "a program awaits the lookups that feed each other, in loops and components too, with their providers",
  {
    source: `data "aws_region" "home" {}
    provider "aws" { alias = "in"; for_each = [~data.aws_region.home.region, "us"]; region = each.key }
    component "net" { source = "./net"; for_each = [~data.aws_region.home.region]; provider = provider.aws.in[each.key]; state = ~data.aws_region.home.region }
    unit "aws_sns_topic" "nat" { for_each = ~component.net["eu"].queues; display_name = each.value }
    output "first" { value = ~component.net["eu"].queues["a"] }`,
    files: {
      "net/main.iac": `input "state" {}
      data "aws_availability_zones" "here" { count = 1; state = input.state }
      unit "aws_sqs_queue" "q" { for_each = ~data.aws_availability_zones.here[0].names }
      output "queues" { value = { for zone, queue in ~unit.aws_sqs_queue.q : zone => queue.id } }`,
    },
    calls,
  },
  (result) => {
    expect(names(result)).toEqual(["nat-a", "nat-b", "net-eu-q-a", "net-eu-q-b"]);
    expect(result.calls.at(-1)).toMatchObject({ token: ZONES, args: { state: "eu" }, provider: "default-aws-in[eu]" });
    expect(result.resource("nat-b")).toMatchObject({
      inputs: { displayName: "net-eu-q-b-id" },
      dependsOn: ["net-eu-q-b"],
    });
    expect(result.outputs).toEqual({ first: "net-eu-q-a-id" });
    expect(result.code).toContain("await aws.getRegion(");
  },
);

stops(
  "an answer that lacks an index stops the program, and no resource gets undefined",
  {
    source:
      'data "aws_availability_zones" "z" {}\nunit "aws_sns_topic" "t" { for_each = [~data.aws_availability_zones.z.names[5]] }',
    calls,
  },
  /out of range/,
  (result) => expect(names(result)).toEqual([]),
);

runs(
  "a secret attribute of an awaited lookup stays secret",
  {
    source: `data "aws_ssm_parameter" "p" { name = "p" }
    unit "aws_sns_topic" "t" { when = ~data.aws_ssm_parameter.p.version > 0; display_name = ~data.aws_ssm_parameter.p.value }
    output "whole" { value = ~data.aws_ssm_parameter.p }`,
    calls: { "aws:ssm/getParameter:getParameter": { version: 1, value: "hush" } },
  },
  ({ resource, secretOutputs }) => expect([resource("t").secret, secretOutputs]).toEqual([["displayName"], ["whole"]]),
);

const reader = (loop) => ({
  source: `remote "net" { source = "example.test/acme/infra//net"; project = "net" }\nunit "aws_sns_topic" "t" { for_each = ${loop} }`,
  stacks: { "organization/net/dev": { outputs: { ids: ["x"], hidden: ["y"] }, secretOutputNames: ["hidden"] } },
});
runs(
  "another stack's output decides, and try stands in for one that it lacks",
  reader("concat(~@net.ids, try(~@net.more, []))"),
  (result) => expect(names(result)).toEqual(["t-x"]),
);
stops(
  "an output that turns out to be secret decides nothing, even in try",
  reader("try(~@net.hidden, [])"),
  /is secret/,
);

runs(
  "nonsensitive of a secret input names instances, whose values stay secret",
  {
    source: `input "users" { type = map(string); sensitive = true }
    unit "aws_sns_topic" "t" { for_each = { for name in nonsensitive(keys(input.users)) : name => input.users[name] }; display_name = each.value }`,
    inputs: { users: '{"ann":"hush"}' },
  },
  ({ resource }) =>
    expect(resource("t-ann")).toMatchObject({ inputs: { displayName: "hush" }, secret: ["displayName"] }),
);

runs(
  "a certificate's records are named by the source, and filled by the provider",
  {
    source: `unit "aws_acm_certificate" "c" { domain_name = "b.test"; subject_alternative_names = ["a.test"]; validation_method = "DNS" }
    unit "aws_sns_topic" "t" {
      for_each     = { for o in ~unit.aws_acm_certificate.c.domain_validation_options : o.domain_name => o }
      display_name = each.value.resource_record_name
    }`,
    mocks: {
      c: {
        domainValidationOptions: ["b", "a"].map((name) => ({
          domainName: `${name}.test`,
          resourceRecordName: `_${name}`,
        })),
      },
    },
  },
  ({ resource }) => expect(resource("t-a.test")).toMatchObject({ inputs: { displayName: "_a" }, dependsOn: ["c"] }),
);

runs(
  "the instances of a component feed each other, with their dependencies",
  {
    source: `component "ring" { source = "./side"; for_each = { x = "y", y = "x" }; peers = [try(upper(~component.ring[each.value].id), "")] }
    unit "aws_sqs_queue" "last" { depends_on = [component.ring] }`,
    files: {
      "side/main.iac": `input "peers" { type = list(string) }
      unit "aws_sqs_queue" "own" {}
      unit "aws_sns_topic" "grant" { count = length(input.peers); display_name = input.peers[count.index] }
      output "id" { value = ~unit.aws_sqs_queue.own.id }
      output "granted" { value = ~unit.aws_sns_topic.grant[*].id }`,
    },
  },
  ({ resource }) => {
    expect(resource("ring-x-grant-0")).toMatchObject({
      inputs: { displayName: "RING-Y-OWN-ID" },
      dependsOn: expect.arrayContaining(["ring-y-own"]),
    });
    expect(resource("last").dependsOn).toEqual(expect.arrayContaining(["ring-x-grant-0", "ring-y-grant-0"]));
  },
);

runs(
  "a component's own provider and its slot serve what is inside it",
  {
    source: 'provider "aws" {}\ncomponent "site" { source = "./site"; providers = { "aws.far" = provider.aws } }',
    files: {
      "site/main.iac": `provider "aws" { region = "own" }\nprovider "aws" { alias = "far" }
      unit "aws_sns_topic" "near" {}\nunit "aws_sns_topic" "far" { provider = provider.aws.far }`,
    },
  },
  ({ resource }) =>
    expect([resource("site-near").provider, resource("site-far").provider]).toEqual([
      "default.site.aws",
      "default-aws",
    ]),
);

const conditions = (kind, condition) => `unit "aws_sqs_queue" "first" {}
  unit "aws_sqs_queue" "checked" { lifecycle { ${kind} { condition = ${condition}; error_message = "not \${~unit.aws_sqs_queue.first.id}" } } }
  unit "aws_sns_topic" "reads" { display_name = ~unit.aws_sqs_queue.checked.id }
  unit "aws_sns_topic" "waits" { depends_on = [unit.aws_sqs_queue.checked] }`;
stops(
  "a precondition stops its unit",
  conditions("precondition", '~unit.aws_sqs_queue.first.id == ""'),
  /precondition does not hold: not first-id/,
  (result) => expect(names(result)).toEqual(["first"]),
);
stops(
  "a postcondition stops what depends on its unit",
  conditions("postcondition", 'self.id == ""'),
  /postcondition does not hold/,
  (result) => expect(names(result)).toEqual(["checked", "first"]),
);
runs(
  "a postcondition that holds keeps the dependencies",
  conditions("postcondition", 'self.id != ""'),
  ({ resource }) =>
    expect([resource("reads").dependsOn, resource("waits").dependsOn]).toEqual([["checked"], ["checked"]]),
);

const checkedLookup = (more) => ({
  source: `data "aws_availability_zones" "z" { lifecycle { postcondition { condition = length(self.names) > 2; error_message = "few" } } }
  unit "aws_sns_topic" "t" { display_name = ~data.aws_availability_zones.z.names[0]; ${more} }`,
  calls,
});
stops("a lookup's postcondition stops its readers", checkedLookup(""), /few/, (result) =>
  expect(names(result)).toEqual([]),
);
stops(
  "so does that of a lookup which is awaited",
  checkedLookup("count = length(~data.aws_availability_zones.z.names)"),
  /few/,
  (result) => expect(names(result)).toEqual([]),
);
