import { actionApplies } from "../src/iam/action-applies.ts";
import { conditionOperators } from "../src/iam/condition-operators.ts";
import { grammar } from "../src/iam/grammar.ts";
import { iamRules } from "../src/iam/index.ts";
import { knownActions } from "../src/iam/known-actions.ts";
import { managedPolicy } from "../src/iam/managed-policy.ts";
import { policySize } from "../src/iam/policy-size.ts";
import { principals } from "../src/iam/principals.ts";
import { requiredElements } from "../src/iam/required-elements.ts";
import { resourceArns } from "../src/iam/resource-arns.ts";
import { testAllAreCovered, testRule } from "./support.ts";

const document = (statement, version = "2012-10-17") =>
  `jsonencode({ Version = "${version}", Statement = [{ ${statement} }] })`;
const identity = (statement, version?) => `unit "aws_iam_policy" "a" { policy = ${document(statement, version)} }`;
const trust = (statement) =>
  `unit "aws_iam_role" "a" { assume_role_policy = ${document(`Effect = "Allow", ${statement}`)} }`;
const BUCKET = 'unit "aws_s3_bucket" "a" { bucket = "acme-logs" }\n';
const onBucket = (statement) =>
  `${BUCKET}unit "aws_s3_bucket_policy" "a" { bucket = ~unit.aws_s3_bucket.a.id; policy = ${document(`Effect = "Allow", Principal = { AWS = "123456789012" }, ${statement}`)} }`;
const READ = 'Effect = "Allow", Action = "sqs:SendMessage", Resource = "*"';
const ASSUME = 'Action = "sts:AssumeRole"';
const viaLookup = (statement) =>
  `data "aws_iam_policy_document" "a" { statement { ${statement} } }\nunit "aws_iam_policy" "a" { policy = ~data.aws_iam_policy_document.a.json }`;

testRule(
  grammar,
  "today's date for a version",
  'error: it must be "2012-10-17" or "2008-10-17"',
  identity(READ, "«2024-01-01|2012-10-17»"),
);

testRule(
  grammar,
  "an effect in lower case",
  'error: cannot be "allow"',
  identity('Effect = "«a|A»llow", Action = "sqs:SendMessage", Resource = "*"'),
);

testRule(
  grammar,
  "an element in the plural",
  'error: has no element "Conditions"',
  identity(READ + ', Condition«s|» = { Bool = { "aws:SecureTransport" = "true" } }'),
);

testRule(
  requiredElements,
  "a statement without a resource",
  "error: needs Resource",
  identity('Effect = "Allow", Action = "sqs:SendMessage"«|, Resource = "*"»'),
);

testRule(
  requiredElements,
  "a principal in an identity's policy",
  "error: cannot have principals",
  viaLookup('actions = ["sqs:SendMessage"]; resources = ["*"]; «principals { type = "AWS"; identifiers = ["*"] }|»'),
);

testRule(
  requiredElements,
  "a resource in a trust policy",
  "error: a trust policy cannot have Resource",
  trust(ASSUME + ', Principal = { Service = "ec2.amazonaws.com" }«, Resource = "*"|»'),
);

testRule(
  requiredElements,
  "spaces in a Sid",
  'error: cannot be "Send mail"',
  identity(READ + ', Sid = "Send« m|M»ail"'),
);

testRule(
  knownActions,
  "an action that does not exist",
  'warning: "s3:GetObjects" is not a known action',
  onBucket('Action = "s3:GetObject«s|»", Resource = "${~unit.aws_s3_bucket.a.arn}/*"'),
);

testRule(
  knownActions,
  "an action without its service",
  "error: must be a service and an action",
  viaLookup('actions = ["«|sqs:»SendMessage"]; resources = ["*"]'),
);

testRule(
  knownActions,
  "another service's action in a trust policy",
  "error: only the actions of sts",
  trust('Action = "«iam:PassRole|sts:AssumeRole»", Principal = { Service = "ec2.amazonaws.com" }'),
);

testRule(
  resourceArns,
  "a bucket's name for its ARN",
  "error: names a resource by its ARN",
  `${BUCKET}${identity('Effect = "Allow", Action = "s3:GetObject", Resource = "${~unit.aws_s3_bucket.a.«id|arn»}/*"')}`,
);

testRule(
  resourceArns,
  "another bucket in a bucket's policy",
  "error: can name only that bucket",
  onBucket('Action = "s3:GetObject", Resource = "arn:aws:s3:::acme-«data|logs»/*"'),
);

testRule(
  actionApplies,
  "an object's action on a bucket",
  'error: "s3:GetObject" does not apply',
  onBucket('Action = "s3:GetObject", Resource = "${~unit.aws_s3_bucket.a.arn}«|/*»"'),
);

testRule(
  actionApplies,
  "a bucket's action on objects",
  'warning: "s3:ListBucket" does not apply',
  viaLookup('actions = ["s3:GetObject", "s3:ListBucket"]; resources = ["arn:aws:s3:::logs/*"«|, "arn:aws:s3:::logs"»]'),
);

testRule(
  actionApplies,
  "a queue's action on a topic",
  'warning: "sqs:SendMessage" does not apply',
  `unit "aws_sns_topic" "a" {}
   ${identity('Effect = "Allow", Action = "«sqs:SendMessage|sns:Publish»", Resource = ~unit.aws_sns_topic.a.arn')}`,
);

testRule(
  principals,
  "a misspelt service",
  'warning: "lamda.amazonaws.com" is not a known service',
  trust(ASSUME + ', Principal = { Service = "lam«|b»da.amazonaws.com" }'),
);

testRule(
  principals,
  "a service under AWS",
  "error: its type of principal is Service",
  trust(ASSUME + ', Principal = { «AWS|Service» = "ecs-tasks.amazonaws.com" }'),
);

testRule(
  principals,
  "a wildcard in a principal",
  "error: without wildcards",
  trust(ASSUME + ', Principal = { AWS = "arn:aws:iam::123456789012:«role/*|root»" }'),
);

testRule(
  principals,
  "a principal without a type",
  "error: must be given with its type",
  trust(ASSUME + ', Principal = «"ec2.amazonaws.com"|{ Service = "ec2.amazonaws.com" }»'),
);

testRule(
  conditionOperators,
  "an operator that does not exist",
  'error: "StringEqual" is not a condition operator',
  viaLookup(
    'actions = ["sqs:*"]; resources = ["*"]; condition { test = "StringEqual«|s»"; variable = "aws:SourceAccount"; values = ["1"] }',
  ),
);

testRule(
  policySize,
  "a policy that is too long",
  "error: may have 6144 characters",
  identity(
    'Effect = "Allow", Action = "s3:GetObject", Resource = [for n in range(«300|30») : "arn:aws:s3:::acme-logs-${n}/*"]',
  ),
);

testRule(
  managedPolicy,
  "a managed policy without its path",
  "warning: is under service-role/",
  `unit "aws_iam_role_policy_attachment" "a" { role = "app"; policy_arn = "arn:aws:iam::aws:policy/«|service-role/»AWSLambdaBasicExecutionRole" }`,
);

testRule(
  principals,
  "a product's name for its principal",
  "warning: is not a known service",
  trust(`${ASSUME}, Principal = { Service = "«stepfunctions|states».amazonaws.com" }`),
);

testAllAreCovered(iamRules);
