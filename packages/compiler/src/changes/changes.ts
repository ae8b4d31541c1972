// What an apply would do if one version of a stack were deployed and another took its place. `ubx diff` and the `action`
// of a test both ask this. Each instance is judged as its turn comes, so a replacement reaches all that read its id.
import type { CheckResult } from "@ubx/checker";
import { covers, parseAddress, type Attributes, type Instance } from "@ubx/ir";
import { fateOf } from "./attributes.ts";
import type { Action, Change, JudgedEdit } from "./change.ts";
import { editsBetween, isUndecided } from "./compare.ts";
import { effectOf, replaces } from "./replacements.ts";
import { schemaOf, slotOfProps } from "./slot.ts";
import { triggerOf, type Evidence } from "./triggers.ts";
import { walk, type Version, type Walked } from "./walk.ts";

export interface Changes {
  /** One for each instance of either version, in the order of the later and then of the earlier. */
  readonly changes: readonly Change[];
  readonly earlier: Walked | undefined;
  readonly later: Walked | undefined;
}

export interface Comparison {
  /** Whether what reads a unit changes with it. Otherwise each unit is judged by its own source alone. */
  readonly carries: boolean;
}

function actionOf(edits: readonly JudgedEdit[], trigger: Change["trigger"]): Action {
  if (trigger?.isSure || edits.some(({ effect }) => replaces(effect))) return "replace";
  if (edits.some(({ effect }) => effect === "unknown")) return "update";
  return edits.length > 0 ? "update-in-place" : "no-change";
}

function compared(was: Instance, old: Attributes, instance: Instance, props: Attributes, after: Version): JudgedEdit[] {
  const { schemas } = after;
  const slot = slotOfProps(schemas, [instance, was]);
  const edits = editsBetween(old, props, slot, instance.resource.lifecycle.ignore_changes);
  return edits.map((edit) => ({ ...edit, effect: effectOf(schemaOf(schemas, instance), instance, edit) }));
}

/** An attribute that `ignore_changes` covers keeps its value, until the object is replaced. */
function heldProps({ instance, was, action, edits }: Change): Attributes {
  if (!was || action === "replace" || instance.resource.lifecycle.ignore_changes.length === 0) return instance.props;
  const edited = new Set(edits.map(({ path }) => path[0]));
  const kept = Object.entries(was.props).filter(([name]) => !edited.has(name));
  return Object.fromEntries([...kept, ...Object.entries(instance.props).filter(([name]) => edited.has(name))]);
}

/** A move does nothing where the earlier version has its target already. */
function movesTo(after: CheckResult | undefined, before: CheckResult): Map<string, string> {
  const taken = new Set(before.evaluation.instances.map(({ address }) => address));
  return new Map(after?.program.moves.flatMap(({ from, to }) => (taken.has(to) ? [] : [[from, to]])));
}

/** Makes a test for whether an instance belongs to one of these blocks, or lies inside one. */
export function isAmong(blocks: readonly string[]): (instance: Instance) => boolean {
  const addresses = blocks.map(parseAddress);
  return ({ path }) => addresses.some((address) => address && covers(address, path));
}

/** Without `before`, nothing existed, and without `after`, nothing is left. */
export function changesBetween(
  before: Version | undefined,
  after: Version | undefined,
  { carries }: Comparison,
): Changes {
  const moves = before ? movesTo(after?.checked, before.checked) : new Map<string, string>();
  const left = new Map<string, { readonly was: Instance; readonly props: Attributes }>();
  const earlier =
    before &&
    walk(before, (was, props) => {
      const address = moves.get(was.address) ?? was.address;
      left.set(address, { was, props });
      return { address, props: was.props, fate: () => "same" };
    });

  const changes: Change[] = [];
  const byBlock = new Map<string, Change[]>();
  const wasUnexpanded = isAmong(earlier?.evaluation.unexpanded ?? []);
  const judge = (instance: Instance, props: Attributes, version: Version): Change => {
    const old = left.get(instance.address);
    left.delete(instance.address);
    if (!old) return { instance, was: undefined, action: "create", props, edits: [], alike: [] };
    const found = compared(old.was, old.props, instance, props, version);
    const edits = found.filter(({ isAlike }) => !isAlike);
    const evidence: Evidence = { byBlock, evaluation: version.checked.evaluation, carries };
    const trigger = triggerOf(instance, evidence);
    const alike = found.filter(({ isAlike }) => isAlike);
    return { instance, was: old.was, action: actionOf(edits, trigger), props, edits, alike, trigger };
  };
  const later =
    after &&
    walk(after, (instance, props) => {
      const change = judge(instance, props, after);
      changes.push(change);
      for (let at: Instance | undefined = instance; at; at = at.parent)
        if (!byBlock.get(at.resource.address)?.push(change)) byBlock.set(at.resource.address, [change]);
      const mayExist = !change.was && wasUnexpanded(instance);
      return {
        address: instance.address,
        props: carries ? heldProps(change) : instance.props,
        fate: (name) => (!carries ? "same" : mayExist ? "unsure" : fateOf(change, name)),
      };
    });

  const isRemoved = isAmong(after?.checked.program.removed ?? []);
  for (const { was, props } of left.values())
    changes.push({ instance: was, was, action: isRemoved(was) ? "forget" : "delete", props, edits: [], alike: [] });
  return { changes, earlier, later };
}

/** Whether a test can tell neither that an instance changes nor that it stays. */
export function isUndecidedChange({ action, edits, alike, trigger }: Change): boolean {
  if (trigger?.isSure || edits.some((edit) => !isUndecided(edit))) return false;
  return action !== "create" && (edits.length > 0 || alike.some(isUndecided) || trigger !== undefined);
}
