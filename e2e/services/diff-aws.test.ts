// Ten everyday edits of an AWS stack: `ubx diff` must foretell what Terraform's real provider plans for them, on moto.
import { beforeAll, expect, test } from "@jest/globals";
import { brief, type PlannedChange } from "../support/deploy.ts";
import { commitAll, GIT_VARIABLES } from "../support/git.ts";
import { startMoto } from "./support/moto.ts";
import { onOpenTofu } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

interface Edit {
  readonly name: string;
  /** In it, `«a|b»` is `a` before the edit and `b` after. Its units have names that start alike. */
  readonly source: string;
  readonly actions: string;
}

const trusting = (service: string): string => `jsonencode({
  Version   = "2012-10-17"
  Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "${service}.amazonaws.com" } }]
})`;

const EDITS: Readonly<Record<string, Edit>> = {
  range: {
    name: "a VPC gets another range, which replaces what is in it",
    source: `
      unit "aws_vpc" "range" { cidr_block = "10.«1|2».0.0/16" }
      unit "aws_subnet" "range" { vpc_id = ~unit.aws_vpc.range.id; cidr_block = cidrsubnet(~unit.aws_vpc.range.cidr_block, 8, 1) }
      unit "aws_internet_gateway" "range" { vpc_id = ~unit.aws_vpc.range.id }`,
    actions: "update replace replace",
  },
  tags: {
    name: "a VPC is tagged, and what reads its id stays",
    source: `
      unit "aws_vpc" "tags" { cidr_block = "10.3.0.0/16"; tags = { Team = "«web|shop»" } }
      unit "aws_route_table" "tags" { vpc_id = ~unit.aws_vpc.tags.id }`,
    actions: "update",
  },
  zones: {
    name: "one zone takes the place of another",
    source: `
      unit "aws_subnet" "zones" {
        for_each          = { a = 1, «b = 2|c = 3» }
        vpc_id            = ~unit.aws_vpc.tags.id
        availability_zone = "us-east-1\${each.key}"
        cidr_block        = cidrsubnet("10.3.0.0/16", 8, each.value)
      }`,
    actions: "delete create",
  },
  port: {
    name: "a security group opens a port",
    source: `
      unit "aws_security_group" "port" {
        name   = "web"
        vpc_id = ~unit.aws_vpc.tags.id
        dynamic "ingress" {
          for_each = [80«|, 443»]
          content { protocol = "tcp"; from_port = ingress.value; to_port = ingress.value; cidr_blocks = ["10.0.0.0/8"] }
        }
      }`,
    actions: "update",
  },
  role: {
    name: "a role is renamed, which replaces its policy",
    source: `
      unit "aws_iam_role" "role" { name = "«worker|runner»"; assume_role_policy = ${trusting("ec2")} }
      unit "aws_iam_role_policy" "role" {
        name   = "read"
        role   = ~unit.aws_iam_role.role.id
        policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
      }`,
    actions: "replace replace",
  },
  document: {
    name: "a policy document allows one more action",
    source: `
      data "aws_iam_policy_document" "document" { statement { actions = ["s3:GetObject"«|, "s3:PutObject"»]; resources = ["*"] } }
      unit "aws_iam_policy" "document" { name = "objects"; policy = ~data.aws_iam_policy_document.document.json }`,
    actions: "update",
  },
  code: {
    name: "the files of a function, a layer and an object change",
    source: `
      unit "aws_iam_role" "code" { name = "api"; assume_role_policy = ${trusting("lambda")} }
      unit "aws_lambda_function" "code" {
        name = "api"; role = ~unit.aws_iam_role.code.arn; runtime = "nodejs22.x"; handler = "index.run"; code = filearchive("src")
      }
      unit "aws_lambda_layer_version" "code" { layer_name = "shared"; code = filearchive("src") }
      unit "aws_s3_object" "code" { bucket = "assets"; key = "index.js"; source = fileasset("src/index.js") }`,
    actions: "update replace update",
  },
  table: {
    name: "a table gets another key, and a parameter holds its ARN",
    source: `
      unit "aws_dynamodb_table" "table" {
        name = "orders"; billing_mode = "PAY_PER_REQUEST"; hash_key = "«id|order»"
        attribute { name = "«id|order»"; type = "S" }
      }
      unit "aws_ssm_parameter" "table" { name = "/orders"; type = "String"; value = ~unit.aws_dynamodb_table.table.arn }`,
    actions: "replace update",
  },
  moved: {
    name: "a topic moves, and a log group is forgotten",
    source: `
      unit "aws_sns_topic" "moved_«old|new»" { name = "news" }
      «unit "aws_cloudwatch_log_group" "moved" { name = "old" }|
      moved { from = unit.aws_sns_topic.moved_old; to = unit.aws_sns_topic.moved_new }
      removed { from = unit.aws_cloudwatch_log_group.moved }»`,
    actions: "forget move",
  },
  logs: {
    name: "two log groups are kept for longer, and one of them ignores that",
    source: `
      unit "aws_cloudwatch_log_group" "logs" { name = "app"; retention_in_days = «7|30» }
      unit "aws_cloudwatch_log_group" "logs_fixed" {
        name = "audit"; retention_in_days = «7|30»
        lifecycle { ignore_changes = [retention_in_days] }
      }`,
    actions: "update",
  },
};

let foretold: PlannedChange[];
let planned: PlannedChange[];

// Each start of this provider takes many seconds, so the edits share one apply and one plan.
beforeAll(async () => {
  const moto = await startMoto();
  const source = [
    'provider "aws" { s3_use_path_style = true }',
    ...Object.values(EDITS).map((edit) => edit.source),
  ].join("\n");
  const stack = await onOpenTofu({ "main.iac": source.replace(/«(.*?)\|.*?»/gs, "$1"), "src/index.js": "1" }, moto.env);
  commitAll(stack.directory);
  await moto.s3("/assets", { method: "PUT" });
  await stack.succeed(["apply", "--yes"]);
  stack.write({ "main.iac": source.replace(/«.*?\|(.*?)»/gs, "$1"), "src/index.js": "2" });
  [foretold, planned] = await Promise.all([stack.changes(["diff"], { env: GIT_VARIABLES }), stack.changes(["plan"])]);
}, SETUP_TIMEOUT);

test.each(Object.entries(EDITS).map(([prefix, edit]) => ({ prefix, ...edit })))("$name", ({ prefix, actions }) => {
  const own = (changes: readonly PlannedChange[]): PlannedChange[] =>
    changes.filter(({ address }) => address.split(".")[2]?.startsWith(prefix));
  expect(brief(own(foretold))).toEqual(brief(own(planned)));
  expect(own(planned).map(({ action }) => action)).toEqual(actions.split(" "));
});
