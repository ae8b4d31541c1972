import type { Rule } from "../../../frame/rule.ts";
import { excludes, isBlank, pick, type Cause } from "../../../values/presence.ts";

/** A service's launch type decides what else it may have. */
export const serviceLaunch: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_CreateService.html",
  types: ["aws_ecs_service"],
  check(service, report) {
    const [launch, strategy] = [service.get("launch_type"), service.get("scheduling_strategy")];
    const cause: Cause = [launch, `a service with the launch type ${launch.text}`];
    if (launch.text) excludes(report, cause, [service.get("capacity_provider_strategy")]);
    if (launch.text === "EC2")
      excludes(report, cause, [service.get("network_configuration.assign_public_ip"), service.get("platform_version")]);
    if (launch.text === "FARGATE") {
      excludes(report, cause, pick(service, "ordered_placement_strategy", "placement_constraints"));
      if (strategy.text === "DAEMON")
        report(strategy, "Fargate has no daemon services", { with: [[launch, "because of this"]] });
      const task = service.get("task_definition").target("aws_ecs_task_definition");
      const unfit =
        task && (task.get("network_mode").or("bridge") ?? "awsvpc") !== "awsvpc"
          ? task.get("network_mode")
          : task && pick(task, "cpu", "memory").find(isBlank);
      if (unfit)
        report(launch, "the task cannot run on Fargate, which needs the network mode awsvpc, cpu and memory", {
          code: "resource-conflict",
          with: [[unfit, "this task lacks that"]],
        });
    }
    const [least, most] = [
      service.get("deployment_minimum_healthy_percent"),
      service.get("deployment_maximum_percent"),
    ];
    if (strategy.or("REPLICA") === "REPLICA" && least.or(100) === 100 && most.number === 100)
      report(most, "with both percentages at 100, a deployment could neither start nor stop a task", {
        with: [[least, "the other is here"]],
      });
    if ((least.number ?? 0) > 100) report(least, `${least.label} is at most 100`, { code: "invalid-value" });
  },
};
