import { lines, page } from "./page.ts";

const fifo = 'unit "aws_sqs_queue" "jobs" { name = "jobs"; fifo_queue = true }';

/** The pages for what a cloud would refuse, and for the comments that silence it. */
export const cloudPages = {
  "invalid-value": page(
    "The limit comes from the provider itself or from the model of the cloud's API. It is an error where the deploy is certain to fail, and otherwise a warning. `ubx docs TYPE` shows each attribute's limits.",
    'unit "aws_vpc" "main" { cidr_block = "10.0.0.0/33" }',
    ["/33", "/16"],
  ),
  "unlisted-value": page(
    "Clouds add instance types, runtimes and IAM actions, and retire others, so ubx's lists age. That is why this is a warning, even under `strict`. If the value is newer than your ubx, write `# ubx:ignore unlisted-value: REASON` above it.",
    'unit "aws_instance" "web" { ami = "ami-0123456789abcdef0"; instance_type = "t3.mircro" }',
    ["mircro", "micro"],
  ),
  "invalid-combination": page(
    "Each value may be allowed by itself, but one attribute needs another, excludes another, or limits what another may be.",
    fifo,
    ['name = "jobs"', 'name = "jobs.fifo"'],
  ),
  "wrong-reference": page(
    "ubx knows what a Pending value is before it has a value: a role's `name` is a name, and its `arn` is an ARN. It follows the value through locals and components.",
    lines(
      'unit "aws_sns_topic" "events" {}',
      'unit "aws_sns_topic_subscription" "mail" {',
      "  topic_arn = ~unit.aws_sns_topic.events.name",
      '  protocol  = "email"',
      '  endpoint  = "ops@example.com"',
      "}",
    ),
    ["events.name", "events.arn"],
  ),
  "invalid-iam-policy": page(
    "Policies are checked as JSON text, as an `aws_iam_policy_document`, and as a `jsonencode` with Pending parts. What a policy must hold depends on where it is attached: a role's trust policy names a principal, and a policy for an identity names resources.",
    lines(
      'unit "aws_iam_policy" "read" {',
      "  policy = jsonencode({",
      '    Version   = "2012-10-17"',
      '    Statement = [{ Effect = "allow", Action = "s3:GetObject", Resource = "arn:aws:s3:::reports/*" }]',
      "  })",
      "}",
    ),
    ['"allow"', '"Allow"'],
  ),
  "resource-conflict": page(
    "Each resource is valid by itself, but the cloud refuses the second once the first exists, or each apply would undo what the other did.",
    lines(
      'unit "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }',
      'unit "aws_subnet" "app" { vpc_id = ~unit.aws_vpc.main.id; cidr_block = "10.1.0.0/24" }',
    ),
    ["10.1.0.0", "10.0.1.0"],
  ),
  "invalid-auto-name": page(
    "Where a resource has no name, Pulumi makes one from the block's name and a random suffix, such as `app_logs-1a2b3c4`. That name must meet the cloud's rules too. Rename the block, or set the name yourself.",
    'unit "aws_s3_bucket" "app_logs" {}',
    ["app_logs", "app-logs"],
  ),
  "secret-tag": page(
    "ubx keeps the value out of what it prints and stores, but a cloud does not treat tags as secrets. They appear in consoles, bills and audit logs. Keep the secret in a secret store, and tag the resource with its name.",
    lines('input "token" { sensitive = true }', 'unit "aws_sqs_queue" "jobs" { tags = { token = input.token } }'),
    ["= input.token", '= "jobs/token"'],
  ),
  "invalid-ignore": page(
    "The comment is `# ubx:ignore CODE: REASON`, on the line above a block or an attribute. The reason is required, and a mistake that keeps the program from being compiled cannot be ignored.",
    lines("# ubx:ignore unknown-atribute: the next version of the provider has it", 'unit "aws_sqs_queue" "jobs" {}'),
    ["# ubx:ignore unknown-atribute: the next version of the provider has it", ""],
  ),
  "unused-ignore": page(
    "The block or attribute below the comment has no such finding in any of the stack's environments. A comment that is left in place would hide the next mistake there.",
    lines("# ubx:ignore invalid-value: our endpoint allows it", 'unit "aws_sqs_queue" "jobs" { delay_seconds = 5 }'),
    ["# ubx:ignore invalid-value: our endpoint allows it", ""],
  ),
} as const;
