import type { Rule } from "../../../frame/rule.ts";
import { repeats } from "../../../values/groups.ts";
import { containersOf, field } from "./task.ts";

/** Containers have names of their own, one is essential, and what they name exists in the task. */
export const containerNames: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/developerguide/task_definition_parameters.html",
  types: ["aws_ecs_task_definition"],
  check(task, report) {
    const { containers, areAll } = containersOf(task);
    const names = containers.map((container) => field(container, "name"));
    for (const [later, first] of repeats(names, ({ text }) => text))
      report(later, `two containers are named ${later.shown}`, { with: [[first, "the other is here"]] });
    const essentials = containers.map((container) => field(container, "essential"));
    if (areAll && essentials[0] && essentials.every(({ bool }) => bool === false))
      report(essentials[0], "at least one container of a task must be essential");

    const volumes = task.all("volume.name");
    const references = [
      ["dependsOn", "containerName", "container", areAll ? names : undefined],
      ["mountPoints", "sourceVolume", "volume", volumes.length === task.get("volume").count ? volumes : undefined],
    ] as const;
    for (const [list, key, kind, declared] of references) {
      const known = new Set(declared?.map(({ text }) => text));
      if (!declared || known.has(undefined)) continue;
      for (const name of containers
        .flatMap((container) => field(container, list).items)
        .map((item) => field(item, key)))
        if (name.text !== undefined && !known.has(name.text)) report(name, `the task has no ${kind} ${name.shown}`);
    }
  },
};
