import type { Attribute } from "../../../frame/attribute.ts";
import type { Unit } from "../../../frame/unit.ts";

/** A field of a container's JSON. The provider reads its keys in any letter case. */
export function field(object: Attribute, name: string): Attribute {
  return object.entries.find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1] ?? object.at(name);
}

/** The containers of a task definition that can be seen, and whether those are all. */
export function containersOf(task: Unit): { readonly containers: readonly Attribute[]; readonly areAll: boolean } {
  const json = task.get("container_definitions").json;
  const containers = json?.items.filter(({ count }) => count !== undefined) ?? [];
  return { containers, areAll: containers.length > 0 && containers.length === json?.count };
}

/** The element of `requires_compatibilities` that asks for Fargate. */
export const fargateOf = (task: Unit): Attribute | undefined =>
  task.all("requires_compatibilities").find(({ text }) => text === "FARGATE");
