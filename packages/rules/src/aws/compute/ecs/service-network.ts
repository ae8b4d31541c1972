import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs, type Cause } from "../../../values/presence.ts";

/** A service has a network configuration, and targets by address, exactly when its task has the mode awsvpc. */
export const serviceNetwork: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_CreateService.html",
  types: ["aws_ecs_service"],
  check(service, report) {
    const [network, launch] = [service.get("network_configuration"), service.get("launch_type")];
    const task = service.get("task_definition").target("aws_ecs_task_definition");
    const mode = task?.get("network_mode");
    const name = launch.text === "FARGATE" ? "awsvpc" : mode?.or("bridge");
    if (name === undefined || service.get("deployment_controller.type").or("ECS") === "EXTERNAL") return;
    const cause: Cause =
      launch.text === "FARGATE" || !mode
        ? [launch, "a Fargate service"]
        : [mode, `a service whose task has the network mode ${name}`];
    if (name === "awsvpc") needs(report, cause, [network]);
    else excludes(report, cause, [network]);

    const wanted = name === "awsvpc" ? "ip" : "instance";
    for (const arn of service.all("load_balancer.target_group_arn")) {
      const type = arn.target("aws_lb_target_group")?.get("target_type");
      const found = type?.or("instance");
      if (type && found && found !== wanted)
        report(arn, `${cause[1]} needs a target group of type ${wanted}, and this one's is ${found}`, {
          with: [
            [type, `set target_type = "${wanted}" here`],
            [cause[0], "because of this"],
          ],
        });
    }
  },
};
