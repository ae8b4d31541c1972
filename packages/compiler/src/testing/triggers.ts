// `replace_triggered_by`, judged on the differences between two versions.
import { covers, formatKey, parseAddress, type AttributePath, type Evaluation } from "@ubx/ir";
import { fieldOf } from "../values/parts.ts";
import type { Change } from "./changes.ts";

type Verdict = "fires" | "undecided" | "rests";

/** Whether one of them lies within the other. */
const overlap = (one: readonly (string | number)[], other: AttributePath): boolean =>
  one.every((step, at) => at >= other.length || String(step) === String(other[at]));

function verdictOn(watched: Change, path: AttributePath, renewed: ReadonlySet<string>): Verdict {
  const { action, instance, differences } = watched;
  if (action !== "update" && action !== undefined) return "rests";
  if (path.length === 0) return action ? "fires" : "undecided";
  const found = differences.filter((difference) => overlap(difference.path, path));
  if (found.length > 0) return found.every(({ undecided }) => undecided) ? "undecided" : "fires";
  const isComputed = fieldOf(instance.props, String(path[0])) === null;
  return isComputed && (renewed.has(instance.address) || watched.isTriggered) ? "fires" : "rests";
}

/** The change of an instance that stays, given the changes of all that come before it. */
export function withTriggers(
  change: Change,
  earlier: readonly Change[],
  evaluation: Evaluation,
  renewed: ReadonlySet<string>,
): Change {
  const { instance } = change;
  const verdicts = (instance.resource.lifecycle.replace_triggered_by ?? []).flatMap(({ block, key, path }) => {
    const chosen = key && evaluation.valueOf(key, { within: instance });
    const keyText = typeof chosen === "string" || typeof chosen === "number" ? formatKey(chosen) : "";
    const address = parseAddress(`${instance.parent ? `${instance.parent.address}.` : ""}${block}${keyText}`);
    return earlier
      .filter((other) => address && covers(address, other.instance.path))
      .map((watched) => verdictOn(watched, path, renewed));
  });
  if (verdicts.includes("fires")) return { ...change, action: "update", isTriggered: true };
  return verdicts.includes("undecided") && change.action === "no-change" ? { ...change, action: undefined } : change;
}
