import { diagnostic, type Span } from "@ubx/diagnostics";
import {
  isList,
  isMap,
  Unknown,
  type Evaluation,
  type Instance,
  type PartialValue,
  type Program,
  type Resource,
} from "@ubx/ir";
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
    if (instance.resource.kind === "data") continue;
    const key = stateKey(instance, instance.logicalName);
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

/** Pulumi's SDK drops the first of these keys in silence, and crashes on the second. */
const UNSENDABLE_KEYS = ["__proto__", "toString"];

function unsendableKey(value: PartialValue, clean: Set<PartialValue>): string | undefined {
  if ((!isList(value) && !isMap(value)) || clean.has(value)) return undefined;
  let key = isMap(value) ? UNSENDABLE_KEYS.find((name) => Object.hasOwn(value, name)) : undefined;
  for (const part of Object.values(value)) key ??= unsendableKey(part, clean);
  if (key === undefined) clean.add(value);
  return key;
}

/** What the built-in provider would refuse only in the middle of an apply. */
function builtInProblem(type: string, key: string, value: PartialValue): string | undefined {
  if (value instanceof Unknown) return undefined;
  if (type === "ubx_file" && key === "path" && value === "") return "the path of a file cannot be empty";
  if (type === "ubx_file" && key === "mode" && !/^0?[0-7]{3,4}$/.test(String(value)))
    return 'a mode is three or four octal digits, such as "0644"';
  if (type === "ubx_password" && key === "length" && !(Number.isInteger(value) && Number(value) >= 1))
    return "the length of a password is a whole number, at least 1";
  return undefined;
}

/** The checks that need every instance's final name and values. */
export function checkInstances(program: Program, { instances, outputs }: Evaluation, root: Scope): void {
  checkNames(instances, root);

  const clean = new Set<PartialValue>();
  const refuse = (span: Span | undefined, message: string, help?: string): void =>
    root.session.report(diagnostic("evaluation-failed", span, message, { help }));
  const checkKeys = (value: PartialValue, span: () => Span | undefined): void => {
    const key = unsendableKey(value, clean);
    if (key !== undefined)
      refuse(
        span(),
        `Pulumi's SDK cannot carry a key named "${key}"`,
        "rename the key, or pass the value as text with jsonencode(...)",
      );
  };

  for (const instance of instances) {
    const { resource, props } = instance;
    if (resource.module !== undefined) continue;
    for (const { key, value: expr } of resource.props) {
      const value = Object.hasOwn(props, key) ? props[key] : undefined;
      if (value === undefined) continue;
      const span = (): Span | undefined => spanOf(expr, root.session) ?? headerOf(instance, root);
      const problem = resource.type_path[0] === "ubx" ? builtInProblem(resource.type, key, value) : undefined;
      if (problem !== undefined) refuse(span(), problem);
      checkKeys(value, span);
    }
  }
  for (const { name, value } of program.outputs)
    checkKeys(outputs.get(name) ?? null, () => spanOf(value, root.session));
}
