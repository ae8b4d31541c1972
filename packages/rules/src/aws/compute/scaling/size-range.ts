import type { Rule } from "../../../frame/rule.ts";
import { pick } from "../../../values/presence.ts";
import { inOrder } from "../../../values/order.ts";

const SIZES: Readonly<Record<string, readonly string[]>> = {
  aws_autoscaling_group: ["min_size", "desired_capacity", "max_size"],
  aws_autoscaling_schedule: ["min_size", "desired_capacity", "max_size"],
  aws_appautoscaling_target: ["min_capacity", "max_capacity"],
  aws_eks_node_group: ["scaling_config.min_size", "scaling_config.desired_size", "scaling_config.max_size"],
  aws_batch_compute_environment: ["compute_resources.min_vcpus", "compute_resources.max_vcpus"],
};

/** The least, the desired and the greatest size are in that order. */
export const sizeRange: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/autoscaling/ec2/APIReference/API_CreateAutoScalingGroup.html",
  types: Object.keys(SIZES),
  check(unit, report) {
    for (const [type, names] of Object.entries(SIZES)) if (unit.is(type)) inOrder(report, ...pick(unit, ...names));
  },
};
