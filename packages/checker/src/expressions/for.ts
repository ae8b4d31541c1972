import { awaited, type Expr, type Type } from "@ubx/ir";
import type { Expression, ForExpr } from "@ubx/parser";
import { fail, type CheckContext, type Names } from "../context.ts";
import { ANY, chosenBy, INT, isRecordType, isSequence, listOf, mapOf, SCALAR, STRING } from "../types/basic.ts";
import { aType } from "../types/describe.ts";
import { elementOf, findMixed } from "../types/unify.ts";
import { checkOperand } from "./expect.ts";
import { checkExpression } from "./expression.ts";
import { withoutInstances } from "./instances.ts";
import { checkCondition } from "./operators.ts";

/** A collection whose elements have one type to give to a variable. */
export function walkable(expr: Expr, context: CheckContext): Expr {
  return expr.type.kind === "instance" || findMixed(elementOf(expr.type))
    ? withoutInstances(expr, context.scope)
    : expr;
}

export function checkCollection(node: Expression, user: string, context: CheckContext): Expr {
  const expr = walkable(checkExpression(node, context), context);
  const type = awaited(expr.type);
  if (isSequence(type) || isRecordType(type) || type.kind === "any" || type.kind === "union") return expr;
  return fail(context, "type-mismatch", node.span, `${user} needs a list or a map, but this is ${aType(type)}`, {
    help: type.kind === "number" || type.kind === "int" ? "count with range(...)" : undefined,
  });
}

/** A loop over a collection, with its variables in `context`. */
export interface Walk {
  readonly collection: Expr;
  readonly keyVariable: string | undefined;
  readonly valueVariable: string;
  readonly context: CheckContext;
}

/** Each use gets a node of its own, which has its own place. */
export interface LoopVariables {
  key(): Expr;
  value(): Expr;
}

/** `keyName` and `valueName` are the IR's variables, and `names` says how the source spells them. */
export function walk(
  collection: Expr,
  keyName: string | undefined,
  valueName: string,
  context: CheckContext,
  names: (variables: LoopVariables) => Names,
): Walk {
  const shape = awaited(collection.type);
  const variable = (name: string, type: Type): Expr => {
    const expr: Expr = { kind: "variable", type, name };
    context.scope.session.sources.set(expr, collection);
    return expr;
  };
  const value = (): Expr => variable(valueName, elementOf(collection.type));
  const keyType = chosenBy(isSequence(shape) ? INT : isRecordType(shape) ? STRING : ANY, [collection.type]);
  // A set's elements are their own keys.
  const keyVariable = shape.kind === "set" ? undefined : keyName;
  const own = names({ value, key: () => (keyVariable === undefined ? value() : variable(keyVariable, keyType)) });
  const outer = context.names;
  return {
    collection,
    keyVariable,
    valueVariable: valueName,
    context: { ...context, names: (...request) => own(...request) ?? outer?.(...request) },
  };
}

export function withVariables(
  collection: Expr,
  { keyVariable, valueVariable }: Pick<ForExpr, "keyVariable" | "valueVariable">,
  context: CheckContext,
): Walk {
  if (keyVariable?.name === valueVariable.name)
    fail(
      context,
      "duplicate-declaration",
      valueVariable.span,
      `the key and the value are both named "${valueVariable.name}"`,
    );
  return walk(collection, keyVariable?.name, valueVariable.name, context, (variables) => (name) => {
    if (name === valueVariable.name) return { expr: variables.value(), consumed: 0 };
    return name === keyVariable?.name ? { expr: variables.key(), consumed: 0 } : undefined;
  });
}

interface Body {
  readonly value: Expr;
  readonly key?: Expr;
  readonly condition?: Expr;
  readonly group?: boolean;
}

export function buildFor(
  { collection, keyVariable, valueVariable, context }: Walk,
  { value: given, key, condition, group = false }: Body,
): Expr {
  const deciding = [collection, key, condition].flatMap((part) => part?.type ?? []);
  const value = deciding.some(({ kind }) => kind === "pending") ? withoutInstances(given, context.scope) : given;
  const shape = key ? mapOf(group ? listOf(value.type) : value.type) : listOf(value.type);
  return {
    kind: "for",
    type: chosenBy(shape, deciding),
    key_variable: keyVariable,
    value_variable: valueVariable,
    collection,
    condition,
    key,
    value,
    group,
  };
}

export function checkFor(
  node: ForExpr,
  context: CheckContext,
  checkElement: (node: Expression, context: CheckContext) => Expr,
): Expr {
  const loop = withVariables(checkCollection(node.collection, '"for"', context), node, context);
  return buildFor(loop, {
    condition: node.condition && checkCondition(node.condition, loop.context),
    key: node.key && checkOperand(node.key, SCALAR, "a key", loop.context),
    value: checkElement(node.value, loop.context),
    group: node.group,
  });
}
