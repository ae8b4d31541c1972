import type { Rule } from "../../../frame/rule.ts";
import { isBlank, isGiven, needs } from "../../../values/presence.ts";
import { containersOf, fargateOf, field } from "./task.ts";
import { inOrder } from "../../../values/order.ts";

/** Containers fit into their task, and have a memory limit if it has none. */
export const containerResources: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/developerguide/task_definition_parameters.html",
  types: ["aws_ecs_task_definition"],
  check(task, report) {
    const { containers } = containersOf(task);
    const [cpu, memory] = [task.get("cpu"), task.get("memory")];
    for (const container of containers) {
      const [hard, soft] = [field(container, "memory"), field(container, "memoryReservation")];
      if (isBlank(memory) && isBlank(soft) && !fargateOf(task))
        needs(report, [task, "a task without memory of its own"], [hard]);
      inOrder(report, ...[soft, hard, memory].filter(isGiven));
    }
    const total = containers.reduce((sum, container) => sum + (field(container, "cpu").number ?? 0), 0);
    if (cpu.number && total > cpu.number)
      report(cpu, `the containers ask for ${total} CPU units, and the task has ${cpu.number}`);
  },
};
