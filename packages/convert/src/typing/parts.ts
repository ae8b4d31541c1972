// A value's type in Terraform, as far as it is known: ubx's type of each part, together with that part's forms.
import { arrived } from "@ubx/checker";
import { innerTypes, typeSearch, type Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { ANY, scalarOf } from "./conversions.ts";
import { originsOf } from "./flow.ts";
import { formsOf, type Form, type Path } from "./forms.ts";
import { holdsSchemaObject } from "./shapes.ts";
import { typeOf, type Round } from "./site.ts";

export interface Part {
  readonly type: Type;
  readonly forms: readonly Form[];
  /** Its part under a key, or with no key any of its parts. */
  at(key: string | undefined, type: Type): Part;
}

export const findAny = typeSearch((type): type is Type => type.kind === "any");

/** Terraform keeps the type of what is given for an `any`. In a collection it does so only if that is not empty. */
function refined(declared: Type, given: Type): Type {
  if (declared.kind === "any") return given;
  if (!("element" in declared) || declared.element.kind !== "any" || given.kind !== "tuple") return declared;
  const scalar = scalarOf(given.elements[0]);
  return scalar && given.elements.every((element) => scalarOf(element) === scalar)
    ? { ...declared, element: { kind: scalar } }
    : declared;
}

/** A resource has Pulumi's shape, which says nothing of Terraform's, so it has none. */
export function wholeOf(node: Expression, round: Round): Part | undefined {
  const plain = (value: Expression | undefined): Type | undefined => {
    const type = value && typeOf(value, { round });
    return type && !holdsSchemaObject(type, round.schemas) ? arrived(type) : undefined;
  };
  const own = plain(node);
  if (!own) return undefined;
  const origins = findAny(own) ? originsOf(node, round) : [];
  const given = origins.length === 1 ? plain(origins[0]) : undefined;
  const partAt = (path: Path, type: Type): Part => ({
    type,
    forms: formsOf(node, round, path),
    at: (key, inner) => partAt([...path, key], inner),
  });
  return partAt([], given ? refined(own, given) : own);
}

export const isSurely = ({ forms }: Part, ...wanted: readonly Form[]): boolean =>
  forms.length > 0 && forms.every((form) => wanted.includes(form));

/** The keys of an object or the indexes of a tuple, in the order of its inner types. */
export function keysOf({ type }: Part): string[] | undefined {
  if (type.kind === "object") return type.fields.map(({ name }) => name);
  return type.kind === "tuple" ? type.elements.map((_, index) => String(index)) : undefined;
}

export function partsOf(part: Part): Part[] {
  if (part.type.kind === "any") return [part.at(undefined, ANY)];
  const keys = keysOf(part);
  return innerTypes(part.type).map((type, index) => part.at(keys?.[index], type));
}

const isKnownInside = ({ type, forms }: Part): boolean =>
  type.kind === "any"
    ? forms.some((form) => !["scalar", "unknown", "unsure"].includes(form))
    : innerTypes(type).length > 0;

/** Where values get one type, these are the groups of their parts that get one type in turn. */
export function groupsInside(members: readonly Part[]): Part[][] {
  if (!members.some(isKnownInside)) return [];
  const shaped = members.filter(({ type }) => type.kind !== "any" && type.kind !== "null");
  const outlines = new Set(shaped.map((part) => JSON.stringify(keysOf(part)?.sort())));
  const keys = shaped[0] && keysOf(shaped[0]);
  if (!keys || outlines.size > 1 || members.some((part) => isSurely(part, "list", "set", "map")))
    return [members.flatMap(partsOf)];
  return keys.map((key) =>
    members.flatMap((part) =>
      part.type.kind === "any" ? part.at(key, ANY) : (partsOf(part)[keysOf(part)?.indexOf(key) ?? -1] ?? []),
    ),
  );
}
