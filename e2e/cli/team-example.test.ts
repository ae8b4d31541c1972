// examples/aws-team, as far as it goes without a cloud. A small module of our own stands in for the registry's.
import { cpSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { project, repository, type Project, type RunResult } from "../support/cli.ts";
import { commitAll, git, GIT_VARIABLES } from "../support/git.ts";
import { ModuleRegistry, zipped } from "../support/module-registry.ts";

const VPC = `
variable "name" { type = string }
variable "cidr" { type = string }
variable "azs" { type = list(string) }
variable "private_subnets" { type = list(string) }

resource "aws_vpc" "this" {
  cidr_block = var.cidr
  tags       = { Name = var.name }
}
resource "aws_subnet" "private" {
  count             = length(var.private_subnets)
  vpc_id            = aws_vpc.this.id
  cidr_block        = var.private_subnets[count.index]
  availability_zone = var.azs[count.index]
}

output "vpc_id" { value = aws_vpc.this.id }
output "private_subnets" { value = aws_subnet.private[*].id }
output "private_route_table_ids" { value = [aws_vpc.this.main_route_table_id] }
`;

const registry = new ModuleRegistry();
const origin = project();
let validated: RunResult;

const ubx = (checkout: Project, ...args: string[]): Promise<RunResult> =>
  checkout.run(args, { cwd: "aws-team", env: { ...registry.variables(), ...GIT_VARIABLES } });

beforeAll(async () => {
  registry.modules.set("terraform-aws-modules/vpc/aws", { "6.0.0": zipped({ "main.tf": VPC }) });
  await registry.start();
  const filter = (file: string): boolean => ![".ubx", "ubx.lock"].includes(path.basename(file));
  for (const name of ["aws-team", "policy-pack"])
    cpSync(path.join(repository, "examples", name), origin.path(name), { recursive: true, filter });
  validated = await ubx(origin, "validate", "--all-envs");
  commitAll(origin.directory);
});
afterAll(() => registry.stop());

/** A new clone on a new machine, so that nothing is fetched yet. Its last commit has these edits. */
function pullRequest(edits: Readonly<Record<string, readonly [from: string, to: string]>>): Project {
  const checkout = project();
  git(checkout.directory, "clone", "--quiet", origin.directory, ".");
  for (const [name, [from, to]] of Object.entries(edits)) {
    const file = `aws-team/stacks/${name}`;
    checkout.write({ [file]: checkout.read(file).replace(from, to) });
  }
  commitAll(checkout.directory);
  return checkout;
}

test("the example is valid in both environments, without a warning", () => {
  expect(validated).toEqual({ code: 0, stdout: "3 stacks are valid for dev, prod\n", stderr: "" });
});

test("the workflow's diff shows a new zone in prod alone, and an edited handler in both environments", async () => {
  const checkout = pullRequest({
    "network/envs/prod/inputs.yaml": ["us-east-1b", "us-east-1b, us-east-1c"],
    "app/handler/index.mjs": ["return { id }", "return { id, saved: true }"],
  });
  const [, command = ""] = /run: ubx (diff .*) \|/.exec(checkout.read("aws-team/workflow.yml")) ?? [];
  const { code, stdout } = await ubx(checkout, ...command.split(" "));
  const steps = stdout.match(/\b(create|update|replace|delete) (unit|component)\.\S+/g);
  expect({ code, steps }).toEqual({
    code: 0,
    steps: [
      "update unit.aws_lambda_function.api",
      "create component.vpc.unit.aws_ec2_subnet.private[2]",
      "update unit.aws_lambda_function.api",
    ],
  });
  expect(git(checkout.directory, "status", "--short", "--ignored")).toBe("");
});

test("the policy pack refuses a pull request that would replace the table", async () => {
  const checkout = pullRequest({ "data/main.iac": ['"orders-$', '"sales-$'] });
  const { code, stdout, stderr } = await ubx(checkout, "diff", "HEAD^", "--env", "prod");
  expect(code).toBe(1);
  expect(stdout).toContain("replace unit.aws_dynamodb_table.orders");
  expect(stdout + stderr).toContain("lasting_databases");
});
