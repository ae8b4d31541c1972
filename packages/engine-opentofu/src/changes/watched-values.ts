// `replace_on_changes` with a path into a chart's values.
import { isDeepStrictEqual } from "node:util";
import { isMap, type Value } from "@ubx/plugin-sdk";
import { deployedValues } from "../configuration/helm.ts";
import type { WatchedValues } from "../configuration/lifecycle-paths.ts";
import { valuesAt } from "../expressions/parts.ts";
import type { TofuPlan } from "./tofu-plan.ts";

/** A part that is not known until apply counts as changed, as an attribute does. `release` is what is deployed. */
export function hasWatchedChange({ record, paths }: WatchedValues, release: Value, plan: TofuPlan): boolean {
  const { after = null } = plan.resource_changes.find(({ address }) => address === record)?.change ?? {};
  if (!isMap(after) || typeof after.input !== "string") return true;
  const [old, next] = [{ values: deployedValues(release) }, JSON.parse(after.input) as Value];
  return paths.some((path) => !isDeepStrictEqual(valuesAt(old, path), valuesAt(next, path)));
}
