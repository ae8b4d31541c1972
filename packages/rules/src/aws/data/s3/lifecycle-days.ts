import type { Attribute } from "../../../frame/attribute.ts";
import type { Report, Rule } from "../../../frame/rule.ts";

const INFREQUENT = ["STANDARD_IA", "ONEZONE_IA"];

function checkTimeline(rule: Attribute, prefix: string, field: string, report: Report): void {
  const moves = rule
    .all(`${prefix}transition`)
    .map((move) => ({ days: move.get(field), to: move.get("storage_class").text ?? "" }));
  const expiry = rule.get(`${prefix}expiration.${field}`);
  const infrequent = moves.find(({ to }) => INFREQUENT.includes(to))?.days;
  for (const { days, to } of moves) {
    if (days.number === undefined) continue;
    if (INFREQUENT.includes(to) && days.number < 30)
      report(days, `a move to ${to} needs at least 30 days, and has ${days.shown}`);
    if (/^(GLACIER|DEEP_ARCHIVE)/.test(to) && infrequent?.number !== undefined && days.number < infrequent.number + 30)
      report(days, `a move to ${to} must come at least 30 days after the move to infrequent access`, {
        with: [[infrequent, "that move is here"]],
      });
    if (expiry.number && expiry.number <= days.number)
      report(expiry, `${expiry.label} must be more than the ${days.shown} days of the move to ${to}`, {
        with: [[days, "that move is here"]],
      });
  }
}

/** An object stays 30 days before it moves to infrequent access and 30 days in it, and expires after its last move. */
export const lifecycleDays: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/userguide/lifecycle-transition-general-considerations.html",
  types: ["aws_s3_bucket_lifecycle_configuration"],
  check(configuration, report) {
    for (const rule of configuration.all("rule")) {
      checkTimeline(rule, "", "days", report);
      checkTimeline(rule, "noncurrent_version_", "noncurrent_days", report);
    }
  },
};
