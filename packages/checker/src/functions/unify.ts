import { findInstance, findPending, innerTypes, type Expr, type Type } from "@ubx/ir";
import type { Outline } from "@ubx/stdlib";
import { constant, rearrange } from "../expressions/build.ts";
import { ANY } from "../types/basic.ts";
import { typeAfterUnify } from "../types/unified.ts";

function outlineOf(type: Type): Outline {
  if (type.kind === "pending") return type.of.kind === "string" ? "text" : "other";
  if (type.kind === "instance" || type.kind === "union")
    return (findPending(type) ?? findInstance(type)) ? "other" : null;
  if (!findPending(type) && !findInstance(type)) return null;
  if ("element" in type) return { each: outlineOf(type.element) };
  const keyAt = (at: number): string => (type.kind === "object" ? (type.fields[at]?.name ?? "") : String(at));
  return { parts: Object.fromEntries(innerTypes(type).map((inner, at) => [keyAt(at), outlineOf(inner)])) };
}

/** A value that is only partly Pending must keep its Resolved keys and parts, so `unify` does not wait for the others. */
export function lowerPartialUnify(value: Expr): Expr | undefined {
  const outline = outlineOf(value.type);
  if (outline === null || typeof outline === "string") return undefined;
  return rearrange("unifyresolved", [value, constant(outline, ANY)], typeAfterUnify(value.type));
}
