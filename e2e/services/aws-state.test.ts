// Drift and providers' settings, with the real AWS provider against moto.
import { chmodSync } from "node:fs";
import { afterAll, beforeAll, beforeEach, expect, test } from "@jest/globals";
import { brief } from "../support/deploy.ts";
import { SETTINGS, startCloud, type Cloud } from "./aws/cloud.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

let cloud: Cloud;
beforeAll(async () => {
  cloud = await startCloud();
}, SETUP_TIMEOUT);
beforeEach(() => fetch(`${cloud.moto.url}/moto-api/reset`, { method: "POST" }));
afterAll(() => cloud.stop());

const policy = (statement: string): string =>
  `jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", ${statement} }] })`;
const LOGS = 'Action = "logs:PutLogEvents", Resource = "*"';

const ATTACHED = `
  provider "aws" { ${SETTINGS}; s3_use_path_style = true }
  unit "aws_iam_role" "app" {
    name               = "app"
    assume_role_policy = ${policy('Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" }')}
  }
  unit "aws_iam_role_policy" "logs" { name = "logs"; role = ~unit.aws_iam_role.app.name; policy = ${policy(LOGS)} }
  unit "aws_iam_policy" "logs" { name = "logs"; policy = ${policy(LOGS)} }
  unit "aws_iam_role_policy_attachment" "logs" { role = ~unit.aws_iam_role.app.name; policy_arn = ~unit.aws_iam_policy.logs.arn }
  unit "aws_s3_bucket" "logs" { bucket = "logs" }
  unit "aws_s3_bucket_versioning" "logs" {
    bucket = ~unit.aws_s3_bucket.logs.id
    versioning_configuration { status = "Enabled" }
  }
  unit "aws_s3_bucket_server_side_encryption_configuration" "logs" {
    bucket = ~unit.aws_s3_bucket.logs.id
    rule { apply_server_side_encryption_by_default { sse_algorithm = "aws:kms" } }
  }
  unit "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
  unit "aws_internet_gateway" "main" { vpc_id = ~unit.aws_vpc.main.id }
  unit "aws_route_table" "main" { vpc_id = ~unit.aws_vpc.main.id }
  unit "aws_route" "out" {
    route_table_id         = ~unit.aws_route_table.main.id
    destination_cidr_block = "0.0.0.0/0"
    gateway_id             = ~unit.aws_internet_gateway.main.id
  }
  unit "aws_security_group" "web" { name = "web"; vpc_id = ~unit.aws_vpc.main.id }
  unit "aws_vpc_security_group_ingress_rule" "https" {
    security_group_id = ~unit.aws_security_group.web.id
    ip_protocol       = "tcp"
    from_port         = 443
    to_port           = 443
    cidr_ipv4         = "10.0.0.0/8"
  }
  output "group" { value = ~unit.aws_security_group.web.id }
  output "session" { value = ~unit.aws_iam_role.app.max_session_duration }`;

test.each(["pulumi", "opentofu"])(
  "on %s, what units set on each other is no drift, and what a person adds is",
  async (engine) => {
    const files = { "main.iac": ATTACHED, "ubx.yaml": `engine: ${engine}\n` };
    const stack = await (engine === "pulumi" ? cloud.onPulumi(files) : cloud.onOpenTofu(files));
    const { outputs } = JSON.parse((await stack.succeed(["apply", "--yes", "--format", "json"])).stdout);
    expect((await stack.succeed(["drift"])).stdout).toContain("No drift");

    const PolicyDocument = '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"*","Resource":"*"}]}';
    await cloud.moto.query("iam", "PutRolePolicy", { RoleName: "app", PolicyName: "by-hand", PolicyDocument });
    await cloud.moto.query("iam", "UpdateRole", { RoleName: "app", MaxSessionDuration: "7200" });
    const rule = { IpProtocol: "tcp", FromPort: "443", ToPort: "443", "IpRanges.1.CidrIp": "0.0.0.0/0" };
    await cloud.moto.query("ec2", "AuthorizeSecurityGroupIngress", {
      GroupId: outputs.group,
      ...Object.fromEntries(Object.entries(rule).map(([key, value]) => [`IpPermissions.1.${key}`, value])),
    });
    const { code, stdout } = await stack.run(["drift"]);
    expect([code, stdout]).toEqual([2, expect.stringMatching(/0\.0\.0\.0\/0[^]*by-hand[^]*Drift in 2 resources/)]);
    expect((await stack.succeed(["refresh", "--yes"])).stderr).toMatch(/These are out of date: session$/m);
  },
);

test("when the token in state has expired, an old Pulumi says so, and a new one uses the source's", async () => {
  const stack = await cloud.onPulumi({
    "main.iac": `input "token" { sensitive = true }
      input "region" { default = "us-east-1" }
      provider "aws" { ${SETTINGS}; access_key = "test"; secret_key = "test"; token = input.token; region = input.region }
      unit "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }`,
    // It stands for 3.181, whose --run-program updates the providers before it goes on.
    "../pulumi": `#!/bin/bash
      [ "$1" = version ] && { echo v3.181.0; exit; }
      for word; do case $word in --client=*) client=$word;; --run-program=true) runs=1;; *) rest+=("$word");; esac; done
      [ -z "$runs" ] && exec "$REAL" "$@"
      "$REAL" up --yes --skip-preview --stack dev "$client" --exec-kind auto.inline --target '**pulumi:providers:aws**' >&2 &&
        exec "$REAL" "\${rest[@]}"`,
  });
  chmodSync(stack.path("../pulumi"), 0o755);
  await stack.succeed(["apply", "--yes"], { env: { UBX_INPUT_token: "first" } });
  cloud.expiredTokens.add("first");

  const old = { UBX_INPUT_token: "second" };
  const env = { ...old, REAL: stack.env.UBX_PULUMI, UBX_PULUMI: stack.path("../pulumi") };
  const why = (cause: string) =>
    new RegExp(`token has expired[^]*help: .*settings of the last apply.*because ${cause}`);
  expect(await stack.fail(["drift"], { env: old })).toMatch(why("that needs Pulumi 3.181.0"));
  expect(await stack.fail(["drift"])).toMatch(why('input "token" has no value'));
  expect(await stack.fail(["destroy", "--yes", "--input", "region=eu-west-1"], { env })).toMatch(
    why(".* another region"),
  );
  expect(brief(await stack.changes(["destroy", "--yes"], { env }))).toEqual(["delete unit.aws_ec2_vpc.main"]);
});
