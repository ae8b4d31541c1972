import { convert, EvaluationError, functions, text } from "@ubx/stdlib";
import type { ExprOf } from "../model.ts";
import { awaited } from "../type-queries.ts";
import { ExpressionError, Handle, spend, unknownFrom, type EvaluationContext } from "./context.ts";
import { evaluateExpr, sized } from "./expression.ts";
import { readAhead } from "./files.ts";
import { containsUnknown, isList, Unknown, type PartialValue } from "./unknown.ts";
import { stepsToCompare, stepsToMove, stepsToProcess, WORTH_REMEMBERING } from "./work.ts";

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

function stepsOfCall(name: string, args: Arguments, result: PartialValue): number {
  const total = (stepsOf: (value: PartialValue) => number): number =>
    args.reduce((sum: number, arg) => sum + stepsOf(arg), (args.length >> 1) + stepsOf(result));
  if (name === "lookup" || name === "element" || (name === "length" && args.every(isList))) return 0;
  if (name === "contains" || name === "index") return total(stepsToCompare);
  return total(rearranging.has(name) && name !== "flatten" ? stepsToMove : stepsToProcess);
}

export function evaluateCall(expr: ExprOf<"call">, context: EvaluationContext): PartialValue | undefined {
  const name = expr.function;
  if (name === "try" || name === "can") return evaluateAttempt(expr, context);

  const written = expr.arguments.map((argument) => evaluateExpr(argument, context));
  const last = context.run.costlyCalls.get(expr);
  if (last?.written.every((value, index) => value === written[index])) return last.result;

  let args = written;
  if (expr.spread) {
    const rest = written.at(-1) ?? null;
    if (rest instanceof Unknown) return undefined;
    if (rest === null) throw new EvaluationError(`${name}: null cannot be spread`);
    args = written.slice(0, -1).concat(convert(rest, { list: "any" }));
  }
  if (name === "sensitive" || name === "nonsensitive") return args[0];
  if (!(rearranging.get(name)?.(args) ?? !args.some(containsUnknown)))
    return unknownFrom(expr, context, { kind: "call", function: name, arguments: args });
  if (name === "secret") {
    const [backend, path, field] = args;
    return context.run.world.secret?.(text(backend), text(path), field == null ? undefined : text(field));
  }

  const implementation = functions.get(name);
  if (!implementation) throw new Error(`the IR calls "${name}", which is no function`);
  const result = sized(implementation(args)) as PartialValue;
  const steps = stepsOfCall(name, args, result);
  spend(context.run, steps);
  if (steps >= WORTH_REMEMBERING) context.run.costlyCalls.set(expr, { written, result });
  return result;
}

function evaluateAttempt(expr: ExprOf<"call">, context: EvaluationContext): PartialValue | undefined {
  const catching: EvaluationContext = { ...context, onFailure: "throw" };
  let reason = "";
  for (const [index, argument] of expr.arguments.entries()) {
    try {
      const value = evaluateExpr(argument, catching);
      // What is not known yet may still fail.
      const undecided =
        expr.deferred || expr.function === "can" ? containsUnknown(value) : value instanceof Unknown && !value.set;
      if (undecided) {
        readAhead(expr.arguments.slice(index + 1), context);
        // Reading a whole attribute cannot fail, so that is what `try` will give.
        const origin = expr.function === "try" && value instanceof Unknown ? value.origin : undefined;
        return origin?.kind === "attribute" && origin.path.length === 1
          ? unknownFrom(expr, context, origin)
          : undefined;
      }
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
