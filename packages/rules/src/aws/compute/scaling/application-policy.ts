import type { Rule } from "../../../frame/rule.ts";
import { isGiven, needs } from "../../../values/presence.ts";

/** An application scaling policy has the block of its type, and a count of requests names its target group. */
export const applicationPolicy: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/autoscaling/application/APIReference/API_PutScalingPolicy.html",
  types: ["aws_appautoscaling_policy"],
  check(policy, report) {
    const [type, tracking] = [policy.get("policy_type"), policy.get("target_tracking_scaling_policy_configuration")];
    if (type.or("StepScaling") === "StepScaling")
      needs(report, [type, "a policy of type StepScaling"], [policy.get("step_scaling_policy_configuration")], {
        help: isGiven(tracking) ? 'set policy_type = "TargetTrackingScaling"' : undefined,
      });
    if (type.text === "TargetTrackingScaling")
      needs(report, [type, "a policy of type TargetTrackingScaling"], [tracking]);
    const metric = tracking.get("predefined_metric_specification.predefined_metric_type");
    if (metric.text === "ALBRequestCountPerTarget")
      needs(
        report,
        [metric, "the metric ALBRequestCountPerTarget"],
        [tracking.get("predefined_metric_specification.resource_label")],
      );
  },
};
