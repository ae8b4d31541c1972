import type { Attribute } from "../../../frame/attribute.ts";
import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";
import { containersOf, field } from "./task.ts";

/** Container definitions are a list, whose fields have the types that the API gives them. */
export const containerFields: Rule = {
  code: "invalid-value",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_ContainerDefinition.html",
  types: ["aws_ecs_task_definition"],
  check(task, report) {
    const json = task.get("container_definitions").json;
    if (json?.count !== undefined && !Array.isArray(json.value))
      return report(json, "container_definitions must be a list of containers", { help: "put the container in [ ]" });
    if (json?.count === 0) report(json, "a task needs at least one container");
    for (const container of containersOf(task).containers) {
      needs(report, [task, "a container"], [field(container, "name"), field(container, "image")]);
      const inside = (list: string, ...keys: string[]): Attribute[] =>
        field(container, list).items.flatMap((item) => keys.map((key) => field(item, key)));
      const own = (...keys: string[]): Attribute[] => keys.map((key) => field(container, key));
      const expect = (type: string, words: string, parts: readonly Attribute[]): void => {
        for (const part of parts)
          if (typeof part.value !== "object" && typeof part.value !== type)
            report(part, `${part.label} must be ${words}, and is ${part.shown}`);
      };
      expect("number", "a number", [
        ...own("cpu", "memory", "memoryReservation"),
        ...inside("portMappings", "containerPort", "hostPort"),
      ]);
      expect("string", "text", inside("environment", "name", "value"));
      expect("boolean", "true or false", own("essential"));
      for (const list of own("environment", "secrets", "portMappings", "command", "entryPoint", "mountPoints"))
        if (typeof list.value !== "object" || (list.isSet && list.count !== undefined && !Array.isArray(list.value)))
          report(list, `${list.label} must be a list`);
      const name = field(container, "name");
      if (name.text && !/^[\w-]{1,255}$/.test(name.text))
        report(name, `the name ${name.shown} may have only letters, digits, hyphens and underscores`);
    }
  },
};
