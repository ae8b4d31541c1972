// `replace_triggered_by`. ubx reads a plan, and asks for each replacement that it triggers, so it works on every engine.
import { isDeepStrictEqual } from "node:util";
import {
  formatKey,
  isList,
  isMap,
  type AttributePath,
  type Evaluation,
  type Instance,
  type PartialValue,
} from "@ubx/ir";
import type { Change, Plan, StoredResource } from "@ubx/plugin-sdk/engine";
import { isCovered } from "@ubx/plugin-sdk/rules";

/** `rules[0].port` and `tags["a.b"]`, as a plan writes them. */
function stepsOf(path: string): string[] {
  const steps = path.matchAll(/\[("(?:[^"\\]|\\.)*")\]|\[(\d+)\]|([^.[]+)/g);
  return [...steps].map(([, quoted, index, name]) => (quoted ? String(JSON.parse(quoted)) : (index ?? name ?? "")));
}

/** Whether one of them lies within the other. */
const overlap = (steps: readonly string[], path: AttributePath): boolean =>
  steps.every((step, at) => at >= path.length || step === String(path[at]));

function partAt(whole: PartialValue | undefined, steps: readonly string[]): PartialValue | undefined {
  return steps.reduce<PartialValue | undefined>(
    (value, step) =>
      value != null && (isList(value) || isMap(value)) ? new Map(Object.entries(value)).get(step) : undefined,
    whole,
  );
}

export interface Evidence {
  readonly evaluation: Evaluation;
  readonly plan: Plan;
  /** What state holds of one unit. */
  stored(address: string): Promise<StoredResource | undefined>;
}

/** A plan lists the changes of what the source sets. Any other attribute changes unless the plan knows that it stays. */
async function changesAttribute(
  { address, movedFrom = address, action, attributes = [] }: Change,
  path: AttributePath,
  evidence: Evidence,
): Promise<boolean> {
  if (attributes.some((one) => overlap(stepsOf(one.path), path))) return true;
  const { props } = evidence.evaluation.instances.find((instance) => instance.address === address) ?? {};
  if (partAt(props, path.map(String)) !== undefined) return false;
  const planned = evidence.plan.values?.find((unit) => unit.address === address)?.outputs;
  const before = (await evidence.stored(movedFrom))?.attributes.filter((one) => overlap(stepsOf(one.path), path)) ?? [];
  if (path[0] === "id" && before.length === 0) return action === "replace";
  return before.some(({ path: at, value }) =>
    value.kind === "known"
      ? !isDeepStrictEqual(partAt(planned, stepsOf(at)) ?? null, value.value)
      : action === "replace",
  );
}

async function triggerOf(instance: Instance, evidence: Evidence): Promise<string | undefined> {
  const { parent, resource } = instance;
  for (const { block, key, path } of resource.lifecycle.replace_triggered_by ?? []) {
    const chosen = key && evidence.evaluation.valueOf(key, { within: instance });
    const keyText = typeof chosen === "string" || typeof chosen === "number" ? formatKey(chosen) : "";
    const watched = `${parent ? `${parent.address}.` : ""}${block}${keyText}`;
    for (const change of evidence.plan.changes) {
      if ((change.action !== "update" && change.action !== "replace") || !isCovered(change.address, [watched]))
        continue;
      if (path.length === 0 || (await changesAttribute(change, path, evidence)))
        return [change.address, ...path].join(".");
    }
  }
  return undefined;
}

/** The units that stay in the plan although a trigger of theirs changes, each with that trigger. */
export async function triggeredBy(evidence: Evidence): Promise<Map<string, string>> {
  const anew = new Set(
    evidence.plan.changes
      .filter(({ action }) => ["create", "replace", "import"].includes(action))
      .map(({ address }) => address),
  );
  const triggered = new Map<string, string>();
  for (const instance of evidence.evaluation.instances) {
    const trigger =
      instance.resource.lifecycle.replace_triggered_by &&
      !anew.has(instance.address) &&
      (await triggerOf(instance, evidence));
    if (trigger) triggered.set(instance.address, trigger);
  }
  return triggered;
}
