// OpenTofu's plan, as ubx's changes.
import {
  isMap,
  type Action,
  type AttributeChange,
  type Change,
  type PlannedValues,
  type Scrubber,
  type ShownValue,
  type Value,
} from "@ubx/plugin-sdk";
import type { Catalog } from "../configuration/catalog.ts";
import type { DeclaredUnit } from "../configuration/resources.ts";
import { decodeName, isRecord, ubxAddressIn } from "../names.ts";
import type { Marked } from "../state/marked.ts";
import { outputName, outputValue } from "../state/snapshot.ts";
import { differences, knownAttributes } from "./attributes.ts";
import { schemaTypeAt, secretsAt, Speller } from "./spelling.ts";
import type { Difference, ResourceChange, TofuPlan } from "./tofu-plan.ts";
import { hasWatchedChange } from "./watched-values.ts";

const before = (change: Difference): Marked => ({ value: change.before, secret: change.before_sensitive });
const after = (change: Difference): Marked => ({
  value: change.after,
  unknown: change.after_unknown,
  secret: change.after_sensitive,
});
const isUnit = ({ mode, address }: ResourceChange): boolean => mode === "managed" && !isRecord(address);

export const spellerFor = (catalog: Catalog, scrubber: Scrubber): Speller =>
  new Speller(catalog, (text) => scrubber.scrub(text) !== text);

function learning(changes: readonly ResourceChange[], catalog: Catalog, scrubber: Scrubber): Speller {
  for (const { name, change } of changes)
    scrubber.learn([before(change), after(change)].map((marked) => secretsAt(decodeName(name), marked, catalog)));
  return spellerFor(catalog, scrubber);
}

function actionOf({ change: { actions, importing }, previous_address: moved }: ResourceChange): Action | undefined {
  if (actions.length > 1) return "replace";
  if (importing) return "import";
  return (
    (["create", "update", "delete", "forget"] as const).find((action) => action === actions[0]) ??
    (moved ? "move" : undefined)
  );
}

function circumstancesOf({
  change,
  action_reason: reason,
  deposed,
}: ResourceChange): Pick<Change, "reason" | "oldObject"> {
  const { actions } = change;
  if (deposed) return { reason: "leftover" };
  if (actions.length < 2) return {};
  return {
    reason: reason === "replace_because_tainted" ? "tainted" : undefined,
    oldObject: actions.includes("forget") ? "kept" : actions[0] === "delete" ? "deleted-first" : "deleted-after",
  };
}

/** What a provider fills in by itself is shown only when it changes. */
export function plannedChanges(
  plan: TofuPlan,
  catalog: Catalog,
  scrubber: Scrubber,
  declared: readonly DeclaredUnit[],
): Change[] {
  const sources = new Map(declared.map((unit) => [unit.address, unit]));
  const units = plan.resource_changes.filter(isUnit);
  const speller = learning(units, catalog, scrubber);
  return units.flatMap((unit): Change[] => {
    const action = actionOf(unit);
    if (!action) return [];
    const { change } = unit;
    const address = decodeName(unit.name);
    const step = { address, action, movedFrom: ubxAddressIn(unit.previous_address ?? ""), ...circumstancesOf(unit) };
    if (action === "delete" || action === "forget" || action === "move") return [step];

    const { attributes: written = [], watched = [], watchedValues } = sources.get(address) ?? {};
    const old = new Map(speller.attributes(address, "inputs", before(change)));
    const next = new Map(speller.attributes(address, "inputs", after(change)));
    for (const [name, { kind, source }] of next) {
      const forces = change.replace_paths.some(([first]) => first === source[0]);
      if (forces || written.includes(String(name)) || (action !== "create" && kind !== "unknown")) continue;
      old.delete(name);
      next.delete(name);
    }
    const isChanged = action === "update" || action === "replace";
    const values =
      isChanged && watchedValues && hasWatchedChange(watchedValues, change.before, plan) ? [["values"]] : [];
    const forced = [...change.replace_paths, ...(isChanged ? watched : []), ...values];
    return [{ ...step, attributes: differences(old, next, forced) }];
  });
}

/** By address: each unit as the plan has found it. */
export const deployedUnits = (plan: TofuPlan): Map<string, Marked> =>
  new Map(
    plan.resource_changes
      .filter((unit) => isUnit(unit) && !unit.deposed)
      .map(({ name, change }) => [decodeName(name), before(change)]),
  );

/** The scrubber must have learnt the plan's secrets, as it does in `plannedChanges`. */
export function plannedValues(plan: TofuPlan, catalog: Catalog, scrubber: Scrubber): PlannedValues[] {
  const speller = spellerFor(catalog, scrubber);
  const staying = plan.resource_changes.filter((unit) => isUnit(unit) && unit.change.after !== null);
  return staying.map(({ name, change }) => {
    const address = decodeName(name);
    const known = (side: "inputs" | "outputs") => knownAttributes(speller.attributes(address, side, after(change)));
    return { address, inputs: known("inputs"), outputs: known("outputs") };
  });
}

/** The units that get a secret which is still to be made, in an attribute that is not meant for one. Their ids may hold it. */
export function secretlyNamed(plan: TofuPlan, catalog: Catalog): Set<string> {
  const exposed = plan.resource_changes.filter(isUnit).filter(({ name, change }) => {
    const { after_sensitive: secret, after_unknown: unknown } = change;
    const type = schemaTypeAt(decodeName(name), catalog);
    if (!type || !isMap(secret) || !isMap(unknown)) return false;
    return catalog
      .objects(type.inputs)
      .fields.some(
        ({ terraform = "", secret: isMeant }) => !isMeant && secret[terraform] === true && unknown[terraform] === true,
      );
  });
  return new Set(exposed.map(({ name }) => decodeName(name)));
}

/** How the real world differs from state. */
export function driftChanges(plan: TofuPlan, catalog: Catalog, scrubber: Scrubber): Change[] {
  const units = plan.resource_drift.filter(isUnit);
  const speller = learning(units, catalog, scrubber);
  return units.flatMap(({ name, change }): Change[] => {
    const address = decodeName(name);
    if (change.actions.includes("delete")) return [{ address, action: "delete" }];
    const attributes = differences(
      speller.attributes(address, "outputs", before(change)),
      speller.attributes(address, "outputs", after(change)),
    );
    return attributes.length > 0 ? [{ address, action: "update", attributes }] : [];
  });
}

export function outputChanges(plan: TofuPlan): AttributeChange[] {
  return Object.entries(plan.output_changes).flatMap(([name, change]) => {
    const [old, next] = [change.before, change.after].map((value) => outputValue.safeParse(value).data);
    const isKept = !change.actions.includes("delete");
    if (old && next && old.json === next.json && old.secret === next.secret) return [];
    const conceal = old?.secret || (isMap(change.after) && change.after.secret === true);
    const show = (json: string): ShownValue =>
      conceal ? { kind: "secret" } : { kind: "known", value: JSON.parse(json) as Value };
    const shown: ShownValue = next ? show(next.json) : { kind: "unknown" };
    return { path: outputName(name), ...(old && { old: show(old.json) }), ...(isKept && { new: shown }) };
  });
}
