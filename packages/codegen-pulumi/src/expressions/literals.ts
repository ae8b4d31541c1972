// Literals: constants, lists, objects and text.
import { awaited, type Expr, type ExprOf, isList, type Type, type Value } from "@ubx/ir";
import { text } from "@ubx/stdlib";
import {
  array,
  call,
  type Entry,
  keyword,
  number,
  object,
  string,
  type Syntax,
  template,
} from "../typescript/syntax.ts";
import { elementText, isScalar, typeText } from "../typescript/types.ts";
import { isPending } from "./analysis.ts";
import { canBeNull, certain, type Code, containerTyping, typed } from "./code.ts";
import type { EmitContext } from "./context.ts";
import { coerce } from "./convert.ts";
import { emit } from "./emit.ts";

export function valueSyntax(value: Value): Syntax {
  if (value === null) return keyword("null");
  if (typeof value === "string") return string(value);
  if (typeof value === "number") return number(value);
  if (typeof value === "boolean") return keyword(value ? "true" : "false");
  if (isList(value)) return array((value as readonly Value[]).map(valueSyntax));
  return object(Object.entries(value).map(([key, item]) => [key, valueSyntax(item)]));
}

export function emitLiteral(value: Value, type: Type): Code {
  const syntax = valueSyntax(value);
  if (value === null) return typed(syntax, "loose");
  if (typeof value !== "object") return typed(syntax, "literal");
  const [first] = Object.values(value);
  return typed(syntax, Array.isArray(value) && typeText(type) === `${typeof first}[]` ? "exact" : "loose");
}

const holdsAny = (parts: readonly (readonly [Code, Type])[]): boolean =>
  parts.some(([code, type]) => code.holdsAny || (code.typing === "any" && isScalar(type)));

export function emitList(expr: ExprOf<"list">, context: EmitContext): Code {
  const items = expr.items.map((item) => [emit(item, context), item.type] as const);
  const element = elementText(awaited(expr.type));
  const uniform = expr.items.every(({ type }) => typeText(type) === element);
  return {
    ...typed(array(items.map(([code]) => code)), uniform ? containerTyping(items) : "loose"),
    // Pulumi's types do not look into a list of scalars.
    holdsAny: holdsAny(items.filter(([code, type]) => code.typing === "any" || !isScalar(type))),
  };
}

/** The text that a constant becomes in a template or as a key. */
export function constantText(expr: Expr): string | undefined {
  return expr.kind === "literal" && expr.value !== null && typeof expr.value !== "object"
    ? text(expr.value)
    : undefined;
}

/** A value that JavaScript turns into the same text as ubx does. With `strict`, it is a string already. */
export function asText(expr: Expr, context: EmitContext, strict = true): Code {
  const code = emit(expr, context);
  const { kind } = awaited(expr.type);
  const seen = !context.guarded && !isPending(expr);
  const prints = kind === "string" || (!strict && (kind === "bool" || code.counter));
  if (!prints || (canBeNull(code, expr.type) && !seen)) return typed(call(context.file.use("text"), code), "exact");
  return strict ? certain(code, expr.type, context.callback !== undefined) : code;
}

export function emitTemplate({ items }: ExprOf<"template">, context: EmitContext): Code {
  const [only] = items;
  if (only && items.length === 1 && constantText(only) === undefined) return asText(only, context);
  const parts = items.map((item) => constantText(item) ?? asText(item, context, false));
  const syntax = parts.every((part) => typeof part === "string") ? string(parts.join("")) : template(parts);
  return typed(syntax, "literal");
}

/** The entries of an object literal. TypeScript refuses a key that stands twice, so an earlier one is computed. */
export function objectEntries(expr: ExprOf<"object">, context: EmitContext, value: (expr: Expr) => Syntax): Entry[] {
  const last = new Map(expr.entries.map(({ key }, index) => [constantText(key), index]));
  return expr.entries.map((entry, index): Entry => {
    const name = constantText(entry.key);
    if (name !== undefined && last.get(name) === index) return [name, value(entry.value)];
    // A computed key of a literal type counts as written out, and `text` takes that type away.
    const key = asText(entry.key, context);
    const wide = key.typing === "exact" || key.typing === "any" ? key : call(context.file.use("text"), key);
    return [wide, value(entry.value)];
  });
}

export function emitObject(expr: ExprOf<"object">, context: EmitContext): Code {
  const type = awaited(expr.type);
  const values: (readonly [Code, Type])[] = [];
  const entries = objectEntries(expr, context, (value) => {
    const given = emit(value, context);
    const code = type.kind === "map" ? coerce(given, value.type, type.element, context) : given;
    values.push([code, value.type]);
    return code;
  });
  const written = entries.every(([key]) => typeof key === "string");
  return {
    ...typed(object(entries), written && type.kind === "object" ? containerTyping(values) : "loose"),
    holdsAny: holdsAny(values),
  };
}
