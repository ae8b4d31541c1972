// The converter writes a provisioner as a `ubx_command` whose trigger `provisions` reads the unit that it belonged to.
import { randomUUID } from "node:crypto";
import {
  children,
  evaluate,
  isList,
  isMap,
  Unknown,
  type Evaluation,
  type Expr,
  type Instance,
  type Program,
  type Value,
} from "@ubx/plugin-sdk";
import { COMMAND_ARGUMENTS } from "@ubx/plugin-sdk/commands";
import { COMMAND_TYPE } from "../built-in/names.ts";
import type { Difference } from "../changes/tofu-plan.ts";
import type { StateInstance } from "../state/snapshot.ts";
import { markedPaths } from "./marks.ts";
import type { Match } from "./matching.ts";

const nodesOf = (expr: Expr): Expr[] => [expr, ...children(expr).flatMap(nodesOf)];

/** The unit's attribute that the trigger `provisions` reads, perhaps inside a conversion or before a `??`. */
function provisioned(command: Instance, evaluation: Evaluation): Unknown["origin"] {
  const { triggers = null } = command.props;
  const trigger = isMap(triggers) ? triggers.provisions : undefined;
  if (!(trigger instanceof Unknown)) return undefined;
  if (trigger.origin?.kind === "attribute") return trigger.origin;
  const written = command.resource.props
    .flatMap(({ key, value }) => (key === "triggers" ? nodesOf(value) : []))
    .flatMap((node) => (node.kind === "object" ? node.entries : []))
    .find(({ key }) => key.kind === "literal" && key.value === "provisions");
  const read = written && nodesOf(written.value).find(({ kind }) => kind === "read");
  try {
    const value = read && evaluation.valueOf(read, { within: command });
    return value instanceof Unknown ? value.origin : undefined;
  } catch {
    // It stands in a loop, or in a branch that is not taken.
    return undefined;
  }
}

/**
 * The commands that Terraform has run, each with the value that its trigger had then. It taints an object whose provisioner
 * fails, and runs the provisioner again when it replaces that object.
 */
export function provisionersRun(program: Program, matches: readonly Match[]): Map<string, Value> {
  const objects = new Map(matches.map(({ unit, object }) => [unit.address, object]));
  const evaluation = evaluate(program);
  const run = new Map<string, Value>();
  for (const command of evaluation.instances.filter(({ resource }) => resource.type === COMMAND_TYPE)) {
    const origin = provisioned(command, evaluation);
    if (origin?.kind !== "attribute") continue;
    const current = objects.get(origin.instance.address)?.instances.find(({ deposed }) => !deposed);
    if (current && current.status !== "tainted")
      run.set(command.address, current.attributes[String(origin.path[0])] ?? null);
  }
  return run;
}

/** The arguments of which the plan does not know every part. The trigger is known from state. */
export function unknownArguments({ after_unknown: unknown }: Difference): string[] {
  const paths = markedPaths(unknown).filter(([name, key]) => name !== "triggers" || key !== "provisions");
  return COMMAND_ARGUMENTS.filter((name) => paths.some(([first]) => first === name));
}

/**
 * The command as it would be stored had it run, with nothing for a part that is unknown. One that has a `destroy` cannot be
 * stored like that, because it would later run with that part missing.
 */
export function commandAsRun(change: Difference, provisions: Value): StateInstance | undefined {
  const planned = isMap(change.after) ? change.after : {};
  const unknown = unknownArguments(change);
  if (unknown.length > 0 && (planned.destroy != null || unknown.includes("destroy"))) return undefined;
  const { create = null, triggers = null } = planned;
  const known = isMap(triggers) ? triggers : {};
  return {
    schema_version: 0,
    attributes: {
      ...planned,
      create: isList(create) && !unknown.includes("create") ? create : ["(run by Terraform)"],
      triggers: { ...known, provisions: known.provisions ?? provisions },
      id: randomUUID(),
      stdout: "",
    },
  };
}
