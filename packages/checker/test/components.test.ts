import { expect, test } from "@jest/globals";
import { checked, expectFound, expectValid, instancesOf } from "./support.ts";

const queue =
  'input "name" {}\ninput "delay" { default = 5 }\nunit "aws_sqs_queue" "q" { name = "${input.env}-${input.name}"; delay_seconds = input.delay }';

test("components nest and loop, and a null argument takes the default", () => {
  const instances = instancesOf({
    "main.iac": 'component "outer" { source = "./outer"; for_each = ["eu"] }',
    "outer/main.iac": 'component "inner" { source = "../queue"; count = 1; name = "n"; delay = null }',
    "queue/main.iac": queue,
  });
  expect(instances['component.outer["eu"].component.inner[0].unit.aws_sqs_queue.q']).toEqual({
    name: "dev-n",
    delay_seconds: 5,
  });
});

test("callers share a module when the same arguments are Pending", () => {
  const { program } = expectValid({
    "main.iac": `
      unit "random_pet" "p" {}
      component "a" { source = "./queue"; name = "a" }
      component "b" { source = "./queue"; name = "b"; delay = 1 }
      component "c" { source = "./queue"; name = ~unit.random_pet.p.id }
      component "d" { source = "./queue"; name = ~unit.random_pet.p.prefix }`,
    "queue/main.iac": queue,
  });
  expect(program.resources.map(({ module }) => module)).toEqual([undefined, "queue", "queue", "queue#2", "queue#2"]);
});

test("the known part of an argument decides inside, also where it widens to any", () => {
  const files = (type) => ({
    "main.iac": 'unit "random_pet" "p" {}\ncomponent "c" { source = "./c"; queues = { a = ~unit.random_pet.p.id } }',
    "c/main.iac": `input "queues" { type = ${type} }\nunit "aws_sqs_queue" "q" { for_each = input.queues; name = each.value }`,
  });
  expectValid(files("map(string)"));
  expect(expectValid(files("any")).evaluation.instances.at(-1)?.address).toMatch(/q\["a"\]$/);
});

test("a component's validation points at the argument", () => {
  const inner = 'input "n" {\ntype = number\nvalidation {\ncondition = input.n > 0\nerror_message = "Too few."\n}\n}';
  expectFound({ "main.iac": 'component "c" { source = "./c"; n = 0 }', "c/main.iac": inner }, ["invalid-input 0"]);
});

test("a misspelt argument is not also a missing one", () => {
  expectFound({ "main.iac": 'component "c" { source = "./queue"; nmae = "a" }', "queue/main.iac": queue }, [
    "unknown-input nmae",
  ]);
});

test("a component that includes itself is a cycle, and 33 levels are too many", () => {
  expectFound(
    {
      "main.iac": 'component "a" { source = "./a" }',
      "a/main.iac": 'component "b" { source = "../b" }',
      "b/main.iac": 'component "a" { source = "../a" }',
    },
    ['dependency-cycle "../a"'],
  );
  const nested = (depth) =>
    Object.fromEntries(
      Array.from({ length: depth + 1 }, (_, level) => [
        `${"c/".repeat(level)}main.iac`,
        level < depth ? 'component "c" { source = "./c" }' : "",
      ]),
    );
  expectValid(nested(32));
  expectFound(nested(33), ['limit-exceeded "./c"']);
});

test("a component waits only for the providers that it uses", () => {
  const { evaluation } = expectValid({
    "main.iac": `
      provider "kubernetes" { kubeconfig = ~component.cluster.config }
      provider "aws" { region = "eu-west-1" }
      component "cluster" { source = "./cluster" }`,
    "cluster/main.iac": 'unit "aws_vpc" "v" {}\noutput "config" { value = ~unit.aws_vpc.v.id }',
  });
  expect(evaluation.instances[1].providers).toMatchObject([{ props: { region: "eu-west-1" } }]);
});

test("an npm component is opaque, and named after its package", () => {
  const { program } = expectValid(
    'component "net" { source = "npm:@acme/tiered-vpc"; version = "2.1.0"; zoneCount = 3 }\noutput "o" { value = ~component.net.any.thing[0] }',
  );
  expect(program.resources[0]).toMatchObject({
    npm: { package: "@acme/tiered-vpc", version: "2.1.0", class: "TieredVpc" },
    props: [{ key: "zoneCount" }],
  });
  expect(checked('component "c" { source = "npm:a\\"b" }').diagnostics).toMatchObject([{ code: "invalid-source" }]);
});

test("what only a stack can hold is refused in a component", () => {
  expectFound({ "main.iac": 'component "c" { source = "./c" }', "c/main.iac": 'interface "i" {}' }, [
    'invalid-block interface "i"',
  ]);
});

test("a field that one entry of a map of maps lacks is not Pending for the sake of another's", () => {
  const { evaluation } = expectValid({
    "main.iac": `unit "aws_vpc" "v" {}
      component "c" { source = "./c"; queues = { a = { tag = ~unit.aws_vpc.v.id }, b = { wanted = false } } }`,
    "c/main.iac": `input "queues" { type = map(map(any)) }
      unit "aws_sqs_queue" "q" { for_each = { for k, v in input.queues : k => v if try(v.wanted, true) } }`,
  });
  expect(evaluation.instances.map(({ logicalName }) => logicalName)).toEqual(["v", "c", "c-q-a"]);
});
