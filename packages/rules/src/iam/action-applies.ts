import type { Attribute } from "../frame/attribute.ts";
import type { Rule } from "../frame/rule.ts";
import { POLICY_TYPES, forEachPolicy } from "./policies.ts";
import { oneOrMany } from "./statements.ts";
import { actionsOfService, arnServiceOf } from "./tables.ts";

/** The service of an ARN, and for S3 whether it is of a bucket or of objects. Undefined where it could be anything. */
function targetOf(resource: Attribute): string | undefined {
  const [start, ...rest] = resource.pieces;
  const unit = start?.reference?.attribute === "arn" ? start.reference.unit : undefined;
  if (unit?.is("aws_s3_bucket", "data.aws_s3_bucket"))
    return rest.length === 0 ? "bucket" : rest[0]?.text?.startsWith("/") ? "object" : "s3";
  if (unit) return arnServiceOf(unit.type);
  const [, service, tail = ""] = /^arn:[\w-]+:([\w-]+):(.*)$/.exec(start?.text ?? "") ?? [];
  if (service !== "s3" || !tail.startsWith("::")) return service;
  return /^[^*?]*\//.test(tail) ? "object" : rest.length === 0 && !/[*?$&]/.test(tail) ? "bucket" : "s3";
}

function applies(action: string, target: string): boolean {
  const [prefix = "", name = ""] = action.split(":");
  const service = prefix.toLowerCase();
  const { arnServices, onBuckets, onObjects } = actionsOfService(service) ?? {};
  const isInS3 = target === "bucket" || target === "object";
  if (isInS3 && service === "s3") return !(target === "bucket" ? onObjects : onBuckets)?.includes(name);
  // CodeConnections was renamed, and each of its two names takes the other's ARNs.
  if (service.endsWith("connections") && target.endsWith("connections")) return true;
  return !arnServices || [service, ...arnServices].includes(isInS3 ? "s3" : target);
}

/** An action applies to one of its statement's resources. S3 refuses a bucket's policy otherwise, and elsewhere it has no effect. */
export const actionApplies: Rule = {
  code: "invalid-iam-policy",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/userguide/security_iam_service-with-iam.html",
  types: POLICY_TYPES,
  check(unit, reportTo) {
    forEachPolicy(unit, reportTo, ({ kind, statements }, report) => {
      for (const {
        action: [actions],
        resource: [resources],
      } of statements) {
        const targets = oneOrMany(resources).map(targetOf);
        const named = oneOrMany(actions);
        if (targets.length === 0 || (resources.place.declared && resources.count === undefined)) continue;
        const idle = named.filter(({ text }) => text && targets.every((target) => target && !applies(text, target)));
        // Many policies list a service's actions loosely. So outside S3, only a statement with no effect at all is reported.
        const [first] =
          idle.length === (actions.count ?? 1)
            ? idle
            : idle.filter(
                ({ text }) =>
                  text?.startsWith("s3:") && targets.some((target) => target === "bucket" || target === "object"),
              );
        if (!first) continue;
        const help = !first.text?.startsWith("s3:")
          ? undefined
          : targets.includes("bucket")
            ? 'it applies to objects, so add "/*" to the ARN'
            : targets.includes("object")
              ? "it applies to a bucket, so add the bucket's own ARN"
              : undefined;
        report(resources, `${first.shown} does not apply to any resource of its statement`, {
          likely: kind !== "bucket",
          help,
          with: [[first, "the action is here"]],
        });
      }
    });
  },
};
