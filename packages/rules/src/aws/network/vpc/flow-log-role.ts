import type { Rule } from "../../../frame/rule.ts";
import { excludes, isGiven, needs, pick } from "../../../values/presence.ts";

/** A flow log needs a role to write to CloudWatch Logs, and takes none for S3. */
export const flowLogRole: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateFlowLogs.html",
  types: ["aws_flow_log"],
  check(log, report) {
    const [type, role] = [log.get("log_destination_type"), log.get("iam_role_arn")];
    if (type.or("cloud-watch-logs") === "cloud-watch-logs")
      needs(report, [type, "a flow log to CloudWatch Logs"], [role]);
    if (type.text === "s3") excludes(report, [type, "a flow log to S3"], [role]);
    if (pick(log, "vpc_id", "subnet_id", "eni_id").some(isGiven))
      needs(report, [log, "this flow log"], [log.get("traffic_type")]);
  },
};
