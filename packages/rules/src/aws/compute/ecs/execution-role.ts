import type { Rule } from "../../../frame/rule.ts";
import { isGiven, needs, type Cause } from "../../../values/presence.ts";
import { containersOf, fargateOf, field } from "./task.ts";

/** ECS reads secrets, and on Fargate writes logs and pulls from ECR, through the execution role. */
export const executionRole: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/developerguide/task_execution_IAM_role.html",
  types: ["aws_ecs_task_definition"],
  check(task, report) {
    for (const container of task.get("execution_role_arn").isUnset ? containersOf(task).containers : []) {
      const [secrets, image, driver] = [
        field(container, "secrets"),
        field(container, "image"),
        field(field(container, "logConfiguration"), "logDriver"),
      ];
      const isFromEcr = image.pieces.some(
        (piece) => piece.text?.includes(".dkr.ecr.") || piece.target("aws_ecr_repository"),
      );
      const reasons: (Cause | false | undefined)[] = [
        isGiven(secrets) && [secrets, "a task with secrets"],
        fargateOf(task) && driver.text === "awslogs" && [driver, "a Fargate task that logs to CloudWatch"],
        fargateOf(task) && isFromEcr && [image, "a Fargate task with an image in ECR"],
      ];
      const cause = reasons.find(Boolean);
      if (cause) return needs(report, cause, [task.get("execution_role_arn")]);
    }
  },
};
