// Deploys a configuration with plain `tofu`, and its converted stack with ubx.
import { writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "@jest/globals";
import { execa } from "execa";
import { project } from "../support/cli.ts";
import { deployable, deployingWith, type Deployable } from "../support/deploy.ts";
import { openTofuVariables, outputsOf } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

let variables: Readonly<Record<string, string>>;
beforeAll(async () => void (variables = await openTofuVariables()), SETUP_TIMEOUT);

const tofu = (demo: Deployable, ...args: string[]) =>
  execa(variables.UBX_TOFU ?? "", args, { cwd: demo.path("tf"), env: demo.env, extendEnv: false });

const exec = (text: string, when = "create") =>
  `provisioner "local-exec" {\n when = ${when}\n command = "sh log.sh ${text}"\n}\n`;

const PROVISIONED = {
  "tf/log.sh": 'case $1 in second) sleep 1 ;; esac; echo "$*" >> log',
  "tf/main.tf": `variable "turn" { default = "one" }
    resource "terraform_data" "server" {
      for_each         = toset(["a"])
      triggers_replace = var.turn
      ${exec("first ${each.key} ${self.triggers_replace}")}${exec("second")}
      ${exec("drain ${self.triggers_replace}", "destroy")}${exec("stop", "destroy")}
    }
    locals { server = terraform_data.server["a"].id }
    resource "terraform_data" "client" {
      triggers_replace = local.server
      ${exec("client")}${exec("leave", "destroy")}
    }`,
};
const LOG = "first a one,second,client,leave,drain one,stop,first a two,second,client,leave,drain two,stop,";
const logIn = (demo: Deployable, folder: string) => demo.read(`${folder}/log`).replaceAll("\n", ",");

test("provisioners run in the same order as under tofu, through create, replace and destroy", async () => {
  const demo = deployingWith(project(PROVISIONED), variables);
  await tofu(demo, "init");
  for (const args of [["apply"], ["apply", "-var=turn=two"], ["destroy"]]) await tofu(demo, ...args, "-auto-approve");
  expect(logIn(demo, "tf")).toBe(LOG);

  await demo.succeed(["convert", "tf", "--out", "stack", "--engine", "opentofu"]);
  await demo.succeed(["apply", "stack", "--yes"]);
  writeFileSync(demo.path("stack/main.iac"), demo.read("stack/main.iac").replace("log.sh client", "log.sh  client"));
  expect(await demo.changes(["plan", "stack"])).toEqual([]);
  await demo.succeed(["apply", "stack", "--yes", "--input", "turn=two"]);
  await demo.succeed(["destroy", "stack", "--yes"]);
  expect(logIn(demo, "stack")).toBe(LOG);
});

test("on Pulumi they do so through create and destroy", async () => {
  const demo = await deployable(PROVISIONED);
  await demo.succeed(["convert", "tf", "--out", "."]);
  await demo.succeed(["apply", "--yes"]);
  await demo.succeed(["destroy", "--yes"]);
  expect(logIn(demo, ".")).toBe("first a one,second,client,leave,drain one,stop,");
});

test("for OpenTofu a provider keeps its locked version, and the types that only Terraform has are converted by its schema", async () => {
  const demo = deployingWith(
    project({
      "tf/main.tf": `terraform {\n required_providers {\n random = { source = "registry.terraform.io/hashicorp/random" }\n helm = { source = "registry.terraform.io/hashicorp/helm" }\n}\n}
        resource "random_integer" "n" {\n min = "4"\n max = 4\n}
        resource "helm_release" "r" {\n count = 0\n name = 7\n chart = "c"\n timeout = "60"\n}
        output "n" { value = random_integer.n.result }`,
    }),
    variables,
  );
  await tofu(demo, "init");
  const { stdout } = await demo.succeed(["convert", "tf", "--out", ".", "--engine", "opentofu"]);
  expect(stdout).toContain("The stack passes `ubx validate`.");
  expect(demo.read("main.iac")).toMatch(/name += "7"\n.*\n +timeout += 60\n/);
  expect(JSON.parse(demo.read("ubx.lock")).terraform_providers["hashicorp/random"]).toEqual({
    "*": { version: "3.9.0", hashes: [expect.stringMatching(/^h1:/)] },
  });
  await demo.succeed(["apply", "--yes"]);
  expect(await outputsOf(demo)).toEqual({ n: 4 });
});

test("a provider that cannot be fetched is named, and its locked version is kept for a later sync", async () => {
  const demo = deployingWith(
    project({
      "tf/main.tf": 'resource "random_pet" "p" {}',
      "tf/.terraform.lock.hcl": 'provider "registry.terraform.io/hashicorp/random" { version = "3.9.0" }',
    }),
    variables,
  );
  const { stdout } = await demo.succeed(["convert", "tf", "--out", ".", "--engine", "opentofu"], {
    env: { UBX_TOFU: demo.path("missing") },
  });
  expect(stdout).toContain("Nothing was checked against hashicorp/random");
  await demo.succeed(["schema", "sync"]);
  await demo.succeed(["validate"]);
  expect(JSON.parse(demo.read("ubx.lock")).terraform_providers["hashicorp/random"]["*"].hashes).toHaveLength(1);
});

test("a file that the apply makes is read as in Terraform, and a locked version that is not offered gives way", async () => {
  const demo = deployingWith(
    project({
      "tf/main.tf": `resource "random_pet" "p" {}
        resource "local_file" "f" {\n filename = "out/\${random_pet.p.id}"\n content = "abc"\n}
        resource "terraform_data" "made" { input = local_file.f.id == "" ? "" : local_file.f.filename }
        locals { path = terraform_data.made.output }
        output "read" { value = [file(local.path), filemd5(local.path), try(file("\${local.path}x"), "none")] }
        output "there" { value = [fileexists(local.path), fileexists("\${local.path}x")] }`,
      "tf/.terraform.lock.hcl": 'provider "registry.terraform.io/hashicorp/random" { version = "3.8.77" }',
    }),
    variables,
  );
  const { stdout } = await demo.succeed(["convert", "tf", "--out", ".", "--engine", "opentofu"]);
  expect(stdout).toMatch(/hashicorp\/random 3.8.77 is not offered .* ubx.lock has 3.9.0/);
  await demo.succeed(["apply", "--yes"]);
  expect(await outputsOf(demo)).toEqual({
    read: ["abc", "900150983cd24fb0d6963f7d28e17f72", "none"],
    there: [true, false],
  });
});
