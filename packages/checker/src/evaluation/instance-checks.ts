import { diagnostic } from "@ubx/diagnostics";
import { Unknown, type Evaluation, type Instance, type PartialValue, type Resource } from "@ubx/ir";
import type { Scope } from "../context.ts";
import { headerOf } from "./blocks-of-instances.ts";
import { spanOf } from "./failures.ts";

/** What an engine tells resources apart by, their parents aside. */
export function stateKey({ resource, props }: Pick<Instance, "resource" | "props">, logicalName: string): string {
  const custom =
    resource.type === "kubernetes_apiextensions_custom_resource" ? JSON.stringify([props.api_version, props.kind]) : "";
  return `${resource.type}${custom} ${logicalName}`;
}

function checkNames(instances: readonly Instance[], root: Scope): void {
  const byName = new Map<string, Instance>();
  const clashing = new Set<Instance | undefined>();
  const reported = new Set<Resource>();
  for (const instance of instances) {
    // An engine tells the answers that it has for a plan apart by name too.
    if (instance.resource.kind === "data" && !instance.resource.known_at_plan) continue;
    const key = `${instance.resource.kind} ${stateKey(instance, instance.logicalName)}`;
    const other = byName.get(key);
    if (!other) byName.set(key, instance);
    else if (!clashing.add(instance).has(instance.parent) && !reported.has(instance.resource)) {
      reported.add(instance.resource);
      const span = headerOf(other, root);
      const message = `${instance.address} and ${other.address} would both be named "${instance.logicalName}" in state`;
      root.session.report(
        diagnostic("duplicate-instance", headerOf(instance, root), message, {
          help: "rename one of the blocks, or change the key",
          related: span && [{ span, message: "the other is declared here" }],
        }),
      );
    }
  }
}

/** What the built-in provider would refuse only in the middle of an apply. */
function builtInProblem(type: string, key: string, value: PartialValue): string | undefined {
  if (value instanceof Unknown) return undefined;
  if (type === "ubx_file" && key === "path" && value === "") return "the path of a file cannot be empty";
  if (type === "ubx_file" && key === "mode" && !/^0?[0-7]{3,4}$/.test(String(value)))
    return 'a mode is three or four octal digits, such as "0644"';
  if (type === "ubx_password" && key === "length" && !(Number.isInteger(value) && Number(value) >= 1))
    return "the length of a password must be a whole number, at least 1";
  return undefined;
}

/** The checks that need every instance's final name and values. */
export function checkInstances({ instances }: Evaluation, root: Scope): void {
  if (root.session.manifest.logical_names !== false) checkNames(instances, root);

  for (const instance of instances) {
    const { resource, props } = instance;
    if (resource.module !== undefined || resource.type_path[0] !== "ubx") continue;
    for (const { key, value: expr } of resource.props) {
      const value = Object.hasOwn(props, key) ? props[key] : undefined;
      const problem = value === undefined ? undefined : builtInProblem(resource.type, key, value);
      if (problem !== undefined)
        root.session.report(
          diagnostic("evaluation-failed", spanOf(expr, root.session) ?? headerOf(instance, root), problem),
        );
    }
  }
}
