// Holds a stack's values against the manifest of the chosen engine.
import { diagnostic } from "@ubx/diagnostics";
import {
  findField,
  isList,
  isMap,
  type EngineRefusal,
  type Evaluation,
  type Instance,
  type PartialValue,
  type Program,
  type Type,
} from "@ubx/ir";
import type { Scope } from "../context.ts";
import { refusalLocator } from "./locate.ts";

/** Pulumi's SDK drops the first of these keys in silence, and crashes on the second. A plugin may be built on it. */
const RESERVED_KEYS = ["__proto__", "toString"];

function reservedKey(value: PartialValue, reserved: readonly string[], clean: Set<PartialValue>): string | undefined {
  if ((!isList(value) && !isMap(value)) || clean.has(value)) return undefined;
  let key = isMap(value) ? reserved.find((name) => Object.hasOwn(value, name)) : undefined;
  for (const part of Object.values(value)) key ??= reservedKey(part, reserved, clean);
  if (key === undefined) clean.add(value);
  return key;
}

/** The type of an instance, or the attributes that it sets, if the engine lacks them. */
function unsupported({ resource, props, address }: Instance, { session }: Scope): EngineRefusal[] {
  const { binding, types } = session.manifest;
  const type = session.host.schemas.type(resource.kind === "data" ? "lookup" : "resource", resource.type);
  const names = [resource.type, type?.terraform, resource.type_path[0]];
  const isListed = !types || types.some((name) => names.includes(name));
  const isBound = !binding || (binding === "pulumi" ? !type || type.token : type?.terraform);
  if (!isListed || !isBound) return [{ message: `it has no type ${resource.type}`, address }];

  const found: EngineRefusal[] = [];
  const visit = (value: PartialValue, of: Type, path: readonly string[]): void => {
    if (!binding || (!isList(value) && !isMap(value))) return;
    if ("element" in of) for (const item of Object.values(value)) visit(item, of.element, path);
    if (of.kind !== "named") return;
    for (const [name, item] of Object.entries(value)) {
      const field = item === null ? undefined : findField(session.objects(of.name), name);
      if (field?.[binding] !== undefined) visit(item, field.type, [...path, name]);
      else if (field) found.push({ message: `it has no attribute "${name}"`, address, attribute: [...path, name] });
    }
  };
  if (type) visit(props, { kind: "named", name: type.inputs }, []);
  return found;
}

export function checkManifest(program: Program, evaluation: Evaluation, root: Scope): void {
  const { report, manifest } = root.session;
  const { spanFor, diagnose } = refusalLocator(program, evaluation, root);
  const clean = new Set<PartialValue>();
  const checkKeys = (value: PartialValue | undefined, place: Pick<EngineRefusal, "expr" | "address">): void => {
    const key = reservedKey(value ?? null, manifest.reserved_keys ?? RESERVED_KEYS, clean);
    if (key === undefined) return;
    const message = `the engine "${program.engine}" cannot carry a key named "${key}"`;
    const help = "rename the key, or pass the value as text with jsonencode(...)";
    report(diagnostic("evaluation-failed", spanFor(place), message, { help }));
  };

  for (const instance of evaluation.instances) {
    const { resource, props, address } = instance;
    if (resource.module !== undefined) continue;
    unsupported(instance, root).map(diagnose).forEach(report);
    for (const { key, value: expr } of resource.props)
      if (Object.hasOwn(props, key)) checkKeys(props[key], { expr, address });
  }
  for (const { name, value: expr } of program.outputs) checkKeys(evaluation.outputs.get(name), { expr });
}
