// In Terraform `merge(maps...)` is a map, which gives its type to a value beside it. Of no maps at all it is `{}`, which does not.
import { innerTypes, type Type } from "@ubx/ir";
import type { Expression, FunctionCall, Node } from "@ubx/parser";
import { bare, isCallOf, visitAll } from "../terraform/syntax.ts";
import { conversionBetween } from "./conversions.ts";
import { isWrittenEmpty, originsOf } from "./flow.ts";
import { hasForm } from "./forms.ts";
import { isObserved } from "./observed.ts";
import { wholeOf } from "./parts.ts";
import type { Place, Round } from "./site.ts";
import { alternativesOf } from "./together.ts";
import { isReference } from "./tree.ts";
import { isSafe, textOf } from "./unify-calls.ts";

/** The list in `merge(list...)`, if its elements are maps. */
function spreadMaps(node: Expression, round: Round): Expression | undefined {
  const isSpread = node.kind === "FunctionCall" && node.name.name === "merge" && node.spread;
  return isSpread && node.arguments.length === 1 && hasForm(node, round, "map") ? node.arguments[0] : undefined;
}

const mayMergeNothing = (node: Expression, round: Round): boolean =>
  originsOf(node, round).some((origin) => spreadMaps(origin, round));

const holdsSet = (type: Type): boolean => type.kind === "set" || innerTypes(type).some(holdsSet);

function mayChangeTo(node: Expression, wanted: Type | undefined, { round }: Place): boolean {
  const own = wholeOf(node, round)?.type;
  if (!own || !wanted || isWrittenEmpty(node)) return false;
  const converts = conversionBetween(own, wanted, { ...round, convertsAny: true, opensObjects: false });
  return converts !== undefined || (holdsSet(wanted) && !hasForm(node, round, "set"));
}

function valueTypeOf(map: Expression, round: Round): Type | undefined {
  const type = wholeOf(map, round)?.type;
  return type && innerTypes(type)[0];
}

/** Whether the values of a map or an object may change when they get the type of those of a merged map. */
function mayChangeBeside(node: Expression, merged: Expression, { round }: Place): boolean {
  const [own, wanted] = [wholeOf(node, round)?.type, valueTypeOf(merged, round)];
  if (!own || !wanted) return false;
  const converting = { ...round, convertsAny: true, opensObjects: false };
  return (own.kind === "any" ? [own] : innerTypes(own)).some((value) => conversionBetween(value, wanted, converting));
}

/** The list of maps behind a `lookup`, if its text has the same meaning where the `lookup` stands. */
function listInReach(map: Expression, place: Place): string | undefined {
  const { round } = place;
  const [merge, ...others] = originsOf(map, round);
  const list = merge && others.length === 0 ? spreadMaps(merge, round) : undefined;
  if (!list || round.tree.homeOf(list) !== round.tree.homeOf(map)) return undefined;
  if (merge === bare(map)) return textOf(list, place);
  const isPlain = isReference(list) && isSafe(list, place) && list.root.name !== "each";
  return isPlain ? round.source(list.span.file)?.text.slice(list.span.start, list.span.end) : undefined;
}

const CONVERTED =
  "where merge is given no maps, Terraform left the value beside its result as it was, and ubx gives it the type of the maps' values";

/** Keeps the default of a `lookup` as it is where no maps are merged. */
function keepDefault(node: FunctionCall, place: Place): void {
  const { draft, round } = place;
  const [map, , fallback] = node.arguments;
  if (!map || !fallback || !mayMergeNothing(map, round)) return;
  const wanted = valueTypeOf(map, round);
  if (!wanted || !mayChangeTo(fallback, wanted, place) || !(holdsSet(wanted) || isObserved(node, round))) return;
  const list = listInReach(map, place);
  if (list === undefined) return draft.note(node.span, CONVERTED);
  // The loop's variable must not hide one that the call reads.
  let name = "once";
  while (draft.slice(node.span).includes(name)) name += "_";
  const after = ` if length(${list}) > 0], [${textOf(fallback, place)}])[0]`;
  draft.wrap(node.span, `concat([for ${name} in [0] : `, after);
}

/** It must run once, before any value is converted to the type of a merged map's values. */
export function allowForEmptyMerges(block: Node, place: Place): void {
  const { draft, round } = place;
  visitAll(block, (node) => {
    if (isCallOf(node, "lookup")) return keepDefault(node, place);
    const values = alternativesOf(node);
    const merged = values.find((value) => mayMergeNothing(value, round));
    const changes = merged && values.some((value) => value !== merged && mayChangeBeside(value, merged, place));
    if (changes && isObserved(node, round)) draft.note(node.span, CONVERTED);
  });
}
