import { describe, expect, test } from "@jest/globals";
import { convertTerraform, requiredProviders } from "../src/index.ts";
import { attempt, convert, convertCleanly } from "./support.ts";

describe("providers", () => {
  const REQUIRED = `terraform {\n required_version = ">= 1.5"\n required_providers {\n aws = { source = "hashicorp/aws", version = "~> 5.0" }\n }\n}\n`;
  const regions = (files: Parameters<typeof convert>[0]): unknown[] =>
    convertCleanly(files)
      .evaluate()
      .instances.filter(({ resource }) => resource.kind === "unit")
      .map(({ providers }) => providers[0]?.props.region);

  test("a pin moves to the version of Pulumi's package, and the old one stays as a comment", () => {
    const { text } = convertCleanly(`${REQUIRED}provider "aws" {\n region = "eu-west-1"\n}`);
    expect(text).toMatch(
      /# Terraform's provider hashicorp\/aws ~> 5.0 is @pulumi\/aws here. provider "aws" { version = "~> 7\.\d+"/,
    );
  });

  test("an alias reaches a resource, and all of a module", () => {
    const found = regions({
      "main.tf": `provider "aws" { region = "eu-west-1" }
        provider "aws" {\n alias = "us"\n region = "us-east-1"\n}
        resource "aws_vpc" "a" { provider = aws }
        resource "aws_vpc" "b" { provider = aws.us }
        module "c" {\n source = "./m"\n providers = { aws = aws.us }\n}`,
      "m/main.tf": `resource "aws_vpc" "v" {}`,
    });
    expect(found).toEqual(["eu-west-1", "us-east-1", "us-east-1"]);
  });

  const TWO = `provider "aws" { region = "eu-west-1" }\nprovider "aws" {\n alias = "us"\n region = "us-east-1"\n}\n`;
  const PAIR = `resource "aws_vpc" "a" {}\nresource "aws_vpc" "b" { provider = aws.replica }\n`;
  const call = (name: string, source: string, providers = "") =>
    `module "${name}" {\n source = "${source}"\n${providers && `providers = { ${providers} }`}\n}\n`;

  test.each([
    `terraform {\n required_providers {\n aws = { source = "hashicorp/aws", configuration_aliases = [aws.replica] }\n}\n}`,
    `provider "aws" {}\nprovider "aws" { alias = "replica" }`,
  ])("a module takes two of one provider, either way round: %s", (declaration) => {
    const found = regions({
      "main.tf":
        TWO + call("c", "./m", "aws = aws, aws.replica = aws.us") + call("d", "./m", "aws = aws.us, aws.replica = aws"),
      "m/main.tf": PAIR + declaration,
    });
    expect(found).toEqual(["eu-west-1", "us-east-1", "us-east-1", "eu-west-1"]);
  });

  test("a module hands on the provider that it inherits, whichever that is", () => {
    const found = regions({
      "main.tf": TWO + call("c", "./outer") + call("d", "./outer", "aws = aws.us"),
      "outer/main.tf": call("middle", "../middle"),
      "middle/main.tf": call("inner", "../m", "aws = aws, aws.replica = aws"),
      "m/main.tf": PAIR,
    });
    expect(found).toEqual(["eu-west-1", "eu-west-1", "us-east-1", "us-east-1"]);
  });

  test("a default provider that has no block can be handed to a slot", () => {
    expect(regions({ "main.tf": call("c", "./m", "aws.replica = aws"), "m/main.tf": PAIR })).toHaveLength(2);
  });

  test("a module keeps the providers that it configures, without their versions", () => {
    const found = regions({
      "main.tf": TWO + call("c", "./m"),
      "m/main.tf": `${PAIR}provider "aws" {\n alias = "replica"\n version = "~> 5.0"\n region = "ap-south-1"\n}`,
    });
    expect(found).toEqual(["eu-west-1", "ap-south-1"]);
  });

  test("OpenTofu's providers with for_each are picked by key", () => {
    const loop = `for_each = toset(["eu-west-1", "us-east-1"])`;
    const found = regions({
      "main.tf": `provider "aws" {\n alias = "in"\n ${loop}\n region = each.key\n}
        module "c" {\n source = "./m"\n ${loop}\n providers = { aws = aws.in[each.key] }\n}`,
      "m/main.tf": `resource "aws_vpc" "v" {}`,
    });
    expect(found).toEqual(["eu-west-1", "us-east-1"]);
  });

  test("a local name stands for the provider of its source", () => {
    const found = regions({
      "main.tf": `terraform {\n required_providers {\n amazon = { source = "hashicorp/aws" }\n}\n}
        provider "amazon" { region = "eu-west-1" }\nresource "aws_vpc" "a" { provider = amazon }\n${call("c", "./m")}`,
      "m/main.tf": `resource "aws_vpc" "v" {}`,
    });
    expect(found).toEqual(["eu-west-1", "eu-west-1"]);
  });

  test("google-beta's settings reach a module's module, and only the blocks that name it", () => {
    const stack = convertCleanly({
      "main.tf": `provider "google" { project = "now" }\nprovider "google-beta" { project = "next" }\n${call("c", "./outer")}`,
      "outer/main.tf": call("inner", "../m"),
      "m/main.tf": `resource "google_pubsub_topic" "a" { name = "aaa" }\nresource "google_pubsub_topic" "b" {\n provider = google-beta\n name = "bbb"\n}`,
    });
    const units = stack.evaluate().instances.filter(({ resource }) => resource.kind === "unit");
    expect(units.map(({ providers }) => providers[0]?.props.project)).toEqual(["now", "next"]);
  });

  test("google-beta is an alias of google", () => {
    const stack = convert(
      `provider "google-beta" { project = "next" }\nresource "google_pubsub_topic" "t" {\n provider = google-beta\n name = "t"\n}`,
    );
    expect(stack.evaluate().instances[0]?.providers[0]?.props).toEqual({ project: "next" });
  });
});

