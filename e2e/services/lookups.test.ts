// Lookups that decide what exists, and providers that loop, with Terraform's real AWS provider against moto.
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { brief, filesHolding } from "../support/deploy.ts";
import { SETTINGS, startCloud, type Cloud } from "./aws/cloud.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

let cloud: Cloud;
beforeAll(async () => {
  cloud = await startCloud();
}, SETUP_TIMEOUT);
afterAll(() => cloud.stop());

const files = {
  "main.iac": `
    input "token" { sensitive = true }
    input "banned" { default = "none" }
    provider "aws" { ${SETTINGS}; access_key = "test"; secret_key = input.token }
    data "aws_ssm_parameter" "regions" { name = "regions" }
    data "aws_ssm_parameter" "hidden" { name = "hidden" }
    local "regions" { value = split(",", ~data.aws_ssm_parameter.regions.insecure_value) }
    provider "aws" { alias = "in"; for_each = local.regions; region = each.key; ${SETTINGS} }
    component "site" {
      source    = "./site"
      for_each  = local.regions
      when      = ~data.aws_ssm_parameter.hidden.version > 0
      providers = { "aws.near" = provider.aws.in[each.key] }
    }
    policy "zones" { rule { resource = "aws_sns_topic"; condition = name != input.banned } }
    output "arns" { value = flatten([for site in ~component.site : site.arns]) }`,
  "site/main.iac": `
    provider "aws" { alias = "near" }
    data "aws_availability_zones" "here" { provider = provider.aws.near }
    unit "aws_sns_topic" "jobs" { for_each = slice(~data.aws_availability_zones.here.names, 0, 1); name = each.key; provider = provider.aws.near }
    output "arns" { value = values(~unit.aws_sns_topic.jobs)[*].arn }`,
};

const put = (Name: string, Value: string, Type = "String") =>
  cloud.moto.json("AmazonSSM.PutParameter", { Name, Value, Type, Overwrite: true });
const topic = (region: string): string => `component.site["${region}"].unit.aws_sns_topic.jobs["${region}a"]`;

test.each(["onPulumi", "onOpenTofu"] as const)(
  "%s: lookups feed providers, loops and more lookups, and a key that goes takes its resources along",
  async (engine) => {
    await fetch(`${cloud.moto.url}/moto-api/reset`, { method: "POST" });
    await put("regions", "eu-west-1,us-east-2");
    await put("hidden", "marker-hidden", "SecureString");
    const stack = await cloud[engine]({
      ...files,
      ...(engine === "onOpenTofu" && { "ubx.yaml": "engine: opentofu\n" }),
    });
    const options = { env: { UBX_INPUT_token: "marker-token" } };
    await stack.succeed(["validate", "--strict"]);
    expect(await stack.fail(["plan", "--input", "banned=us-east-2a"], options)).toMatch(
      /site\/main\.iac:.* policy-violation/,
    );

    await stack.succeed(["plan", "--out", "saved.plan"], options);
    const applied = JSON.parse(
      (await stack.succeed(["apply", "--plan", "saved.plan", "--format", "json"], options)).stdout,
    );
    expect(brief(applied.changes)).toEqual([`create ${topic("eu-west-1")}`, `create ${topic("us-east-2")}`]);
    expect(applied.outputs.arns.map((arn) => arn.split(":")[3])).toEqual(["eu-west-1", "us-east-2"]);

    await put("regions", "eu-west-1");
    expect(await stack.fail(["apply", "--plan", "saved.plan"], options)).toMatch(
      /stale: .*data.aws_ssm_parameter.regions.* another answer/,
    );
    expect(brief(await stack.changes(["apply", "--yes"], options))).toEqual([`delete ${topic("us-east-2")}`]);
    expect([
      ...filesHolding(stack.directory, "marker-"),
      ...stack.printed.filter((text) => text.includes("marker-")),
    ]).toEqual([]);

    await cloud.moto.json("AmazonSSM.DeleteParameter", { Name: "regions" });
    expect(await stack.fail(["plan"], options)).toMatch(/main\.iac:5:\d+ data.aws_ssm_parameter.regions: /);
    expect(brief(await stack.changes(["destroy", "--yes"]))).toEqual([`delete ${topic("eu-west-1")}`]);
    expect(cloud.strays).toEqual([]);
  },
  900_000,
);
