import { expect, test } from "@jest/globals";
import { expectFound, expectValid } from "./support.ts";

const LOOPED = 'provider "aws" { alias = "in"; for_each = ["eu", "us"]; region = each.key }\n';
const SLOT = 'provider "aws" { alias = "far" }\n';
const topic = (name, provider) =>
  `unit "aws_sns_topic" "${name}" { ${provider ? `provider = provider.aws.${provider}` : ""} }\n`;

function regions(files) {
  const units = expectValid(files).evaluation.instances.filter(({ resource }) => resource.kind === "unit");
  return Object.fromEntries(units.map(({ logicalName, providers }) => [logicalName, providers[0]?.props.region]));
}

test("a slot is handed on, and a component's own provider serves what is inside it", () => {
  const files = {
    "main.iac": `${LOOPED}provider "aws" { region = "home" }
      component "a" { source = "./a"; providers = { "aws.far" = provider.aws.in["us"] } }
      component "b" { source = "./b"; providers = { aws = provider.aws.in["eu"], "aws.far" = provider.aws } }`,
    "a/main.iac": `${SLOT}provider "aws" { region = "own" }\ncomponent "b" { source = "../b"; providers = { "aws.far" = provider.aws.far } }`,
    "b/main.iac": SLOT + 'provider "aws" {}\n' + topic("near") + topic("far", "far"),
  };
  expect(regions(files)).toEqual({ "a-b-near": "own", "a-b-far": "us", "b-near": "eu", "b-far": "home" });
});

test("a component that has an input named providers keeps it", () => {
  const files = {
    "main.iac": 'component "c" { source = "./c"; providers = ["x"] }',
    "c/main.iac": 'input "providers" { type = list(string) }',
  };
  expect(expectValid(files).evaluation.instances[0].props).toEqual({ providers: ["x"] });
});

test("the stack's provider may be made from a component that has its own", () => {
  expectValid({
    "main.iac": 'component "c" { source = "./c" }\nprovider "aws" { region = ~component.c.id }',
    "c/main.iac": `provider "aws" { region = "own" }\n${topic("t")}output "id" { value = ~unit.aws_sns_topic.t.id }`,
  });
});

test.each([
  [LOOPED + topic("t", "in"), "type-mismatch provider.aws.in"],
  [LOOPED + topic("t", 'in["asia"]'), 'evaluation-failed "asia"'],
  [SLOT + topic("t", 'far["x"]'), 'type-mismatch provider.aws.far["x"]'],
  ['provider "aws" { for_each = ["eu"] }', "invalid-block for_each"],
  [
    `${LOOPED}${topic("a")}${topic("t", "in[~unit.aws_sns_topic.a.id]")}`,
    "pending-not-allowed ~unit.aws_sns_topic.a.id",
  ],
])("a provider's key is checked: %s", (source, found) => void expectFound(source, [found]));

test.each([
  ["", ['missing-attribute component "c"']],
  ['providers = { "aws.far" = provider.aws.far, "aws.fra" = provider.aws.far }', ['unknown-input "aws.fra"']],
  ['providers = { "aws.far" = provider.gcp }', ["type-mismatch provider.gcp"]],
  ["providers = local.x", ["invalid-block local.x"]],
])("a slot must be filled with a provider of its kind: %s", (argument, found) => {
  expectFound(
    {
      "main.iac": `${SLOT}provider "gcp" {}\nlocal "x" { value = {} }\ncomponent "c" { source = "./c"; ${argument} }`,
      "c/main.iac": SLOT,
    },
    found,
  );
});
