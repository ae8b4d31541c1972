// From the planner's changes to those that a plan lists.
import { formatAddress, type Instance, type SchemaSource } from "@ubx/ir";
import type { Change } from "../changes/change.ts";
import { isAmong, type Changes } from "../changes/changes.ts";
import { editsBetween } from "../changes/compare.ts";
import { replaces } from "../changes/replacements.ts";
import { slotOf, slotOfProps, type Slot } from "../changes/slot.ts";
import type { Version } from "../changes/walk.ts";
import { SECRET } from "../values/parts.ts";
import { shownEdit, shownValues, shownWhole } from "./shown-edits.ts";
import type { ShownEdit, UnitChange } from "./stack-diff.ts";

type Guard = "prevent_destroy" | "retain_on_delete";

/** A TypeScript component counts as one unit, since its resources are not known. */
export const isDeployed = ({ resource }: Instance): boolean => resource.kind === "unit" || resource.npm !== undefined;

const blockOf = ({ path }: Instance): string => formatAddress(path.map((step) => ({ ...step, key: undefined })));

/** A guard holds if it was applied, and from the moment that it is written, also for an instance that leaves its block. */
export function guardsOf({ later }: Changes): (guard: Guard, change: Change) => boolean {
  let blocks: Map<string, Instance[]> | undefined;
  const siblingsOf = (instance: Instance): readonly Instance[] => {
    if (!blocks) {
      blocks = new Map();
      for (const one of later?.evaluation.instances ?? [])
        if (!blocks.get(blockOf(one))?.push(one)) blocks.set(blockOf(one), [one]);
    }
    return blocks.get(blockOf(instance)) ?? [];
  };
  return (guard, { instance, was, action }) => {
    const written = action === "delete" ? siblingsOf(instance) : [instance];
    return was?.lifecycle[guard] === true || (written.length > 0 && written.every(({ lifecycle }) => lifecycle[guard]));
  };
}

export const slotOfChange = (schemas: SchemaSource, { instance, was }: Change): Slot =>
  slotOfProps(schemas, was ? [instance, was] : [instance]);

function attributesOf(change: Change, slot: Slot): ShownEdit[] {
  if (!change.was)
    return Object.entries(change.props).flatMap(([name, value]) => shownValues([name], null, value, slot.part(name)));
  const byPath = new Map<string, ShownEdit>();
  for (const edit of change.edits)
    for (const one of shownEdit(edit, slot))
      byPath.set(one.path, {
        ...one,
        forcesReplacement: replaces(edit.effect) || byPath.get(one.path)?.forcesReplacement,
      });
  return [...byPath.values()];
}

function replacement({ instance, edits, trigger }: Change, isRetained: boolean): Partial<UnitChange> {
  const isForced = edits.some(({ effect }) => effect === "replace");
  const first = instance.lifecycle.create_before_destroy;
  return {
    reason: isForced ? "attribute" : "trigger",
    triggeredBy: trigger?.isSure && !edits.some(({ effect }) => replaces(effect)) ? trigger.watched : undefined,
    oldObject: isRetained ? "kept" : first === undefined ? undefined : first ? "deleted-after" : "deleted-first",
  };
}

/** An instance that only one version is known to have may well be in the other, if its block is unexpanded there. */
export function isInDoubt({ earlier, later }: Changes): (change: Change) => boolean {
  const [before, after] = [isAmong(earlier?.evaluation.unexpanded ?? []), isAmong(later?.evaluation.unexpanded ?? [])];
  return ({ action, instance }) => (action === "create" ? before(instance) : action === "delete" && after(instance));
}

export function unitChanges(all: Changes, schemas: SchemaSource): Map<Change, UnitChange> {
  const [guards, inDoubt] = [guardsOf(all), isInDoubt(all)];
  function listed(change: Change): UnitChange | undefined {
    const { instance, was, action } = change;
    const { address } = instance;
    if (action === "delete" || action === "forget")
      return { address, action: guards("retain_on_delete", change) ? "forget" : action, attributes: [] };
    const movedFrom = was && was.address !== address ? was.address : undefined;
    if (action === "no-change")
      return movedFrom === undefined ? undefined : { address, action: "move", movedFrom, attributes: [] };
    const attributes = attributesOf(change, slotOfChange(schemas, change));
    if (action === "create")
      return { address, action: instance.importId === undefined ? action : "import", attributes };
    if (action !== "replace") return { address, action: "update", movedFrom, attributes };
    return { address, action, movedFrom, attributes, ...replacement(change, guards("retain_on_delete", change)) };
  }
  return new Map(
    all.changes.flatMap((change) => {
      const one = isDeployed(change.instance) && !inDoubt(change) ? listed(change) : undefined;
      return one ? [[change, one]] : [];
    }),
  );
}

export function outputChanges(
  { earlier, later }: Changes,
  versions: readonly Version[],
  schemas: SchemaSource,
): ShownEdit[] {
  const [before, after] = [earlier?.evaluation.outputs, later?.evaluation.outputs];
  return [...new Set([...(after?.keys() ?? []), ...(before?.keys() ?? [])])].flatMap((name) => {
    const [old, next] = [before?.get(name) ?? null, after?.get(name) ?? null];
    const declared = versions.flatMap(({ checked }) =>
      checked.program.outputs.filter((output) => output.name === name),
    );
    const types = declared.map(({ sensitive, value }) => (sensitive ? SECRET : value.type));
    const slot = slotOf(schemas, types);
    if (editsBetween(old, next, slot).every(({ isAlike }) => isAlike)) return [];
    return { ...shownWhole(old, next, slot), path: name };
  });
}
