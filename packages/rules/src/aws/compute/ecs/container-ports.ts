import type { Rule } from "../../../frame/rule.ts";
import { excludes } from "../../../values/presence.ts";
import { containersOf, field } from "./task.ts";

/** With the network mode awsvpc or host, a container's ports are the host's. */
export const containerPorts: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_PortMapping.html",
  types: ["aws_ecs_task_definition"],
  check(task, report) {
    const mode = task.get("network_mode");
    if (mode.text !== "awsvpc" && mode.text !== "host") return;
    const { containers } = containersOf(task);
    for (const mapping of containers.flatMap((container) => field(container, "portMappings").items)) {
      const [inner, outer] = [field(mapping, "containerPort"), field(mapping, "hostPort")];
      if (outer.number && inner.number !== undefined && outer.number !== inner.number)
        report(
          outer,
          `with the network mode ${mode.text}, hostPort must equal containerPort, which is ${inner.shown}`,
          { with: [[mode, "the mode is here"]] },
        );
    }
    if (mode.text === "awsvpc")
      excludes(
        report,
        [mode, "the network mode awsvpc"],
        containers.flatMap((container) => [field(container, "links"), field(container, "hostname")]),
      );
  },
};
