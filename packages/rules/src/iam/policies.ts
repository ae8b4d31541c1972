// Finds the policies of a stack, and says what kind each is.
import type { Attribute } from "../frame/attribute.ts";
import type { Report } from "../frame/rule.ts";
import type { Unit } from "../frame/unit.ts";
import { forType } from "../values/by-type.ts";
import { statementsOfJson, statementsOfLookup, type Statement } from "./statements.ts";

export type PolicyKind = "identity" | "trust" | "bucket" | "key" | "topic" | "resource" | "unused";

export interface Policy {
  readonly kind: PolicyKind;
  /** The attribute that takes it. */
  readonly use: Attribute;
  /** Absent for a lookup's. */
  readonly json?: Attribute;
  readonly statements: readonly Statement[];
}

const each = (kind: PolicyKind, ...types: readonly string[]): Record<string, Record<string, PolicyKind>> =>
  Object.fromEntries(types.map((type) => [type, { policy: kind }]));

const PLACES: Readonly<Record<string, Readonly<Record<string, PolicyKind>>>> = {
  ...each("identity", "aws_iam_policy", "aws_iam_role_policy", "aws_iam_user_policy", "aws_iam_group_policy"),
  ...each("bucket", "aws_s3_bucket_policy", "aws_s3_bucket"),
  ...each("key", "aws_kms_key", "aws_kms_key_policy"),
  ...each("topic", "aws_sns_topic", "aws_sns_topic_policy"),
  ...each(
    "resource",
    "aws_sqs_queue",
    "aws_sqs_queue_policy",
    "aws_ecr_repository_policy",
    "aws_secretsmanager_secret",
    "aws_secretsmanager_secret_policy",
    "aws_efs_file_system_policy",
    "aws_vpc_endpoint",
    "aws_api_gateway_rest_api_policy",
    "aws_cloudwatch_event_bus_policy",
    "aws_backup_vault_policy",
  ),
  aws_iam_role: { assume_role_policy: "trust", "inline_policy.policy": "identity" },
  aws_ssoadmin_permission_set_inline_policy: { inline_policy: "identity" },
  aws_cloudwatch_log_resource_policy: { policy_document: "resource" },
  aws_opensearch_domain: { access_policies: "resource" },
};

const LOOKUP = "data.aws_iam_policy_document";

export const POLICY_TYPES = [...Object.keys(PLACES), LOOKUP];

function policyAt(use: Attribute, kind: PolicyKind): Policy | undefined {
  const lookup = use.reference?.attribute.endsWith("json") ? use.target(LOOKUP) : undefined;
  if (lookup) return { kind, use, statements: statementsOfLookup(lookup) };
  // Pulumi also takes the document as an object.
  const json = use.json ?? (use.count ? use : undefined);
  return json?.count === undefined ? undefined : { kind, use, json, statements: statementsOfJson(json) };
}

const known = new WeakMap<Unit, readonly Policy[]>();

function policiesOf(unit: Unit): readonly Policy[] {
  if (unit.is(LOOKUP)) return [{ kind: "unused", use: unit, statements: statementsOfLookup(unit) }];
  return Object.entries(forType(PLACES, unit) ?? {}).flatMap(([path, kind]) =>
    unit.all(path).flatMap((use) => policyAt(use, kind) ?? []),
  );
}

/** A lookup refuses nothing itself, so what is wrong in it is certain only where a resource uses it. */
export function forEachPolicy(unit: Unit, report: Report, check: (policy: Policy, report: Report) => void): void {
  if (!known.has(unit)) known.set(unit, policiesOf(unit));
  for (const policy of known.get(unit) ?? [])
    check(policy, (at, message, details = {}) => {
      const used = at.unit === unit ? [] : [[policy.use, "the policy is used here"] as const];
      // Outside IAM, S3 and KMS, how strictly a service reads its policy is not documented.
      const likely = details.likely === true || policy.kind === "unused" || policy.kind === "resource";
      report(at, message, { ...details, likely, with: [...(details.with ?? []), ...used] });
    });
}
