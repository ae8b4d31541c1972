import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";

const NEED_A_ROLE = [
  "aws_ecs_cluster",
  "aws_sfn_state_machine",
  "aws_kinesis_stream",
  "aws_kinesis_firehose_delivery_stream",
  "aws_codebuild_project",
  "aws_codepipeline",
  "aws_cloudwatch_event_api_destination",
];

/** A target is on its rule's bus, and has what its kind of resource needs. */
export const eventTarget: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/eventbridge/latest/APIReference/API_PutTargets.html",
  types: ["aws_cloudwatch_event_target"],
  check(target, report) {
    const [arn, role] = [target.get("arn"), target.get("role_arn")];
    const rule = target.get("rule").target("aws_cloudwatch_event_rule");
    if (arn.target("aws_sqs_queue")?.get("fifo_queue").bool)
      needs(report, [arn, "a FIFO queue as a target"], [target.get("sqs_target.message_group_id")]);
    if (arn.target("aws_ecs_cluster")) needs(report, [arn, "an ECS cluster as a target"], [target.get("ecs_target")]);
    if (arn.target(...NEED_A_ROLE) && rule?.get("role_arn").isUnset)
      needs(report, [arn, "this kind of target"], [role]);

    const bus = rule?.get("event_bus_name");
    if (bus && (bus.target("aws_cloudwatch_event_bus") || (bus.text && !/(^|\/)default$/.test(bus.text))))
      needs(report, [bus, "a target of a rule on a custom bus"], [target.get("event_bus_name")]);
  },
};
