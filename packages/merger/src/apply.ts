import type { Body, Expression, ObjectExpr } from "@ubx/parser";
import type { Change, Changes } from "./changes.ts";
import { asEntries, asItem, asObject, call, identifier } from "./conversion.ts";
import { groupMembers, hasComputedKeys, isBlockList, isDynamic, itemKey, type Group, type Member } from "./members.ts";
import type { FieldsView } from "./schema-view.ts";

/**
 * The name of the call `OVERLAY(base, { ... })`, which lays an object literal over a value whose keys are not known
 * yet. A null removes a key, and a nested object literal is laid over in turn. No source can spell this name.
 */
export const OVERLAY = "(overlay)";

type Merge = Extract<Change, { kind: "merge" }>;

/** Which nulls stay as entries: none, those that also remove a default tag, or all, for an overlay to act on. */
type Nulls = "none" | "own" | "in-tags" | "all";

/** `hasDefaultTags` says that a null in `tags` or `labels` has more to remove than the base's own key. */
export function applyToBody(
  body: Body,
  changes: Changes,
  fields: FieldsView | undefined,
  hasDefaultTags: boolean,
): Body {
  return { ...body, items: apply(body.items, changes, fields, hasDefaultTags ? "in-tags" : "none").map(asItem) };
}

function apply(base: readonly Member[], changes: Changes, fields: FieldsView | undefined, nulls: Nulls): Member[] {
  const groups = groupMembers(base, fields);
  const replacements = new Map<Member, readonly Member[]>();
  const added: (readonly Member[])[] = [];
  for (const [key, change] of changes.byKey) {
    const [first, ...others] = groups.get(key)?.members ?? [];
    const inner =
      nulls === "all" ? nulls : nulls === "in-tags" && (key === "tags" || key === "labels") ? "own" : "none";
    const isKept = change.kind === "replace" || nulls === "own" || nulls === "all";
    const members =
      change.kind === "merge" ? [merged(asOne(groups.get(key), fields), change, inner)] : isKept ? change.members : [];
    if (first) replacements.set(first, members);
    else added.push(members);
    // A value that the base sets twice stays twice, for the checker to report.
    for (const other of others) if (other.kind === "NestedBlock") replacements.set(other, []);
  }
  return [...base.flatMap((member) => replacements.get(member) ?? [member]), ...added.flat()];
}

/** Dynamic blocks that stand for one object, or for none, are a computed base. */
function asOne(group: Group | undefined, fields: FieldsView | undefined): Member | undefined {
  if (!group) return undefined;
  const isComputed = isBlockList(group) && group.field?.repeated === false;
  return isComputed ? asEntries(group.members, fields)[0] : group.members[0];
}

function merged(base: Member | undefined, change: Merge, nulls: Nulls): Member {
  const { inside, field } = change;
  const [written] = change.members;
  const under = base && mergeable(base);
  const owner = base && under ? base : written;
  const span = (written.kind === "NestedBlock" ? written.body : written.value).span;
  const start: Body | Expression = under ?? { kind: "ObjectExpr", span, entries: [] };
  const object = (members: readonly Member[], at = span): ObjectExpr => ({
    kind: "ObjectExpr",
    span: at,
    entries: asEntries(members, field?.fields),
  });

  if (inside.computed.length === 0 && owner.kind === "NestedBlock" && nulls !== "all") {
    const items = apply(start.kind === "Body" ? start.items : [], inside, field?.fields, nulls).map(asItem);
    const incomplete = owner.body.incomplete || (written.kind === "NestedBlock" && written.body.incomplete);
    return { ...owner, body: { ...owner.body, items, incomplete } };
  }
  const value = start.kind === "Body" ? asObject(start, field?.fields) : start;
  const staysLiteral = inside.computed.length === 0 || nulls === "all";
  if (staysLiteral && value.kind === "ObjectExpr" && !hasComputedKeys(value)) {
    return withValue(
      owner,
      object([...apply(value.entries, inside, field?.fields, nulls), ...inside.computed], value.span),
    );
  }
  const override = object([...apply([], inside, field?.fields, "all"), ...inside.computed]);
  const overlaid = call(OVERLAY, [value, override], span);
  // An overlay uses its nulls up, so those that must also remove default tags are put back.
  const removals = nulls === "own" ? override.entries.filter((entry) => entry.value.kind === "NullLiteral") : [];
  return withValue(owner, removals.length > 0 ? call("merge", [overlaid, object(removals)], span) : overlaid);
}

/** What a base member holds, unless it is plainly no object, and so is replaced. */
function mergeable(member: Member): Body | Expression | undefined {
  if (member.kind === "NestedBlock") return isDynamic(member) ? undefined : member.body;
  switch (member.value.kind) {
    case "NullLiteral":
    case "StringLiteral":
    case "Interpolation":
    case "NumberLiteral":
    case "BoolLiteral":
    case "ListExpr":
      return undefined;
    default:
      return member.value;
  }
}

function withValue(member: Member, value: Expression): Member {
  if (member.kind !== "NestedBlock") return { ...member, value };
  return { kind: "Attribute", span: member.span, name: identifier(itemKey(member), member.name.span), value };
}
