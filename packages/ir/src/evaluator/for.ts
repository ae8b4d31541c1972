import { condition, entries, groupPairs, toObject } from "@ubx/stdlib";
import type { ExprOf } from "../model.ts";
import { spend, unknownOf, type EvaluationContext } from "./context.ts";
import { evaluateExpr, sized } from "./expression.ts";
import { readAhead } from "./files.ts";
import { isList, isMap, Unknown, type PartialValue } from "./unknown.ts";
import { stepsToMove, WORTH_REMEMBERING } from "./work.ts";

function bind(
  expr: ExprOf<"for">,
  key: PartialValue,
  value: PartialValue,
  context: EvaluationContext,
): EvaluationContext {
  // A spread of the context would take a quarter of a long loop's time.
  const { run, frame, onFailure, address, loop, variables, nullSafe, secret } = context;
  const outer = expr.key_variable === undefined ? variables : { name: expr.key_variable, value: key, outer: variables };
  const bound = { name: expr.value_variable, value, outer };
  return { run, frame, onFailure, address, loop, variables: bound, nullSafe, secret } satisfies Record<
    keyof EvaluationContext,
    unknown
  >;
}

type Entry = readonly [PartialValue, PartialValue];
const sorted = new WeakMap<object, readonly Entry[]>();

/** A large map is sorted once, however often a loop goes through it. */
function inOrder(collection: PartialValue): Iterable<Entry> {
  if (isList(collection)) return collection.entries();
  if (!isMap(collection)) return entries(collection);
  const found = sorted.get(collection) ?? entries(collection);
  if (found.length >= WORTH_REMEMBERING) sorted.set(collection, found);
  return found;
}

export function evaluateFor(expr: ExprOf<"for">, context: EvaluationContext): PartialValue | undefined {
  const collection = evaluateExpr(expr.collection, context);
  const body = [expr.key, expr.value].filter((part) => part !== undefined);
  if (collection instanceof Unknown) {
    const unknown = unknownOf({ type: { kind: "any" } });
    return readAhead(expr.condition ? [expr.condition, ...body] : body, bind(expr, unknown, unknown, context));
  }

  const keys: PartialValue[] = [];
  const values: PartialValue[] = [];
  let known = true;
  for (const [key, element] of inOrder(collection)) {
    spend(context.run, 1);
    const inner = bind(expr, key, element, context);
    const wanted = expr.condition ? evaluateExpr(expr.condition, inner) : true;
    if (wanted instanceof Unknown) {
      known = false;
      readAhead(body, inner);
    } else if (condition(wanted)) {
      if (expr.key) keys.push(evaluateExpr(expr.key, inner));
      const count = values.push(evaluateExpr(expr.value, inner));
      // At each power of two, so that a result that is too large is refused long before it is whole.
      if ((count & (count - 1)) === 0 && count > 1) sized([...values]);
    }
  }

  if (!known || keys.some((key) => key instanceof Unknown)) return undefined;
  if (!expr.key) return sized(values);
  const pairs = keys.map((key, index): [PartialValue, PartialValue] => [key, values[index] ?? null]);
  const map = sized(expr.group ? groupPairs(pairs) : toObject(pairs));
  spend(context.run, stepsToMove(map));
  return map;
}
