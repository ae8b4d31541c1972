import { expect, test } from "@jest/globals";
import { project, type Files, type Project, type RunResult } from "../support/cli.ts";
import { commitAll, git, GIT_VARIABLES } from "../support/git.ts";

/** A repository with these files, and then these edits. No engine can be started in it. */
function edited(files: Files, edits: Files): Project & { ubx(...args: string[]): Promise<RunResult> } {
  const plain = project(files);
  commitAll(plain.directory);
  plain.write(edits);
  const env = { ...GIT_VARIABLES, UBX_PULUMI: "/bin/false", UBX_TOFU: "/bin/false" };
  return { ...plain, ubx: (...args) => plain.run(args, { env }) };
}

const network = (range: string, action = "s3:GetObject"): string => `
  unit "aws_vpc" "main" { cidr_block = "${range}" }
  unit "aws_iam_policy" "p" {
    policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "${action}", Resource = "\${~unit.aws_vpc.main.arn}/*" }] })
  }
  output "id" { value = ~unit.aws_vpc.main.id }`;

test("a stack's difference is printed as a plan is, and the working tree stays as it was", async () => {
  const stack = edited({ "main.iac": network("10.0.0.0/16") }, { "main.iac": network("10.1.0.0/16", "s3:*") });
  const [text, json] = await Promise.all([
    stack.ubx("diff", "--detailed-exitcode"),
    stack.ubx("diff", "main", "--format", "json"),
  ]);
  expect(text.code).toBe(2);
  expect(text.stdout).toContain('cidr_block = "10.0.0.0/16" -> "10.1.0.0/16"  # forces replacement');
  expect(text.stdout).toContain('Statement[0].Action = "s3:GetObject" -> "s3:*"');
  expect(text.stdout).toMatch(/Plan: 1 to update, 1 to replace\.\n\n.*drift/);
  expect(JSON.parse(json.stdout)).toMatchObject({
    success: true,
    changes: [
      { action: "replace", reason: "attribute" },
      { attributes: [{ path: "policy", forces_replacement: false }] },
    ],
    output_changes: [{ name: "id", new: { kind: "unknown" } }],
  });
  expect(git(stack.directory, "status", "--short", "--ignored")).toBe("M main.iac");
});

const workspace = {
  "workspace.xcl": `workspace "w" {
    environment "dev" {}
    environment "prod" {}
    stack "net" { path = "./net" }
    stack "app" { path = "./app" }
    stack "dns" { path = "./dns" }
  }`,
  "net/main.iac": network("10.0.0.0/16"),
  "app/main.iac":
    'unit "aws_subnet" "a" { vpc_id = ~@net.id; cidr_block = "10.0.1.0/24"; lifecycle { prevent_destroy = true } }',
  "dns/main.iac": 'unit "aws_sns_topic" "t" {}',
};
const inProduction = { "net/envs/prod/main.iac": 'extend "unit" "aws_vpc" "main" { cidr_block = "10.0.0.0/17" }' };

test("a workspace is compared in every environment, and a guard fails the command", async () => {
  const stack = edited(workspace, inProduction);
  const [markdown, json] = await Promise.all([
    stack.ubx("diff", "--all-envs", "--format", "markdown"),
    stack.ubx("diff", "--detailed-exitcode", "--format", "json"),
  ]);
  expect(markdown).toMatchObject({ code: 1, stderr: expect.stringContaining("prevent_destroy forbids") });
  expect(markdown.stdout).toMatch(
    /^### ubx diff for `net`, environment `prod`[^]*`app`, environment `prod`\s+\*\*A plan would be refused/,
  );
  expect(json.code).toBe(0);
  expect(JSON.parse(json.stdout)).toMatchObject({
    workspace: "w",
    environment: "dev",
    stacks: Array(3).fill({ changes: [] }),
  });
});

test("--changed-since checks only what an edit reaches, and with nothing to do it plans, saves and applies nothing", async () => {
  const stack = edited({ ...workspace, "dns/main.iac": 'unit "no_such" "t" {}' }, inProduction);
  const [checked, misspelt, planned] = await Promise.all([
    stack.ubx("workspace", "validate", "--changed-since", "main", "--all-envs"),
    stack.ubx("workspace", "apply", "--changed-since", "main", "--env", "prd", "--yes"),
    stack.ubx(
      "workspace",
      "plan",
      "--changed-since",
      "main",
      "--out",
      "plan.json",
      "--format",
      "json",
      "--detailed-exitcode",
    ),
  ]);
  expect(checked).toMatchObject({ code: 0, stdout: expect.stringContaining("2 stacks are valid for prod") });
  expect(checked.stderr).toContain("app reads net");
  expect(misspelt).toMatchObject({ code: 1, stderr: expect.stringContaining('did you mean "prod"') });
  expect([planned.code, JSON.parse(planned.stdout)]).toEqual([
    0,
    { success: true, workspace: "w", environment: "dev", stacks: [] },
  ]);
  expect(await stack.ubx("workspace", "apply", "--plan", "plan.json")).toMatchObject({ code: 0 });
});

test("a Terraform module is converted as each version has it", async () => {
  const module = (range: string): Files => ({
    "vpc/main.tf": `resource "aws_vpc" "v" {\n  cidr_block = "${range}"\n}\noutput "id" {\n  value = aws_vpc.v.id\n}\n`,
  });
  const caller = 'component "vpc" { source = "./vpc" }\nunit "aws_route_table" "t" { vpc_id = ~component.vpc.id }';
  const stack = edited({ "main.iac": caller, ...module("10.0.0.0/16") }, module("10.1.0.0/16"));
  expect((await stack.ubx("diff")).stdout).toContain("Plan: 2 to replace.");
});
