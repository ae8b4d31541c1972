import type { ObjectField, Type } from "@ubx/ir";
import type { Expression, ObjectEntry } from "@ubx/parser";
import { isCallOf, keyOf } from "../terraform/syntax.ts";
import { ANY } from "./conversions.ts";

const declaredField = (entry: ObjectEntry): ObjectField => ({
  name: keyOf(entry) ?? "",
  type: declaredType(entry.value),
  ...(isCallOf(entry.value, "optional") && { optional: true }),
});

/** The type that is written in a declaration, as far as conversions need it. */
export function declaredType(node: Expression | undefined): Type {
  const name = node?.kind === "FunctionCall" ? node.name.name : node?.kind === "ResolvedRef" ? node.root.name : "any";
  const [inner] = node?.kind === "FunctionCall" ? node.arguments : [];
  switch (name) {
    case "string":
    case "number":
    case "bool":
      return { kind: name };
    case "list":
    case "set":
    case "map":
      return { kind: name, element: declaredType(inner) };
    case "optional":
      return declaredType(inner);
    case "object": {
      const entries = inner?.kind === "ObjectExpr" ? inner.entries : [];
      return { kind: name, fields: entries.map(declaredField) };
    }
    default:
      return ANY;
  }
}
