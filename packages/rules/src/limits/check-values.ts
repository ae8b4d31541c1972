// Holds the values of a unit against a table's limits.
import type { Attribute } from "../frame/attribute.ts";
import type { FindingDetails, Report } from "../frame/rule.ts";
import { breachOf, type Breach } from "./breach.ts";
import type { Limits, TypeLimits, ValueLimits } from "./limits.ts";
import { meantBy } from "./near-miss.ts";
import { must } from "./requirements.ts";

export interface Case {
  readonly path: string;
  readonly attribute: Attribute;
  readonly value: string | number;
  readonly limits: ValueLimits;
  readonly breach: Breach;
}

/** Says how certain a breach is, or "allowed" if another source allows the value. */
export type Judge = (found: Case) => FindingDetails | "allowed";

/** The value as the provider will be given it. */
function scalarOf({ text, number, value, place }: Attribute): string | number | undefined {
  if (place.declared?.kind === "number") return number;
  return typeof value === "number" && place.declared?.kind === "string" ? String(value) : (text ?? number);
}

function refusal(subject: string, { place, shown }: Attribute, { requirement, reason }: Breach): string {
  return `${subject} cannot be ${shown}: it must ${requirement}${reason && !place.isSecret ? `; ${reason}` : ""}`;
}

/** Holds one string or number against limits. */
export function checkValue(
  attribute: Attribute,
  limits: ValueLimits,
  report: Report,
  judge: (found: Omit<Case, "path">) => ReturnType<Judge> = () => ({}),
): void {
  const value = scalarOf(attribute.revealed);
  const breach = value === undefined ? undefined : breachOf(value, limits);
  if (value === undefined || !breach) return;
  const verdict = judge({ attribute, value, limits, breach });
  if (verdict === "allowed") return;
  const meant = typeof value === "string" && !attribute.place.isSecret ? meantBy(value, limits, breach) : undefined;
  report(attribute, refusal(attribute.label, attribute, breach), { meant, ...verdict });
}

/** Holds the values at some dotted paths, as `Attribute.all` takes them. Those that the type lacks are passed over. */
export function checkPaths(object: Attribute, table: Readonly<Record<string, ValueLimits>>, report: Report): void {
  for (const [path, limits] of Object.entries(table))
    for (const value of object.has(path.split(".", 1).join()) ? object.all(path) : [])
      checkValue(value, limits, report);
}

export function checkKeys(map: Attribute, limits: ValueLimits, report: Report): void {
  for (const [key, entry] of map.entries) {
    const breach = entry.isUnset ? undefined : breachOf(key, limits);
    const shown = JSON.stringify(key.length > 80 ? `${key.slice(0, 70)}...` : key);
    if (breach) report(entry, `${map.label} cannot have the key ${shown}: a key must ${breach.requirement}`);
  }
}

export function checkValues(unit: Attribute, table: TypeLimits["attributes"], report: Report, judge: Judge): void {
  const checkScalar = (attribute: Attribute, path: string, limits: ValueLimits): void =>
    checkValue(attribute, limits, report, (found) => judge({ ...found, path }));

  function checkCount(collection: Attribute, limits: Limits): void {
    const { count, label } = collection;
    const { minItems = 0, maxItems = Infinity } = limits;
    if (count === undefined || (count >= minItems && count <= maxItems)) return;
    // Terraform may hold the list as a set, in which equal items count once.
    const mayRepeat =
      count > maxItems && new Set(collection.items.map(({ identity }, at) => identity ?? at)).size < count;
    report(collection, `${label} must ${must.items(limits)}, and it has ${count}`, { likely: mayRepeat });
  }

  function visit(attribute: Attribute, path: string): void {
    if (attribute.isUnset) return;
    const limits = Object.hasOwn(table, path) ? table[path] : undefined;
    const kind = attribute.place.declared?.kind;
    if (kind === "named") {
      for (const [name, part] of attribute.entries) visit(part, path ? `${path}.${name}` : name);
    } else if (kind === "list" || kind === "set") {
      if (limits) checkCount(attribute, limits);
      for (const item of attribute.items) visit(item, path);
    } else if (limits && kind === "map") {
      checkCount(attribute, limits);
      if (limits.keys) checkKeys(attribute, limits.keys, report);
      for (const [, entry] of attribute.entries) checkScalar(entry, path, limits);
    } else if (limits) checkScalar(attribute, path, limits);
  }

  visit(unit, "");
}
