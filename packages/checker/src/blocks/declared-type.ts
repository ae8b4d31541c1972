import type { ObjectField, Type } from "@ubx/ir";
import { parseExpression, type Expression, type FunctionCall } from "@ubx/parser";
import { didYouMean, fail, type CheckContext } from "../context.ts";
import { unparenthesized } from "../expressions/expression.ts";
import { writtenKey } from "../expressions/object.ts";
import { ANY, BOOL, INT, listOf, mapOf, nonNull, NUMBER, objectOf, setOf, STRING } from "../types/basic.ts";
import { elementOf, unify } from "../types/unify.ts";
import { checkConstant } from "./constant.ts";

const SCALARS = new Map([
  ["string", STRING],
  ["number", NUMBER],
  ["int", INT],
  ["bool", BOOL],
  ["any", ANY],
]);
const COLLECTIONS = new Map([
  ["list", listOf],
  ["set", setOf],
  ["map", mapOf],
]);
const HELP =
  "the types are string, number, int, bool, list(T), set(T), map(T), object({ a = T, b = optional(T, default) }) and any";

function refuse(node: Expression, message: string, context: CheckContext, word?: string): Type {
  fail(context, "invalid-block", node.span, message, {
    help: HELP,
    ...(word && didYouMean(word, [...SCALARS.keys(), ...COLLECTIONS.keys(), "object"])),
  });
  return ANY;
}

/** Reads a type as it is written in an `input` or an `interface`. A mistake gives `any`. */
export function readType(given: Expression, context: CheckContext): Type {
  const node = unparenthesized(given);
  if (node.kind === "InvalidExpr") return ANY;
  if (node.kind === "StringLiteral") {
    const { expression, diagnostics } = parseExpression(node.value, {
      path: node.span.file,
      offset: node.span.start + 1,
    });
    return diagnostics.length > 0 ? refuse(node, `"${node.value}" is no type`, context) : readType(expression, context);
  }
  if (node.kind === "FunctionCall") return readComposite(node, context);
  if (node.kind !== "ResolvedRef" || node.steps.length > 0) return refuse(node, "this is no type", context);
  const { name } = node.root;
  return SCALARS.get(name) ?? COLLECTIONS.get(name)?.(ANY) ?? refuse(node, `there is no type "${name}"`, context, name);
}

function readComposite(node: FunctionCall, context: CheckContext): Type {
  const { name } = node.name;
  const [argument, extra] = node.arguments;
  const collection = COLLECTIONS.get(name);
  if (name === "optional") return refuse(node, "optional(...) can be used only for a field of an object", context);
  if (!collection && name !== "object") return refuse(node, `there is no type "${name}"`, context, name);
  if (!argument || extra || node.spread) return refuse(node, `${name}(...) takes one argument`, context);
  if (collection) return collection(readType(argument, context));
  if (argument.kind !== "ObjectExpr") return refuse(argument, "object(...) takes its fields in braces", context);

  const fields = new Map<string, ObjectField>();
  for (const entry of argument.entries) {
    const key = writtenKey(entry);
    if (key === undefined) fail(context, "invalid-block", entry.key.span, "the name of a field must be written out");
    else if (fields.has(key))
      fail(context, "duplicate-attribute", entry.key.span, `the field "${key}" is declared twice`);
    else fields.set(key, readField(key, entry.value, context));
  }
  return objectOf([...fields.values()]);
}

function readField(name: string, node: Expression, context: CheckContext): ObjectField {
  if (node.kind !== "FunctionCall" || node.name.name !== "optional") return { name, type: readType(node, context) };
  const [written, fallback, extra] = node.arguments;
  const type =
    written && !extra
      ? readType(written, context)
      : refuse(node, "optional(...) takes a type, and optionally a default", context);
  const value = fallback && checkConstant(fallback, () => type, `the default of "${name}"`, context)?.value;
  return { name, type, optional: true, ...(value != null && { default: value }) };
}

/** The type of an input that has only a default. Values of one type make a list or a map, so that other values may be given. */
export function typeOfDefault(own: Type): Type {
  const type = nonNull(own);
  const part = (inner: Type): Type => (inner.kind === "null" ? ANY : typeOfDefault(inner));
  if (type.kind === "null") return STRING;
  if (type.kind === "int") return NUMBER;
  if (type.kind === "tuple") return listOf(part(elementOf(type)));
  if ("element" in type) return { ...type, element: part(type.element) };
  if (type.kind !== "object") return type;
  // Objects with different keys stay as they are written. Declaring the keys optional would fill the absent ones with null.
  if (type.fields.some((field) => field.optional)) return ANY;
  const fields = type.fields.map((field) => ({ ...field, type: part(field.type) }));
  const [first = ANY, ...others] = fields.map((field) => field.type);
  const shared = others.every((other) => other.kind === first.kind && unify(first, other));
  return shared ? mapOf(part(elementOf(type))) : objectOf(fields);
}
