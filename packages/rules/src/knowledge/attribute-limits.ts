// What is known of one attribute, for docs, hover and completion. A path has canonical names, and no index or key.
import type { SchemaType } from "@ubx/ir";
import type { Limits, Relation } from "../limits/limits.ts";
import { listed } from "../limits/prose.ts";
import { describeLimits, namedValues } from "../limits/requirements.ts";
import { providerLimits } from "../provider/tables.ts";

/** For a list or a map, the limits on a value are those of each item. */
export function limitsOf(type: SchemaType, path: readonly string[]): Limits | undefined {
  const { attributes = {} } = providerLimits(type) ?? {};
  return Object.hasOwn(attributes, path.join(".")) ? attributes[path.join(".")] : undefined;
}

/** The values that its limits name. Others may be allowed too, such as any multiple of 60. */
export function allowedValuesOf(type: SchemaType, path: readonly string[]): readonly (string | number)[] {
  return namedValues(limitsOf(type, path) ?? {});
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

/** Sentences without a full stop, such as `Must be from 1 to 900` and `Cannot be set together with name_prefix`. */
export function describeLimitsOf(type: SchemaType, path: readonly string[]): readonly string[] {
  const limits = describeLimits(limitsOf(type, path) ?? {});
  return [...(limits ? [limits] : []), ...describeRelations(providerLimits(type)?.relations ?? [], path.join("."))];
}
