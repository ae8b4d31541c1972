import { describe, expect, test } from "@jest/globals";
import type { PlannedAction } from "../src/index.ts";
import { checked } from "./support.ts";

const policy = (rule: string, more = ""): string => `\npolicy "p" {\n${more}\nrule {\n${rule}\n}\n}\n`;
const messages = (source) => checked(source).diagnostics.map(({ message }) => message);

test.each([
  ['resource = "aws_sqs_queue"', "this rule asks for nothing"],
  ["condition = true", "this rule names no type"],
  ['resource = "aws_sqs_queue"; forbids = ["delete"]', 'has no field "forbids"'],
  ['resource = "aws_sqs_queue"; forbid = ["destroy"]', '"destroy" is not an action'],
  ['resource = "aws_sqs_queue"; forbid = []', '"forbid" is empty'],
  ['resource = "aws_sqs_queue"; needs = null', '"needs" is empty'],
  ['resource = "aws_sqs_queue"; needs = "aws_sqs_queue_polcy"', "no resource type"],
  ['resource = "aws_sqs_queue"; forbid = ["delete"]; when = nmae == "a"', 'no attribute "nmae"'],
  ['resource = "aws_vpc"; data = "aws_vpc"; condition = true', "not both"],
  ['data = "aws_vpc"; forbid = ["delete"]', "nothing to forbid"],
  ['data = "aws_sqs_queue_policy"; condition = true', "no data source type"],
])("the rule %s is refused", (rule, message) => {
  expect(messages(policy(rule))).toEqual([expect.stringContaining(message)]);
});

test("a rule with data judges the arguments of lookups, and no unit of that name", () => {
  const document = (action) => `data "aws_iam_policy_document" "d" { statement { actions = ["${action}"] } }`;
  const rule = policy('data = "aws_iam_policy_document"\ncondition = !contains(flatten(statement[*].actions), "*")');
  expect(messages(document("s3:GetObject") + rule)).toEqual([]);
  expect(messages(document("*") + rule)).toEqual([expect.stringContaining("broken by data.aws_iam_policy_document.d")]);
  const both = 'unit "aws_vpc" "u" {}\ndata "aws_vpc" "d" {}';
  expect(messages(both + policy('data = "aws_v*"; condition = false'))).toEqual([expect.stringContaining("by data.")]);
  expect(messages(both + policy('resource = "aws_v*"; condition = false'))).toEqual([
    expect.stringContaining("by unit."),
  ]);
});

describe("needs", () => {
  const RULE = policy('resource = "aws_s3_bucket"; needs = "aws_s3_bucket_public_access_block"');
  const BUCKETS = 'unit "aws_s3_bucket" "b" { for_each = ["x", "y"]; bucket = "shop-${each.key}" }\n';
  const block = (body: string): string => `unit "aws_s3_bucket_public_access_block" "a" { ${body} }`;
  const found = (source) =>
    checked(source).diagnostics.map(({ code, message }) => `${code} ${message.match(/(?<=\[")\w/g)?.join("")}`);

  test.each([
    ["for_each = ~unit.aws_s3_bucket.b; bucket = each.value.id", []],
    ['for_each = ["x", "y"]; bucket = lower("${~unit.aws_s3_bucket.b[each.key].bucket}")', []],
    ["count = 2; bucket = [for b in ~unit.aws_s3_bucket.b : b.id][count.index]", []],
    ['for_each = ["x", "y"]; bucket = "shop-${each.key}"', []],
    ['bucket = ~unit.aws_s3_bucket.b["x"].id', ["policy-violation y"]],
    ['bucket = "shop-y"', ["policy-violation x"]],
    ['bucket = "other"; depends_on = [unit.aws_s3_bucket.b]', ["policy-violation xy"]],
    ["when = false; for_each = ~unit.aws_s3_bucket.b; bucket = each.value.id", ["policy-violation xy"]],
    ['bucket = secret("env", "B")', ["policy-violation xy"]],
    ["bucket = input.later", ["policy-undecided xy"]],
    ["bucket = ~unit.aws_s3_bucket.b[input.later].id", ["policy-undecided xy"]],
    ['when = input.later == "a"; bucket = "other"', ["policy-undecided xy"]],
  ])("a block with %s gives %j", (body, expected) => {
    expect(found(`input "later" {}\n${BUCKETS}${block(body)}${RULE}`)).toEqual(expected);
  });

  test("a name counts if it is put together from the same Pending pieces", () => {
    const name = (prefix: string): string => `bucket = "${prefix}-\${~data.aws_caller_identity.me.account_id}"`;
    const source = `data "aws_caller_identity" "me" {}\nunit "aws_s3_bucket" "b" { for_each = ["x"]; ${name("logs")} }\n`;
    expect(found(source + block(name("logs")) + RULE)).toEqual([]);
    expect(found(source + block(name("site")) + RULE)).toEqual(["policy-violation x"]);
  });

  test("a reference counts through locals, and into and out of components", () => {
    const files = (key: string) => ({
      "main.iac": `component "store" { source = "./store"; for_each = ["x", "y"] }
        local "ids" { value = { for key, store in ~component.store : key => store.id } }
        component "guard" { source = "./guard"; for_each = ["x", "y"]; id = local.ids[${key}] }${RULE}`,
      "store/main.iac": 'unit "aws_s3_bucket" "b" {}\noutput "id" { value = ~unit.aws_s3_bucket.b.id }',
      "guard/main.iac": `input "id" {}\n${block("bucket = input.id")}`,
    });
    expect([found(files("each.key")), found(files('"x"'))]).toEqual([[], ["policy-violation y"]]);
  });

  test("each type of a list is needed, the condition must hold as well, and when narrows them all", () => {
    const rule = `resource = "aws_s3_bucket"; when = bucket == "shop-x"; condition = force_destroy == false
      needs = ["aws_s3_bucket_policy", "aws_s3_bucket_versioning"]`;
    expect(found(BUCKETS + policy(rule))).toEqual(Array(3).fill("policy-violation x"));
  });
});

