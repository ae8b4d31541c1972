// A saved workspace plan on AWS, where a value that was unknown changes how a provider's plan is shown.
import { rmSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { SETTINGS, startCloud, type Cloud } from "./aws/cloud.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

const PROVIDER = `provider "aws" { ${SETTINGS} }\n`;

const workspace = (engine: string, prod: string): string => `workspace "w" {
  engine       = "${engine}"
  backend      = "file://state/all"
  default_tags = { Owner = "platform" }
  environment "dev" {}
  environment "prod" { ${prod} }
  stack "net" { path = "net" }
  stack "app" { path = "app" }
}`;

const net = (range: string): string =>
  `output "range" { value = "${range}" }\noutput "name" { value = "n${range.slice(0, 2)}" }`;

const app = (name: string): string => `${PROVIDER}
unit "aws_security_group" "web" {
  name = "${name}"
  tags = { Net = ~@net.name, Role = "web" }
  ingress { protocol = "tcp"; from_port = 80; to_port = 80; cidr_blocks = ["20.0.0.0/8"] }
  ingress { protocol = "tcp"; from_port = 443; to_port = 443; cidr_blocks = ["20.0.0.0/8", ~@net.range] }
  ingress { protocol = "tcp"; from_port = 22; to_port = 22; cidr_blocks = [~@net.range] }
}
unit "aws_iam_policy" "read" {
  name   = "${name}"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "arn:aws:s3:::\${~@net.name}/*" }]
  })
}
output "tags" { value = ~unit.aws_security_group.web.tags }`;

let cloud: Cloud;
beforeAll(async () => {
  cloud = await startCloud();
}, SETUP_TIMEOUT);
afterAll(() => cloud.stop());

test.each([
  ["opentofu", "onOpenTofu"],
  ["pulumi", "onPulumi"],
] as const)(
  "on %s, a reader takes its producer's values from a saved plan, and a moved backend is noticed",
  async (engine, on) => {
    const shop = await cloud[on]({ "workspace.xcl": workspace(engine, ""), "app/main.iac": app(engine) });
    const run = (...args: string[]) => shop.succeed([...args, "--env", "prod"]);
    for (const range of ["10.0.0.0/16", "30.0.0.0/16"]) {
      shop.write({ "net/main.iac": net(range) });
      expect((await run("workspace", "plan", "--out", "all.plan")).stdout).toMatch(/tags.*\(known after apply\)/);
      const { stacks } = JSON.parse((await run("workspace", "apply", "--plan", "all.plan", "--format", "json")).stdout);
      expect(stacks[1].outputs.tags).toEqual({ Net: `n${range.slice(0, 2)}`, Owner: "platform", Role: "web" });
    }

    // A fresh checkout has no record of its applies.
    for (const label of ["net", "app"]) rmSync(shop.path(`${label}/.ubx/applied`), { recursive: true });
    expect((await run("destroy", "--yes", "--stack", "net")).stderr).toContain(
      'the deployed stack "app" reads this stack',
    );
    shop.write({ "workspace.xcl": workspace(engine, 'backend = "file://state/prod"') });
    expect((await run("workspace", "output")).stderr).toMatch(
      /^\[app\] warning: .* its state in file:\/\/state\/all\./m,
    );
    expect(JSON.parse((await shop.succeed(["env", "list", "--format", "json"])).stdout).environments).toMatchObject([
      { name: "dev", stacks: [] },
      { name: "prod", stacks: [], elsewhere: [{ stack: "app", backend: "file://state/all" }] },
    ]);
  },
  900_000,
);
