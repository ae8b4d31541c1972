import type { Rule } from "../../../frame/rule.ts";
import { containersOf, field } from "./task.ts";

/** A load balancer is connected to a container of the task, on one of its ports. */
export const serviceContainer: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_LoadBalancer.html",
  types: ["aws_ecs_service"],
  check(service, report) {
    const task = service.get("task_definition").target("aws_ecs_task_definition");
    // A task definition under ignore_changes may have been replaced by a later one.
    if (!task || service.get("task_definition").isIgnored || task.get("container_definitions").isIgnored) return;
    const { containers, areAll } = containersOf(task);
    if (!areAll || containers.some((container) => field(container, "name").text === undefined)) return;
    for (const balancer of service.all("load_balancer")) {
      const [name, port] = [balancer.get("container_name"), balancer.get("container_port")];
      const container = containers.find((candidate) => field(candidate, "name").text === name.text);
      if (name.text !== undefined && !container)
        report(name, `the task has no container ${name.shown}`, {
          with: [[task.get("container_definitions"), "its containers are here"]],
        });
      const mappings = container && field(container, "portMappings");
      const ports = mappings?.items.map((mapping) => field(mapping, "containerPort").number) ?? [];
      if (
        mappings?.count === ports.length &&
        port.number !== undefined &&
        !ports.includes(undefined) &&
        !ports.includes(port.number)
      )
        report(port, `the container ${name.shown} has no port ${port.number}`, {
          with: [[mappings, "its ports are here"]],
        });
    }
  },
};
