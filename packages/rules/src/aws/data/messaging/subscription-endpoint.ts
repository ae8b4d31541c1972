import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs, type Cause } from "../../../values/presence.ts";

const ENDPOINTS = new Map<string, readonly [RegExp, string]>([
  ["http", [/^http:\/\//i, "a URL that starts with http://"]],
  ["https", [/^https:\/\//i, "a URL that starts with https://"]],
  ["email", [/@/, "an email address"]],
  ["email-json", [/@/, "an email address"]],
  ["sms", [/^[+\d]/, "a phone number"]],
  ["sqs", [/^arn:[^:]*:sqs:/, "a queue's ARN"]],
  ["lambda", [/^arn:[^:]*:lambda:/, "a function's ARN"]],
  ["firehose", [/^arn:[^:]*:firehose:/, "a delivery stream's ARN"]],
  ["application", [/^arn:/, "an ARN"]],
]);

/** A subscription's endpoint and options fit its protocol. */
export const subscriptionEndpoint: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/sns/latest/api/API_Subscribe.html",
  types: ["aws_sns_topic_subscription"],
  check(subscription, report) {
    const [protocol, endpoint] = [subscription.get("protocol"), subscription.get("endpoint")];
    const [pattern, words] = ENDPOINTS.get(protocol.text?.toLowerCase() ?? "") ?? [];
    if (!pattern) return;
    const cause: Cause = [protocol, `the protocol ${protocol.text}`];
    if (endpoint.text !== undefined && !pattern.test(endpoint.text))
      report(endpoint, `${cause[1]} needs ${words} as its endpoint`, { with: [[protocol, "because of this"]] });
    if (protocol.text === "firehose") needs(report, cause, [subscription.get("subscription_role_arn")]);
    if (["email", "email-json", "sms", "lambda", "application"].includes(protocol.text ?? ""))
      excludes(report, cause, [subscription.get("raw_message_delivery")]);
  },
};
