// A saved workspace plan on AWS, where a value that was unknown changes how a provider's plan is shown.
import { rmSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { brief } from "../support/deploy.ts";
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

const tables = (names: readonly string[]): string => `${PROVIDER}
unit "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
unit "aws_route_table" "private" {
  for_each = toset(${JSON.stringify(names)})
  vpc_id   = ~unit.aws_vpc.main.id
}
output "vpc" { value = ~unit.aws_vpc.main.id }
output "tables" { value = [for table in ~unit.aws_route_table.private : table.id] }`;

const endpoint = (name: string, ids: string, more = ""): string => `
unit "aws_vpc_endpoint" "${name}" {
  vpc_id          = local.vpc
  service_name    = "com.amazonaws.us-east-1.s3"
  route_table_ids = ${ids}
  ${more}
}`;

const READERS = [
  endpoint("reader", "~unit.aws_vpc_endpoint.plain.route_table_ids"),
  'output "read" { value = ~unit.aws_vpc_endpoint.reader.route_table_ids }',
];

// The provider may fill in route_table_ids, and so plans no change where it is unknown.
test.each([
  ["opentofu", "onOpenTofu"],
  ["pulumi", "onPulumi"],
] as const)(
  "on %s, a saved plan has the update of a collection that another stack is yet to change",
  async (engine, on) => {
    const updated = ["plain", "reader", "tagged"];
    const files = (...names: string[]) => ({
      "net/main.iac": tables(names),
      "app/main.iac": [
        PROVIDER,
        'local "vpc" { value = ~@net.vpc }',
        endpoint("plain", "~@net.tables"),
        endpoint("tagged", "~@net.tables", `tags = { Count = "${names.length}" }`),
        endpoint("ignoring", "~@net.tables", "lifecycle { ignore_changes = [route_table_ids] }"),
        ...READERS,
        'output "ignored" { value = ~unit.aws_vpc_endpoint.ignoring.route_table_ids }',
      ].join("\n"),
    });
    const shop = await cloud[on]({ "workspace.xcl": workspace(engine, ""), ...files("a") });
    const run = (...args: string[]) => shop.succeed(["workspace", ...args, "--env", "prod"]);
    await run("apply", "--yes");

    shop.write(files("a", "b"));
    const { stdout } = await run("plan", "--out", "all.plan");
    const { stacks } = JSON.parse((await run("apply", "--plan", "all.plan", "--format", "json")).stdout);
    expect(stdout.match(/(?<=update unit\.aws_\w+\.)\w+/g)).toEqual(updated);
    expect(stdout.match(/route_table_ids = .* -> \(known after apply\)/g)).toHaveLength(updated.length);
    expect(stdout).not.toContain("ignored");
    expect(stacks[1].changes).toHaveLength(updated.length);
    expect(stacks[1].outputs.ignored).toHaveLength(1);
    expect(stacks[1].outputs.read).toHaveLength(2);
  },
  900_000,
);

test("on pulumi, a plan has the update of a collection that waits for a unit of the same stack", async () => {
  const source = (...names: string[]): string => `${tables(names)}
    local "vpc" { value = ~unit.aws_vpc.main.id }
    ${endpoint("own", "sort([for table in ~unit.aws_route_table.private : table.id])")}
    output "own" { value = ~unit.aws_vpc_endpoint.own.route_table_ids }`;
  const stack = await cloud.onPulumi({ "main.iac": source("a") });
  await stack.succeed(["apply", "--yes"]);

  stack.write({ "main.iac": source("a", "b") });
  const steps = ['create unit.aws_ec2_route_table.private["b"]', "update unit.aws_ec2_vpc_endpoint.own"];
  const targeted = await stack.succeed(["plan", "--target", "unit.aws_route_table.private"]);
  expect(targeted.stdout).not.toMatch(/\bown\b/);
  expect(brief(await stack.changes(["plan"]))).toEqual(steps);
  expect(brief(await stack.changes(["apply", "--yes"]))).toEqual(steps);
  expect(await stack.changes(["plan"])).toEqual([]);
}, 900_000);
