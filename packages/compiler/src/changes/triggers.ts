// `replace_triggered_by`, judged on the differences between two versions.
import { covers, formatKey, parseAddress, type AttributePath, type Evaluation, type Instance } from "@ubx/ir";
import { fieldOf } from "../values/parts.ts";
import type { Change } from "./change.ts";
import { isUndecided, type Path } from "./compare.ts";
import { fateOf } from "./attributes.ts";

type Verdict = "fires" | "undecided" | "rests";

/** Whether one of them lies within the other. */
const overlap = (one: Path, other: AttributePath): boolean =>
  one.every((step, at) => at >= other.length || String(step) === String(other[at]));

function verdictOn(watched: Change, path: AttributePath, carries: boolean): Verdict {
  const { action, instance, edits, alike, trigger } = watched;
  if (action === "create" || instance.resource.kind === "data") return "rests";
  if (path.length === 0 && trigger?.isSure) return "fires";
  const found = [...edits, ...alike].filter((edit) => overlap(edit.path, path));
  if (found.length > 0) return found.every((edit) => edit.isAlike || isUndecided(edit)) ? "undecided" : "fires";
  if (path.length === 0) return trigger ? "undecided" : "rests";

  const name = String(path[0]);
  if (fieldOf(instance.props, name) !== null) return "rests";
  const fate = carries ? fateOf(watched, name) : trigger?.isSure ? "new" : "same";
  return fate === "new" ? "fires" : fate === "unsure" ? "undecided" : "rests";
}

/** What a trigger is judged on. */
export interface Evidence {
  /** The changes so far, by the address of their block within its component. */
  readonly byBlock: ReadonlyMap<string, readonly Change[]>;
  /** An evaluation of the same program that has ended, for the keys. */
  readonly evaluation: Evaluation;
  readonly carries: boolean;
}

/** The same instance in another evaluation. */
const twins = new WeakMap<Evaluation, Map<string, Instance>>();

function twinOf({ address }: Instance, evaluation: Evaluation): Instance | undefined {
  const all = twins.get(evaluation) ?? new Map(evaluation.instances.map((one) => [one.address, one]));
  twins.set(evaluation, all);
  return all.get(address);
}

export function triggerOf(instance: Instance, { byBlock, evaluation, carries }: Evidence): Change["trigger"] {
  const verdicts = (instance.resource.lifecycle.replace_triggered_by ?? []).flatMap(({ block, key, path }) => {
    const within = key && twinOf(instance, evaluation);
    const chosen = key && within && evaluation.valueOf(key, { within });
    const keyText = typeof chosen === "string" || typeof chosen === "number" ? formatKey(chosen) : "";
    const address = parseAddress(`${instance.parent ? `${instance.parent.address}.` : ""}${block}${keyText}`);
    return (byBlock.get(block) ?? [])
      .filter((other) => address && covers(address, other.instance.path))
      .map((other) => ({
        watched: [other.instance.address, ...path].join("."),
        verdict: verdictOn(other, path, carries),
      }));
  });
  const found =
    verdicts.find(({ verdict }) => verdict === "fires") ?? verdicts.find(({ verdict }) => verdict !== "rests");
  return found && { watched: found.watched, isSure: found.verdict === "fires" };
}