describe("for OpenTofu", () => {
  const needing = (entries: string) => `terraform {\n required_providers {\n${entries}\n}\n}\n`;
  const FILES = {
    "main.tf": `${needing(`aws = { source = "hashicorp/aws", version = "~>5.64" }\ngh = { source = "Integrations/GitHub" }\nidle = { source = "acme/idle" }`)}
      provider "aws" { region = "eu-west-1" }
      resource "github_team" "t" {\n provider = gh\n name = "t"\n}
      resource "null_resource" "n" {}\nresource "terraform_data" "d" {}\nresource "time_static" "s" {}
      module "m" { source = "./m" }`,
    "m/main.tf": `${needing(`aws = ">= 5.9, >= 5.10"`)}resource "aws_vpc" "v" {}`,
    ".terraform.lock.hcl": `provider "registry.terraform.io/hashicorp/aws" {\n version = "5.65.0"\n hashes = ["h1:a"]\n}
      provider "registry.opentofu.org/hashicorp/time" {\n version = "0.9.0"\n hashes = ["h1:b"]\n}`,
  };

  test("each provider that is used keeps its source, its constraints and its locked version", () => {
    expect(requiredProviders(attempt(FILES).directory)).toEqual([
      { name: "github", source: "integrations/github" },
      { name: "time", source: "hashicorp/time", locked: { version: "0.9.0", hashes: ["h1:b"] } },
      {
        name: "aws",
        source: "hashicorp/aws",
        constraint: ">= 5.10, ~> 5.64",
        locked: { version: "5.65.0", hashes: [] },
      },
    ]);
  });

  test("that is written even if no schema could be fetched, and the stack is then not called valid", () => {
    const { directory, out } = attempt(FILES);
    const result = convertTerraform({ directory, out, opentofu: { synced: [], variables: {} } });
    if (result.kind === "refused") throw new Error("It was refused");
    const text = result.files.get("main.iac")?.replace(/\s+/g, " ");
    expect(text).toContain(
      'provider "aws" { source = "hashicorp/aws" version = ">= 5.10, ~> 5.64" region = "eu-west-1" }',
    );
    expect(text).toContain('provider "github" { source = "integrations/github" }');
    expect(JSON.parse(result.files.get("ubx.lock") ?? "").terraform_providers["hashicorp/aws"]).toEqual({
      ">= 5.10, ~> 5.64": { version: "5.65.0", hashes: [] },
    });
    expect(result).toMatchObject({ valid: false, notes: [] });
  });

  test.each([
    [`resource "helm_release" "r" {}`, true],
    [`resource "aws_instance" "i" { cpu_core_count = 2 }`, true],
    [`resource "aws_eip" "e" { domain = "vpc" }`, false],
  ])("a conversion for Pulumi says whether %s needs it", (source, needsOpenTofu) => {
    expect(attempt(source).result).toMatchObject({ needsOpenTofu });
  });
});
