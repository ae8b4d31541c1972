import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs, pick, type Cause } from "../../../values/presence.ts";

const SETTINGS = new Map([
  ["SimpleScaling", ["adjustment_type", "scaling_adjustment"]],
  ["StepScaling", ["adjustment_type", "step_adjustment"]],
  ["TargetTrackingScaling", ["target_tracking_configuration"]],
  ["PredictiveScaling", ["predictive_scaling_configuration"]],
]);

/** Each type of scaling policy has its own settings. */
export const policyType: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/autoscaling/ec2/APIReference/API_PutScalingPolicy.html",
  types: ["aws_autoscaling_policy"],
  check(policy, report) {
    const type = policy.get("policy_type");
    const name = type.or("SimpleScaling");
    const own = SETTINGS.get(name ?? "");
    if (!own) return;
    const cause: Cause = [type, `a policy of type ${name}`];
    // An adjustment of 0 is a value, so only its absence is a mistake.
    needs(
      report,
      cause,
      pick(policy, ...own).filter(({ number }) => number !== 0),
    );
    const others = [...SETTINGS.values()]
      .flat()
      .filter((setting) => !own.includes(setting) && setting !== "adjustment_type");
    excludes(report, cause, pick(policy, ...others));
  },
};
