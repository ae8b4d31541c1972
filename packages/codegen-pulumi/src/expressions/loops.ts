import { awaited, type Expr, type ExprOf, findNamed, type Type } from "@ubx/ir";
import { camelCase } from "../typescript/names.ts";
import { array, arrow, call, cast, identifier, method, type Syntax, ternary } from "../typescript/syntax.ts";
import { elementText, isScalar, isSequence, openedType, typeText } from "../typescript/types.ts";
import { freeVariables, isPending } from "./analysis.ts";
import { canBeNull, certain, type Code, firm, partTyping, typed, type Typing } from "./code.ts";
import { type EmitContext, insideFunction, knowing } from "./context.ts";
import { coerce } from "./convert.ts";
import { emit, emitForeign } from "./emit.ts";
import { emitTest } from "./operations.ts";

type For = ExprOf<"for">;

/** A collection as an array, with the typing of its items. Where it is not surely a list, its items are pairs. */
interface Source {
  readonly array: Syntax;
  readonly pairs: boolean;
  readonly typing: Typing;
  readonly foreign: boolean;
}

function emitSource({ collection }: For, context: EmitContext): Source {
  const opened = context.callback !== undefined;
  const type = awaited(collection.type);
  const given = type.kind === "named" ? emit(collection, context) : emitForeign(collection, context);
  const foreign = given.foreign === true;
  const seen = !context.guarded && !isPending(collection);
  if (!isSequence(type) || (canBeNull(given, type) && !seen)) {
    return { array: call(context.file.use("entries"), given), pairs: true, typing: "any", foreign };
  }
  const list = certain(given, collection.type, opened);
  if (list.anyItems) return { array: list, pairs: false, typing: "any", foreign };
  const element = "element" in type ? type.element : type.kind === "tuple" ? type.elements[0] : undefined;
  const isMixed = list.typing !== "sdk" && elementText(opened ? openedType(type) : type) === "any";
  const typing =
    !element || isMixed || (foreign && list.typing !== "sdk")
      ? "any"
      : partTyping(list.typing === "sdk" ? "sdk" : "exact", element);
  if (list.typing !== "any") return { array: list, pairs: false, typing, foreign };
  const text = typeText(type, opened).replace(/ \| null \| undefined$/, "");
  return {
    array: cast(list, text === "any" ? "any[]" : text),
    pairs: false,
    typing: text === "any" ? "any" : typing,
    foreign,
  };
}

/** The variables of a loop, and the parameter list that a function needs to compute some parts of it. */
function bind(
  expr: For,
  source: Source,
  context: EmitContext,
): readonly [EmitContext, (parts: readonly (Expr | undefined)[]) => string] {
  // A callback's parameters come later, and must not be hidden by these.
  const names = context.callback ? context.names : context.names.inner();
  const variables = new Map(context.variables);
  const declare = (variable: string, code: (name: string) => Code): string => {
    const name = names.allocate(camelCase(variable), camelCase("each", variable));
    variables.set(variable, { code: { ...code(name), wishes: [name] }, inner: context.callback !== undefined });
    return name;
  };
  const counter = isSequence(expr.collection.type);
  const key =
    expr.key_variable === undefined
      ? ""
      : declare(expr.key_variable, (name) => ({ ...typed(identifier(name), source.pairs ? "any" : "exact"), counter }));
  const foreign = source.foreign && findNamed(expr.collection.type) !== undefined;
  const value = declare(expr.value_variable, (name) => ({ ...typed(identifier(name), source.typing), foreign }));

  const parameters = (parts: readonly (Expr | undefined)[]): string => {
    const uses = (variable?: string) =>
      variable !== undefined && parts.some((part) => part && freeVariables(part).has(variable));
    const [usesKey, usesValue] = [uses(expr.key_variable), uses(expr.value_variable)];
    if (!usesKey && !usesValue) return "";
    if (source.pairs) return usesValue ? `[${usesKey ? key : ""}, ${value}]` : `[${key}]`;
    return usesKey ? `${value}, ${key}` : value;
  };
  const decided = [expr.collection, expr.key, expr.condition].some((part) => part && isPending(part));
  return [{ ...insideFunction(context), names, variables, guarded: context.guarded || decided }, parameters];
}

/** The array of what `item` makes of each element that the loop keeps. */
export function emitMapping(expr: For, context: EmitContext, item: (context: EmitContext) => Syntax): Syntax {
  const source = emitSource(expr, context);
  const [inner, parameters] = bind(expr, source, context);
  const body = [expr.key, expr.value];
  const test = expr.condition && emitTest(expr.condition, inner);
  const facts = test?.facts?.ifTrue ?? [];
  // Filtering first would change the indexes.
  const needsIndex = !source.pairs && parameters(body).includes(",");
  if (test && needsIndex) {
    const kept = ternary(test, array([item(knowing(inner, facts))]), array([]));
    return method(source.array, "flatMap", arrow(parameters([...body, expr.condition]), kept));
  }
  const kept = test ? method(source.array, "filter", arrow(parameters([expr.condition]), test)) : source.array;
  // TypeScript may carry a filter's narrowing over, and may not.
  const made = item(
    knowing(
      inner,
      facts.filter(([, state]) => state === "narrowed"),
    ),
  );
  const isIdentity = !source.pairs && made.doc === parameters(body);
  return isIdentity ? kept : method(kept, "map", arrow(parameters(body), made));
}

function itemType({ type, group }: For): Type {
  const inner = (whole: Type): Type => ("element" in whole ? whole.element : { kind: "any" });
  return group ? inner(inner(awaited(type))) : inner(awaited(type));
}

export function emitFor(expr: For, context: EmitContext): Code {
  const { key } = expr;
  if (key) {
    const pairs = emitMapping(expr, context, (inner) => array([emit(key, inner), emit(expr.value, inner)]));
    // Their results are records of `any`.
    const record = call(context.file.use(expr.group ? "groupPairs" : "toObject"), pairs);
    return typed(record, !expr.group && isScalar(itemType(expr)) ? "exact" : "loose");
  }
  let last: Code | undefined;
  const syntax = emitMapping(expr, context, (inner) => {
    const type = itemType(expr);
    const code = coerce(emit(expr.value, inner), expr.value.type, type, inner);
    return (last = isScalar(type) ? code : firm(code, type, context.callback !== undefined));
  });
  const exact = last?.typing === "exact" && !expr.condition;
  const wishes = last?.wishes && ([`${last.wishes[0]}s`] as const);
  const anyItems = last?.typing === "any" && !last.output && !last.anyItems;
  return { ...typed(syntax, exact ? "exact" : anyItems ? "any" : "loose"), anyItems, wishes };
}
