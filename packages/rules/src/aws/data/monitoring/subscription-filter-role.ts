import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs } from "../../../values/presence.ts";

/** Logs reach a stream through a role, and a function without one. */
export const subscriptionFilterRole: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonCloudWatchLogs/latest/APIReference/API_PutSubscriptionFilter.html",
  types: ["aws_cloudwatch_log_subscription_filter"],
  check(filter, report) {
    const [destination, role] = [filter.get("destination_arn"), filter.get("role_arn")];
    if (destination.target("aws_kinesis_stream", "aws_kinesis_firehose_delivery_stream"))
      needs(report, [destination, "a filter that sends to a stream"], [role]);
    if (destination.target("aws_lambda_function"))
      excludes(report, [destination, "a filter that sends to a function"], [role]);
  },
};
