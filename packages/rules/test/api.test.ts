import { apiRules } from "../src/api/index.ts";
import { knownRegion } from "../src/api/known-region.ts";
import { knownSizes } from "../src/api/known-sizes.ts";
import { modelLimits } from "../src/api/model-limits.ts";
import { retiredVersions } from "../src/api/retired-versions.ts";
import { secretTag } from "../src/api/secret-tag.ts";
import { tagLimits } from "../src/api/tag-limits.ts";
import { testAllAreCovered, testRule } from "./support.ts";

const FUNCTION =
  'unit "aws_lambda_function" "a" { role = "arn:aws:iam::123456789012:role/a"; s3_bucket = "code"; s3_key = "a.zip"; handler = "a.main"';
const DATABASE =
  'unit "aws_db_instance" "a" { engine = "postgres"; allocated_storage = 20; username = "app"; manage_master_user_password = true';

testRule(
  modelLimits,
  "a type of volume that does not exist",
  'warning: type cannot be "ssd"',
  `unit "aws_ebs_volume" "a" { availability_zone = "us-east-1a"; size = 8; type = "«ssd|gp3»" }`,
);

testRule(
  modelLimits,
  "a name that only the API refuses",
  'warning: name cannot be "Shop/API"',
  `unit "aws_kinesis_stream" "b" { name = "«Shop/API|shop»"; shard_count = 1 }`,
);

testRule(
  knownSizes,
  "a misspelt instance type",
  "warning: is not a known instance type",
  `unit "aws_instance" "a" { ami = "ami-12345678"; instance_type = "«t3.mirco|t9z.micro»" }`,
);

testRule(
  knownSizes,
  "a size that the family lacks",
  "warning: is not a known instance type",
  `unit "aws_instance" "a" { ami = "ami-12345678"; instance_type = "m5.«micro|large»" }`,
);

testRule(
  knownSizes,
  "a database's class without its prefix",
  'error: it must start with "db."',
  `${DATABASE}; instance_class = "«|db.»t3.micro" }`,
);

testRule(retiredVersions, "a retired runtime", "warning: is retired", `${FUNCTION}; runtime = "python3.«7|13»" }`);

testRule(
  retiredVersions,
  "a retired database",
  'warning: "9.6" is retired',
  `${DATABASE}; instance_class = "db.t3.micro"; engine_version = "«9.6|17.4»" }`,
);

testRule(
  knownRegion,
  "a zone for a region",
  'warning: "us-east-1a" is not a known region',
  `provider "aws" { region = "us-east-1«a|»" }
   unit "aws_sqs_queue" "a" {}`,
);

testRule(
  tagLimits,
  "a key that is AWS's own",
  'warning: a key must not start with "aws:"',
  `unit "aws_sqs_queue" "a" { tags = { "«aws|acme»:team" = "web" } }`,
);

testRule(
  tagLimits,
  "a comma in a bucket's tag",
  "warning: may hold only letters",
  `unit "aws_s3_bucket" "a" { tags = { Teams = "web«,| +» data" } }`,
);

testRule(
  retiredVersions,
  "a withdrawn image",
  "warning: is retired",
  `unit "google_compute_instance" "a" { name = "a"; machine_type = "e2-small"; network_interface { network = "default" }
   boot_disk { initialize_params { image = "debian-cloud/debian-«9|12»" } } }`,
);

testRule(
  secretTag,
  "a secret in a tag",
  "warning: a tag cannot keep a secret",
  `unit "ubx_password" "a" { length = 8 }
   unit "aws_sqs_queue" "a" { tags = { team = "web", key = «~unit.ubx_password.a.result|"none"» } }`,
);

testAllAreCovered(apiRules);
