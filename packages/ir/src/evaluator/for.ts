import { condition, entries, groupPairs, toObject } from "@ubx/stdlib";
import type { ExprOf } from "../model.ts";
import { spend, unknownOf, type EvaluationContext } from "./context.ts";
import { evaluateExpr, sized } from "./expression.ts";
import { readAhead } from "./files.ts";
import { elementsOf, NOTHING_KNOWN, withElements } from "./partial/facts.ts";
import { reason } from "./partial/reasoning.ts";
import { isList, isMap, Unknown, type PartialValue } from "./unknown.ts";
import { stepsToMove, WORTH_REMEMBERING } from "./work.ts";

function bind(
  expr: ExprOf<"for">,
  key: PartialValue,
  value: PartialValue,
  context: EvaluationContext,
): EvaluationContext {
  // A spread of the context would take a quarter of a long loop's time.
  const { run, frame, onFailure, address, loop, self, variables, nullSafe, secret, mayNotRun, attempt } = context;
  const outer = expr.key_variable === undefined ? variables : { name: expr.key_variable, value: key, outer: variables };
  const bound = { name: expr.value_variable, value, outer };
  return {
    run,
    frame,
    onFailure,
    address,
    loop,
    self,
    variables: bound,
    nullSafe,
    secret,
    mayNotRun,
    attempt,
  } satisfies Record<keyof EvaluationContext, unknown>;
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

/** A list that is made from one whose order, or some of whose elements, are not known. */
function overUnknown(expr: ExprOf<"for">, collection: Unknown, context: EvaluationContext): PartialValue | undefined {
  if (expr.key) return undefined;
  const given = elementsOf(collection);
  const sure: PartialValue[] = [];
  const maybe: PartialValue[] = [];
  for (const [at, element] of [...given.sure, ...given.maybe].entries()) {
    const inner = bind(expr, NOTHING_KNOWN, element, context);
    const wanted = expr.condition ? evaluateExpr(expr.condition, inner) : true;
    if (wanted !== false)
      (wanted === true && at < given.sure.length ? sure : maybe).push(evaluateExpr(expr.value, inner));
  }
  return withElements({ sure, maybe, open: given.open });
}

export function evaluateFor(expr: ExprOf<"for">, context: EvaluationContext): PartialValue | undefined {
  const collection = evaluateExpr(expr.collection, context);
  const body = [expr.key, expr.value].filter((part) => part !== undefined);
  if (collection instanceof Unknown) {
    const unknown = unknownOf({ type: { kind: "any" } });
    readAhead(expr.condition ? [expr.condition, ...body] : body, bind(expr, unknown, unknown, context));
    return reason(expr, context, [collection], (tentative) => overUnknown(expr, collection, tentative));
  }

  const keys: PartialValue[] = [];
  const values: PartialValue[] = [];
  const undecided: Entry[] = [];
  for (const [key, element] of inOrder(collection)) {
    spend(context.run, 1);
    const inner = bind(expr, key, element, context);
    const wanted = expr.condition ? evaluateExpr(expr.condition, inner) : true;
    if (wanted instanceof Unknown) {
      undecided.push([key, element]);
      readAhead(body, inner);
    } else if (condition(wanted)) {
      if (expr.key) keys.push(evaluateExpr(expr.key, inner));
      const count = values.push(evaluateExpr(expr.value, inner));
      // At each power of two, so that a result that is too large is refused long before it is whole.
      if ((count & (count - 1)) === 0 && count > 1) sized([...values]);
    }
  }

  if (undecided.length > 0 || keys.some((key) => key instanceof Unknown)) {
    return reason(expr, context, [], (tentative) => {
      if (expr.key) return undefined;
      const maybe = undecided.map(([key, element]) => evaluateExpr(expr.value, bind(expr, key, element, tentative)));
      return withElements({ sure: values, maybe, open: false });
    });
  }
  if (!expr.key) return sized(values);
  const pairs = keys.map((key, index): [PartialValue, PartialValue] => [key, values[index] ?? null]);
  const map = sized(expr.group ? groupPairs(pairs) : toObject(pairs));
  spend(context.run, stepsToMove(map));
  return map;
}
