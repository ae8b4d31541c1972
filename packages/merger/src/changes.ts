import { diagnostic, type Diagnostic, type Reporter, type Span } from "@ubx/diagnostics";
import { groupMembers, isBlockList, membersOf, writtenKey, type Group, type Member } from "./members.ts";
import type { FieldsView } from "./schema-view.ts";

/** What extends do to the keys of one block or object. */
export interface Changes {
  readonly byKey: ReadonlyMap<string, Change>;
  /** Entries whose keys are known only once they are evaluated. */
  readonly computed: readonly Member[];
}

/** What extends do to one key. `members` are as the extend wrote them. */
export type Change =
  (Group & { readonly kind: "replace" | "remove" }) | (Group & { readonly kind: "merge"; readonly inside: Changes });

export function keySpan(member: Member): Span {
  return (member.kind === "ObjectEntry" ? member.key : member.name).span;
}

/** The changes that the members of one extend make. */
export function readChanges(members: readonly Member[], fields: FieldsView | undefined, report: Reporter): Changes {
  const byKey = new Map<string, Change>();
  for (const [key, group] of groupMembers(members, fields)) byKey.set(key, readChange(group, report));
  return { byKey, computed: members.filter((member) => writtenKey(member) === undefined) };
}

function readChange(group: Group, report: Reporter): Change {
  if (isBlockList(group)) return { ...group, kind: "replace" };
  const [member, ...repeats] = group.members;
  for (const repeat of repeats) report(duplicate(member, repeat));
  const one: Group = { field: group.field, members: [member] };
  const value = member.kind === "NestedBlock" ? member.body : member.value;
  if (value.kind === "NullLiteral") return { ...one, kind: "remove" };
  const isLabelled = member.kind === "NestedBlock" && member.labels.length > 0;
  if ((value.kind !== "Body" && value.kind !== "ObjectExpr") || group.field?.repeated || isLabelled)
    return { ...one, kind: "replace" };
  return { ...one, kind: "merge", inside: readChanges(membersOf(value), group.field?.fields, report) };
}

export function duplicate(first: Member, second: Member): Diagnostic {
  return diagnostic("duplicate-attribute", keySpan(second), `"${writtenKey(second)}" is set twice in this extend`, {
    related: [{ span: keySpan(first), message: `"${writtenKey(first)}" is first set here` }],
    help: "remove one of the two",
  });
}

/** Joins the changes of two extends. They may not touch the same value, so their order means nothing. */
export function joinChanges(
  first: Changes,
  second: Changes,
  target: string,
  report: Reporter,
  path: readonly string[] = [],
): Changes {
  const conflict = (earlier: Member, later: Member, message: string) =>
    report(
      diagnostic("extend-conflict", keySpan(later), message, {
        related: [{ span: keySpan(earlier), message: "the other extend sets it here" }],
        help: "set it in one extend only",
      }),
    );

  const [earlier, later] = [mostDoubtful(first), mostDoubtful(second)];
  if (earlier && later && first.computed.length + second.computed.length > 0) {
    conflict(
      earlier,
      later,
      `two extends may set the same key in ${path.join(".")} of ${target}, since one key is computed`,
    );
  }

  const byKey = new Map(first.byKey);
  for (const [key, change] of second.byKey) {
    const other = byKey.get(key);
    if (!other) byKey.set(key, change);
    else if (other.kind === "merge" && change.kind === "merge") {
      byKey.set(key, { ...other, inside: joinChanges(other.inside, change.inside, target, report, [...path, key]) });
    } else {
      conflict(
        other.members[0],
        change.members[0],
        `two extends set ${[...path, writtenKey(change.members[0])].join(".")} of ${target}`,
      );
    }
  }
  return { byKey, computed: [...first.computed, ...second.computed] };
}

/** A member with a computed key, or else any member. */
function mostDoubtful({ byKey, computed }: Changes): Member | undefined {
  return computed[0] ?? byKey.values().next().value?.members[0];
}