describe("forbid", () => {
  const DB = 'unit "aws_db_instance" "db" { instance_class = "s"; tags = { Tier = "gold" } }';
  const [HERE, GONE] = ["unit.aws_rds_instance.db", 'component.old["a"].unit.aws_rds_instance.db'];
  const judged = (source: string, change: PlannedAction): string[] => {
    const { diagnostics, actionRules } = checked(source);
    expect(diagnostics).toEqual([]);
    return actionRules.judge([change]).map(({ message }) => message);
  };

  test.each<[string, PlannedAction, boolean]>([
    ["aws_db_instance", { address: HERE, action: "replace" }, true],
    ["aws_db_instance", { address: HERE, action: "update" }, false],
    ["aws_db_instance", { address: HERE, action: "forget" }, false],
    ["aws_db_instance", { address: GONE, action: "delete" }, true],
    ["aws_db_*", { address: GONE, action: "delete" }, true],
    ["aws_sqs_queue", { address: GONE, action: "delete" }, false],
    ["aws_s3_bucket", { address: "unit.aws_s3_bucket_v2.b", action: "delete" }, true],
    ["vault_*", { address: "unit.vault_mount.m", action: "delete" }, true],
    ["kubernetes_helm_v3_release", { address: "deploy.helm.web", action: "delete" }, true],
    ["*", { address: "component.old", action: "delete" }, false],
  ])("on %s, %j is forbidden: %s", (type, change, expected) => {
    expect(judged(DB + policy(`resource = "${type}"; forbid = ["replace", "delete"]`), change)).toEqual(
      expected ? [`policy "p" forbids a plan to ${change.action} ${change.address}`] : [],
    );
  });

  test.each<[string, string, string | undefined, boolean]>([
    ["gold", HERE, undefined, true],
    ["gold", HERE, "tin", true],
    ["tin", HERE, undefined, false],
    ["tin", HERE, "tin", true],
    ["gold", GONE, "gold", true],
    ["gold", GONE, "tin", false],
    ["gold", GONE, undefined, true],
  ])("for the tier %s, %s that was %s is kept: %s", (tier, address, was, expected) => {
    const rule = policy(`resource = "aws_*"; when = tags.Tier == "${tier}"; forbid = ["delete"]`);
    const before = was && { tags: { Tier: was } };
    expect(judged(DB + rule, { address, action: "delete", before })).toHaveLength(expected ? 1 : 0);
  });

  test("an exception outlives its block, and a unit that moves and changes counts as moved", () => {
    const rule = policy(
      'resource = "aws_db_instance"; forbid = ["delete", "move"]',
      'except = { "component.old" = "migrated" }',
    );
    expect(judged(DB + rule, { address: GONE, action: "delete" })).toEqual([]);
    expect(judged(DB + rule, { address: HERE, action: "update", movedFrom: GONE })).toEqual([
      expect.stringContaining("to move"),
    ]);
  });
});
