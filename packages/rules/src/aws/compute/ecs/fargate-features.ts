import type { Rule } from "../../../frame/rule.ts";
import { excludes, type Cause } from "../../../values/presence.ts";
import { containersOf, fargateOf, field } from "./task.ts";

/** A Fargate task has its own network interface, and no access to a host. */
export const fargateFeatures: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/developerguide/fargate-tasks-services.html",
  types: ["aws_ecs_task_definition"],
  check(task, report) {
    const [fargate, mode] = [fargateOf(task), task.get("network_mode")];
    if (!fargate) return;
    const cause: Cause = [fargate, "a Fargate task"];
    const name = mode.or("bridge");
    if (name !== undefined && name !== "awsvpc")
      report(mode, 'a Fargate task needs network_mode = "awsvpc"', {
        meant: mode.text && "awsvpc",
        with: [[fargate, "because of this"]],
      });
    excludes(report, cause, [
      task.get("placement_constraints"),
      ...task.all("volume.host_path"),
      ...task.all("volume.docker_volume_configuration"),
    ]);
    for (const container of containersOf(task).containers) {
      excludes(
        report,
        cause,
        ["privileged", "dnsServers", "extraHosts"].map((key) => field(container, key)),
      );
      const driver = field(field(container, "logConfiguration"), "logDriver");
      if (driver.text && !["awslogs", "splunk", "awsfirelens"].includes(driver.text))
        report(driver, `Fargate has no log driver ${driver.shown}`, { help: "it has awslogs, splunk and awsfirelens" });
    }
  },
};
