import { NEW_STACK_SETTINGS } from "@ubx/compiler";
import type { Template } from "./template.ts";

const config = (project: string): string => `project: "${project}"
strict: true
${NEW_STACK_SETTINGS}# State is kept under .ubx/ until you name a shared backend:
# backend: s3://BUCKET
default_tags:
  Project: "${project}"
  Environment: \${input.env}
`;

const main = `input "region" {
  default = "eu-west-1"
}

provider "aws" {
  region = input.region
}

unit "aws_sqs_queue" "failed" {
  sqs_managed_sse_enabled = true
}

unit "aws_sqs_queue" "jobs" {
  sqs_managed_sse_enabled   = true
  message_retention_seconds = 86400

  redrive_policy = jsonencode({
    deadLetterTargetArn = ~unit.aws_sqs_queue.failed.arn
    maxReceiveCount     = 5
  })
}

output "queue_url" {
  value = ~unit.aws_sqs_queue.jobs.url
}

policy "encrypted" {
  description = "Queues are encrypted"

  rule {
    resource  = "aws_sqs_queue"
    condition = sqs_managed_sse_enabled == true
  }
}
`;

const production = `extend "unit" "aws_sqs_queue" "jobs" {
  message_retention_seconds = 14 * 86400

  lifecycle {
    prevent_destroy = true
  }
}
`;

const tests = `test "production keeps jobs for two weeks" {
  env = "prod"

  assert {
    resource   = "aws_sqs_queue.jobs"
    attributes = { message_retention_seconds = 1209600, tags = { Environment = "prod" } }
  }
}

test "the stack hands out the queue's address" {
  mocks = { "unit.aws_sqs_queue.jobs" = { url = "https://sqs.example/jobs" } }

  assert {
    condition = output.queue_url == "https://sqs.example/jobs"
  }
}
`;

export const aws: Template = {
  files: (project) => ({
    "ubx.yaml": config(project),
    "main.iac": main,
    "envs/prod/overrides.iac": production,
    "main.test.iac": tests,
  }),
  ignored: [".ubx/"],
  next: ["ubx validate --all-envs", "ubx test", "ubx plan"],
};
