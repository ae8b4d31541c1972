// What is known of one attribute, for docs, hover and completion. A path has canonical names, and no index or key.
import type { SchemaType } from "@ubx/ir";
import { apiLimits } from "../api/tables.ts";
import type { Limits, Relation, TypeLimits } from "../limits/limits.ts";
import { listed } from "../limits/prose.ts";
import { describeLimits, namedValues } from "../limits/requirements.ts";
import { NAME_RULES } from "../names/name-limits.ts";
import { providerLimits } from "../provider/tables.ts";
import { replacementOf, type Replacement } from "./replacement.ts";

export interface AttributeFacts {
  /** The values that its limits name. Others may be allowed too, such as any multiple of 60. */
  readonly values: readonly (string | number)[];
  /** Sentences without a full stop, such as `Must be from 1 to 900` and `Cannot be set together with name_prefix`. */
  readonly limits: readonly string[];
  /** Absent for a lookup's and a provider's. */
  readonly replacement?: Replacement;
}

function limitsOf(type: SchemaType, path: string): Limits {
  const [named, ofName] = NAME_RULES[type.terraform ?? ""] ?? [];
  const own = (table: TypeLimits["attributes"] = {}): Limits | undefined =>
    Object.hasOwn(table, path) ? table[path] : undefined;
  if (named === path && ofName && type.kind === "resource") return ofName;
  return own(providerLimits(type)?.attributes) ?? own(apiLimits(type)) ?? {};
}

function describeRelations(relations: readonly Relation[], path: string): string[] {
  const own = relations.flatMap(([kind, within, ...paths]) => {
    const index = paths.findIndex((member) => (within ? `${within}.${member}` : member) === path);
    return index < 0 || (kind === "needs" && index > 0) ? [] : { kind, paths, others: paths.toSpliced(index, 1) };
  });
  const othersIn = (kind: Relation[0]): string[] => own.flatMap((one) => (one.kind === kind ? one.others : []));
  const [rivals, needed] = [othersIn("conflict"), othersIn("needs")];
  const groups = own.filter(({ kind, paths }) => kind.endsWith("One") && paths.length > 1);
  return [
    ...(rivals.length > 0 ? [`Cannot be set together with ${listed(rivals, "or")}`] : []),
    ...(needed.length > 0 ? [`Needs ${listed(needed, "and")}`] : []),
    ...groups.map(
      ({ kind, paths }) =>
        `${kind === "exactlyOne" ? "Exactly" : "At least"} one of ${listed(paths, "or")} must be set`,
    ),
  ];
}

export function factsOf(type: SchemaType, path: readonly string[]): AttributeFacts {
  const dotted = path.join(".");
  const limits = limitsOf(type, dotted);
  return {
    values: namedValues(limits).filter((value) => value !== ""),
    limits: [describeLimits(limits), ...describeRelations(providerLimits(type)?.relations ?? [], dotted)].filter(
      Boolean,
    ),
    replacement: type.kind === "resource" ? replacementOf(type, path) : undefined,
  };
}
