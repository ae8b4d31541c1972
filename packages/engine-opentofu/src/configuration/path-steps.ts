// A lifecycle path, followed through a type's schema.
import { findField, type AttributePath, type SchemaField, type Type } from "@ubx/plugin-sdk";
import { refuseUnnamed } from "../expressions/conversion.ts";
import { isVerbatim, keyOf } from "../expressions/verbatim.ts";
import { fieldIn, inside, type Marked } from "../state/marked.ts";
import { named, type Catalog } from "./catalog.ts";
import { isWrapped } from "./reading.ts";

export interface Step {
  /** In ubx spelling. Null stands for every element. */
  readonly key: AttributePath[number];
  /** Absent for an index, and for the key of a map or of a value of any type. */
  readonly field?: SchemaField;
  /**
   * What the step lies in, if OpenTofu has no schema for that. `free` is a value of any type. `opaque` is a document, or
   * a value that only the built-in provider understands.
   */
  readonly within?: "free" | "opaque";
}

export function stepsOf(path: AttributePath, inputs: string, catalog: Catalog): Step[] {
  let type: Type | undefined = named(inputs);
  let within: Step["within"];
  return path.map((key): Step => {
    within ??= type?.kind === "string" ? "opaque" : type?.kind === "any" ? "free" : undefined;
    const field: SchemaField | undefined =
      type?.kind === "named" && !within ? findField(catalog.objects(type.name), String(key)) : undefined;
    const step = { key, field, within };
    if (field && keyOf(field) === undefined) refuseUnnamed(field);
    if (field && isVerbatim(field)) within = "opaque";
    type = field ? field.type : type && "element" in type ? type.element : undefined;
    return step;
  });
}

/** The path in the provider's spelling. */
export const providerPath = (steps: readonly Step[]): AttributePath =>
  steps.flatMap(({ key, field }, at) => {
    if (!field) return [key];
    return isWrapped(field) && at < steps.length - 1 ? [keyOf(field) ?? key, 0] : [keyOf(field) ?? key];
  });

/** The part of a deployed object that a step leads to. `key` tells which element. */
export function deployedAt(owner: Marked, { field }: Step, key: string | number): Marked {
  if (!field) return inside(owner, key);
  return isWrapped(field) ? inside(fieldIn(owner, field), 0) : fieldIn(owner, field);
}
