import { convert, EvaluationError, functions, text } from "@ubx/stdlib";
import type { ExprOf } from "../model.ts";
import { awaited } from "../type-queries.ts";
import { ExpressionError, Handle, spend, type Context } from "./context.ts";
import { evaluateExpr, sized } from "./expression.ts";
import { readAhead } from "./files.ts";
import { containsUnknown, isList, isMap, Unknown, type PartialValue } from "./unknown.ts";

type Arguments = readonly PartialValue[];

const isOpen = (value: PartialValue | undefined): boolean => !(value instanceof Unknown);
const allOpen = (values: Arguments): boolean => values.every(isOpen);

function isFlattenable(value: PartialValue): boolean {
  if (isList(value)) return value.every(isFlattenable);
  return !(value instanceof Unknown) || !["list", "set", "tuple", "union", "any"].includes(awaited(value.type).kind);
}

/** The functions that only move values about, each with the test of whether enough of its arguments is known. */
const rearranging = new Map<string, (args: Arguments) => boolean>([
  ...[
    "merge",
    "concat",
    "keys",
    "values",
    "length",
    "element",
    "slice",
    "overlay",
    "withtags",
    "single",
    "nonempty",
  ].map((name) => [name, allOpen] as const),
  ["flatten", (args) => allOpen(args) && args.every(isFlattenable)],
  ["lookup", ([map, key]) => isOpen(map) && isOpen(key)],
  ["zipmap", ([keys = null, values]) => !containsUnknown(keys) && isOpen(values)],
  ["splat", ([value]) => isOpen(value) || value instanceof Handle],
]);

/** Roughly the work of going through a value once, in steps. */
function cost(value: PartialValue): number {
  if (typeof value === "string") return value.length >> 5;
  return isList(value) ? value.length >> 3 : isMap(value) ? Object.keys(value).length >> 1 : 0;
}

const takesConstantTime = new Set(["length", "lookup", "element"]);

export function evaluateCall(expr: ExprOf<"call">, context: Context): PartialValue | undefined {
  const name = expr.function;
  if (name === "try" || name === "can") return evaluateAttempt(expr, context);

  let args = expr.arguments.map((argument) => evaluateExpr(argument, context));
  if (expr.spread) {
    const rest = args.pop() ?? null;
    if (rest instanceof Unknown) return undefined;
    if (rest === null) throw new EvaluationError(`${name}: null cannot be spread`);
    args = args.concat(convert(rest, { list: "any" }));
  }
  if (name === "sensitive" || name === "nonsensitive") return args[0];
  if (!(rearranging.get(name)?.(args) ?? !args.some(containsUnknown))) return undefined;
  if (name === "secret") {
    const [backend, path, field] = args;
    return context.run.world.secret?.(text(backend), text(path), field == null ? undefined : text(field));
  }

  const implementation = functions.get(name);
  if (!implementation) throw new Error(`the IR calls "${name}", which is no function`);
  const result = sized(implementation(args)) as PartialValue;
  if (!takesConstantTime.has(name))
    spend(
      context.run,
      args.reduce((sum: number, arg) => sum + cost(arg), cost(result)),
    );
  return result;
}

function evaluateAttempt(expr: ExprOf<"call">, context: Context): PartialValue | undefined {
  const catching: Context = { ...context, onFailure: "throw" };
  let reason = "";
  for (const [index, argument] of expr.arguments.entries()) {
    try {
      const value = evaluateExpr(argument, catching);
      // What is not known yet may still fail.
      const undecided =
        expr.deferred || expr.function === "can" ? containsUnknown(value) : value instanceof Unknown && !value.set;
      if (undecided) return readAhead(expr.arguments.slice(index + 1), context);
      return expr.function === "can" || value;
    } catch (error) {
      if (!(error instanceof ExpressionError) || error.failure.kind === "limit") throw error;
      // An exception costs as much as many plain steps.
      spend(context.run, 50);
      reason = error.message;
    }
  }
  if (expr.function === "can") return false;
  throw new EvaluationError(`try: every argument failed, the last because ${reason}`);
}
