import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";
import { containersOf, fargateOf, field } from "./task.ts";

/** The awslogs driver needs its group and its region, and on Fargate a prefix. */
export const containerLogs: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_LogConfiguration.html",
  types: ["aws_ecs_task_definition"],
  check(task, report) {
    for (const logs of containersOf(task).containers.map((container) => field(container, "logConfiguration"))) {
      const driver = field(logs, "logDriver");
      const names = ["awslogs-group", "awslogs-region", ...(fargateOf(task) ? ["awslogs-stream-prefix"] : [])];
      if (driver.text === "awslogs")
        needs(
          report,
          [driver, "the log driver awslogs"],
          names.map((name) => field(logs, "options").at(name)),
        );
    }
  },
};
