import { mayBeNull, type Expr, type ExprOf, type ObjectField, type Type } from "@ubx/ir";
import type { Scope } from "../context.ts";
import { constant, list, literal, literalText, rearrange, record, unlessNull } from "../expressions/build.ts";
import { withoutInstances } from "../expressions/instances.ts";
import { arrived, findEphemeral, listOf, mapOf, nonNull, nullable, STRING } from "../types/basic.ts";

/** The types say which parts are ephemeral, so they are replaced here. The call that stays in the IR changes nothing. */
export function lowerEphemeralAsNull(call: ExprOf<"call">, given: Expr, scope: Scope): Expr {
  const opened = withoutInstances(given, scope);
  const value = findEphemeral(opened.type) ? withNulls(opened, opened.type) : given;
  return { ...call, type: value.type, arguments: [value] };
}

function withNulls(expr: Expr, type: Type = expr.type): Expr {
  if (!findEphemeral(type)) return expr;
  if (type.kind !== "pending" && mayBeNull(type)) return unlessNull(expr, withNulls(expr, nonNull(type)));
  const part = (key: string | number, of: Type): Expr => ({ kind: "get", type: of, target: expr, key: literal(key) });
  switch (type.kind) {
    case "tuple": {
      const items = expr.kind === "list" ? expr.items : type.elements.map((element, at) => part(at, element));
      return list(items.map((item) => withNulls(item)));
    }
    case "object": {
      const entries = expr.kind === "object" ? expr.entries : [];
      const written = new Map(entries.map(({ key, value }) => [literalText(key), value]));
      // A computed key may replace a written one.
      if (written.has(undefined)) written.clear();
      const read = ({ name, type: field, optional }: ObjectField): Expr =>
        optional ? rearrange("lookup", [expr, literal(name), literal(null)], nullable(field)) : part(name, field);
      return record(type.fields.map((field) => [field.name, withNulls(written.get(field.name) ?? read(field))]));
    }
    case "list":
    case "set":
    case "map": {
      if (expr.kind === "list") return list(expr.items.map((item) => withNulls(item)));
      const value = withNulls({ kind: "variable", type: type.element, name: "element" });
      const loop = { kind: "for", collection: expr, value_variable: "element", value, group: false } as const;
      if (type.kind !== "map") return { ...loop, type: listOf(value.type) };
      const key: Expr = { kind: "variable", type: STRING, name: "key" };
      return { ...loop, type: mapOf(value.type), key_variable: "key", key };
    }
    default:
      return constant(null, nullable(arrived(type)));
  }
}
