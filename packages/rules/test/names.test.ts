import { automaticName } from "../src/names/automatic-name.ts";
import { nameRules } from "../src/names/index.ts";
import { repeatedName } from "../src/names/repeated-name.ts";
import { writtenName } from "../src/names/written-name.ts";
import { testAllAreCovered, testRule } from "./support.ts";

const TRUST =
  'assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })';

testRule(
  writtenName,
  "an underscore in a bucket's name",
  'error: bucket cannot be "app_logs"',
  `unit "aws_s3_bucket" "a" { bucket = "app«_|-»logs" }`,
);

testRule(
  writtenName,
  "a capital in a Google bucket's name",
  'error: name cannot be "Assets"',
  `unit "google_storage_bucket" "a" { name = "«A|a»ssets"; location = "EU" }`,
);

testRule(
  automaticName,
  "an underscore in a bucket's own name",
  'error: like "app_logs-1a2b3c4"',
  `unit "aws_s3_bucket" "«app_logs|AppLogs»" {}`,
);

testRule(
  automaticName,
  "a long name for a load balancer's target group",
  "warning: 1 to 32 characters",
  `unit "aws_lb_target_group" "«customer-portal-|»frontend-blue" { port = 80; protocol = "HTTP"; vpc_id = "vpc-1" }`,
);

testRule(
  automaticName,
  "a key of a loop in the name of a ConfigMap",
  'error: like "settings-EU-1a2b3c4d"',
  `unit "kubernetes_config_map_v1" "settings" { for_each = toset(["«EU|eu»"]) }`,
);

testRule(
  automaticName,
  "a short name for a service account",
  "error: account_id must",
  `unit "google_service_account" "«deploys-to-production-cluster|ci»" {}`,
);

testRule(
  repeatedName,
  "two roles with one name",
  'error: unit.aws_iam_role.a has the name "app" too',
  `unit "aws_iam_role" "a" { name = "app"; ${TRUST} }
   unit "aws_iam_role" "b" { name = "«app|worker»"; ${TRUST} }`,
);

testRule(
  repeatedName,
  "a loop with one name for all",
  'warning: has the name "jobs" too',
  `unit "aws_sqs_queue" "a" { count = 2; name = "jobs«|-\${count.index}»" }`,
);

testRule(
  repeatedName,
  "one name in two regions",
  'error: has the name "/app" too',
  `unit "aws_cloudwatch_log_group" "a" { name = "/app" }
   unit "aws_cloudwatch_log_group" "b" { name = "/app"; «|region = "eu-west-1"» }`,
);

testAllAreCovered(nameRules);
