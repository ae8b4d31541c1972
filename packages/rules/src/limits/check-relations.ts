// Holds the attributes that a unit sets against a table's relations.
import { isMap } from "@ubx/ir";
import type { Attribute } from "../frame/attribute.ts";
import type { Report } from "../frame/rule.ts";
import type { Relation } from "./limits.ts";
import { listed } from "./prose.ts";

const isCollection = ({ place }: Attribute): boolean => ["list", "set", "map"].includes(place.declared?.kind ?? "");

/** Whether an empty list counts as set depends on the engine, so it is neither present nor absent. */
const isPresent = (member: Attribute): boolean => member.isSet && (!isCollection(member) || Boolean(member.count));

/** OpenTofu cannot tell an empty list of blocks from none. */
const isAbsent = ({ isUnset, count, place, unit }: Attribute): boolean =>
  isUnset ||
  (unit.stack.engine === "opentofu" &&
    place.field?.terraform_form === "block" &&
    place.declared?.kind === "list" &&
    count === 0);

/** A field that only Pulumi has, such as a function's `code`, may be another way to meet the need. */
const hasUnprobedField = (object: Attribute): boolean =>
  object.entries.some(([, { place, isUnset }]) => !isUnset && place.field?.terraform === undefined);

function checkRelation(object: Attribute, [kind, , ...paths]: Relation, report: Report): void {
  const { value } = object.revealed;
  const mayBeSet = (path: string): boolean => !isMap(value) || (value[path.split(".", 1)[0] ?? ""] ?? null) !== null;
  if ((kind === "conflict" || kind === "needs") && !mayBeSet(paths[0] ?? "") && paths.length === 2) return;

  const members = paths.map((path) => object.get(path));
  const [first, second] = members.filter(isPresent);
  if (kind === "needs") {
    const missing = members.slice(1).filter(isAbsent);
    if (first && first === members[0] && missing.length > 0)
      report(first, `${first.label} needs ${labels(missing, "and")} to be set too`, {
        likely: hasUnprobedField(object),
      });
  } else if (kind !== "atLeastOne" && first && second) {
    report(second, `${second.label} cannot be set together with ${first.label}`, {
      help: "remove one of them",
      with: [[first, `${first.label} is set here`]],
    });
  } else if (kind !== "conflict" && members.every(isAbsent) && !hasUnprobedField(object)) {
    // Pulumi's SDK says itself what its own version of the provider requires.
    if (members.length === 1 && object.unit.stack.engine !== "opentofu") return;
    const amount = members.length === 1 ? "" : kind === "exactlyOne" ? "one of " : "at least one of ";
    report(members[0] ?? object, `${amount}${labels(members, "or")} must be set`);
  }
}

function labels(members: readonly Attribute[], conjunction: "and" | "or"): string {
  return listed(
    members.map(({ label }) => label),
    conjunction,
  );
}

export function checkRelations(unit: Attribute, relations: readonly Relation[], report: Report): void {
  const objects = new Map<string, readonly Attribute[]>([["", [unit]]]);
  const needOne = relations.filter(([kind]) => kind.endsWith("One"));
  for (const relation of relations) {
    const [kind, within, ...paths] = relation;
    // To meet a smaller group is to meet this one.
    const isImplied = ([, other, ...fewer]: Relation): boolean =>
      other === within &&
      fewer.length > 1 &&
      fewer.length < paths.length &&
      fewer.every((path) => paths.includes(path));
    if (kind === "atLeastOne" && needOne.some(isImplied)) continue;
    if (!objects.has(within)) objects.set(within, unit.all(within));
    for (const object of objects.get(within) ?? []) checkRelation(object, relation, report);
  }
}
