// The OpenTofu engine with Terraform's real AWS provider, against moto. What exists is asked of the AWS API.
import { beforeAll, expect, test } from "@jest/globals";
import { brief, filesHolding } from "../support/deploy.ts";
import { startMoto, type Moto } from "./support/moto.ts";
import { onOpenTofu } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

let moto: Moto;
beforeAll(async () => {
  moto = await startMoto();
}, SETUP_TIMEOUT);

const texts = (xml: string, tag: string): string[] =>
  [...xml.matchAll(new RegExp(`<${tag}>([^<]*)<`, "g"))].map(([, text = ""]) => text);

const describeOurs = (action: string): Promise<string> =>
  moto.query("ec2", action, { "Filter.1.Name": "tag:Owner", "Filter.1.Value.1": "provider" });

// Each start of this provider takes many seconds, so one apply shows it all.
test("secrets, provider settings, a lookup with a Pending argument and Pending blocks reach AWS", async () => {
  await moto.json("secretsmanager.CreateSecret", { Name: "db", SecretString: '{"user":"marker-user"}' });
  await moto.json("secretsmanager.CreateSecret", { Name: "binary", SecretBinary: btoa("marker-binary") });
  const stack = await onOpenTofu(
    {
      "main.iac": `
        provider "aws" {
          skip_requesting_account_id = true
          max_retries                = 3
          default_tags { tags = { Owner = "provider" } }
        }
        unit "aws_vpc" "main" {
          cidr_block = "10.40.0.0/16"
          tags = {
            "$\${key}" = secret("aws_secrets_manager", "db", "user")
            binary    = secret("aws_secrets_manager", "binary")
          }
        }
        data "aws_vpc" "found" { filter { name = "vpc-id"; values = [~unit.aws_vpc.main.id] } }
        unit "aws_security_group" "web" {
          vpc_id = ~data.aws_vpc.found.id
          description = secret("aws_secrets_manager", ~unit.aws_vpc.main.id == "" ? "absent" : "db", "user")
          dynamic "ingress" {
            for_each = cidrsubnets(~data.aws_vpc.found.cidr_block, 8, 8)
            content { protocol = "tcp"; from_port = 80 + ingress.key; to_port = 90; cidr_blocks = [ingress.value] }
          }
          timeouts { delete = "3m" }
        }`,
    },
    moto.env,
  );
  await stack.succeed(["apply", "--yes"]);

  const vpcs = await describeOurs("DescribeVpcs");
  expect(texts(vpcs, "key").sort()).toEqual(["${key}", "Owner", "binary"]);
  expect(texts(vpcs, "value").sort()).toEqual(["marker-binary", "marker-user", "provider"]);
  const groups = await describeOurs("DescribeSecurityGroups");
  expect(texts(groups, "vpcId")).toEqual(texts(vpcs, "vpcId"));
  expect(texts(groups, "groupDescription")).toEqual(["marker-user"]);
  expect(texts(groups, "fromPort").sort()).toEqual(["80", "81"]);
  expect(texts(groups, "cidrIp").sort()).toEqual(["10.40.0.0/24", "10.40.1.0/24"]);

  // The provider repeats the tags in an attribute that it does not mark.
  expect((await stack.succeed(["state", "show", "unit.aws_vpc.main"])).stdout).toContain("tags_all");
  expect(stack.printed.join()).not.toContain("marker-");
  expect(filesHolding(stack.directory, "marker-")).toEqual([]);
});

test("state in a bucket is encrypted, is locked, and serves a second machine", async () => {
  const files = {
    "ubx.yaml": `engine: opentofu\nproject: shared\nbackend: s3://state/team?endpoint=${moto.url}&s3ForcePathStyle=true\n`,
    "main.iac": 'unit "random_pet" "a" { prefix = "marker" }',
  };
  const variables = { ...moto.env, UBX_PASSPHRASE: "short" };
  const [first, second] = [await onOpenTofu(files, variables), await onOpenTofu(files, variables)];
  expect(await first.fail(["plan"])).toContain(`the state's bucket "state" does not exist`);
  await moto.s3("/state", { method: "PUT" });
  expect(await first.fail(["plan"], { env: { UBX_PASSPHRASE: undefined } })).toContain("no key for its secrets is set");
  await first.succeed(["apply", "--yes"]);
  const object = "/state/team/opentofu/shared/dev.tfstate";
  const stored = await (await moto.s3(object)).text();
  expect(stored).toContain("encrypted_data");
  expect(stored).not.toContain("marker");

  const lock = { ID: "0f0e0d0c-0000-4000-8000-000000000000", Who: "ci@elsewhere", Created: "2025-01-01T00:00:00Z" };
  await moto.s3(`${object}.tflock`, { method: "PUT", body: JSON.stringify(lock) });
  expect(await second.fail(["plan"])).toContain("is locked by another run");
  expect((await second.succeed(["state", "unlock"])).stdout).toContain("ci@elsewhere");
  expect(brief(await second.changes(["destroy", "--yes"]))).toEqual(["delete unit.random_random_pet.a"]);
});

test("a function is deployed from a folder, and changes only when its files do", async () => {
  const stack = await onOpenTofu(
    {
      "other.txt": "other",
      "src/index.js": "exports.handler = () => 1",
      "main.iac": `
        unit "aws_iam_role" "api" {
          assume_role_policy = jsonencode({
            Version   = "2012-10-17"
            Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
          })
        }
        unit "aws_lambda_function" "api" {
          name    = "api"
          role    = ~unit.aws_iam_role.api.arn
          runtime = "nodejs22.x"
          handler = "index.handler"
          code    = ~unit.aws_iam_role.api.arn != "" ? filearchive("src") : null
        }
        unit "aws_s3_object" "page" { bucket = "assets"; key = "page"; source = fileasset("src/index.js") }
        unit "aws_s3_object" "chosen" {
          for_each = { taken = false, other = true }
          bucket   = "assets"
          key      = each.key
          source   = (~unit.aws_iam_role.api.arn == "") == each.value ? fileasset("other.txt") : fileasset("src/index.js")
        }
        provider "aws" { s3_use_path_style = true }`,
    },
    moto.env,
  );
  await moto.s3("/assets", { method: "PUT" });
  await stack.succeed(["apply", "--yes"]);
  expect(await (await moto.s3("/assets/page")).text()).toBe("exports.handler = () => 1");
  expect(await (await moto.s3("/assets/taken")).text()).toBe("other");
  expect(await (await moto.s3("/assets/other")).text()).toBe("exports.handler = () => 1");
  stack.write({ "src/more.js": "" });
  expect(await stack.changes(["plan"])).toMatchObject([
    { action: "update", address: "unit.aws_lambda_function.api", attributes: [{ path: "code" }] },
  ]);
});
