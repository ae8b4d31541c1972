import {
  convert,
  definitions,
  EvaluationError,
  functions,
  isFunction,
  needAt,
  text,
  type FunctionDefinition,
  type Need,
} from "@ubx/stdlib";
import type { ExprOf } from "../model.ts";
import { awaited } from "../type-queries.ts";
import { ExpressionError, Handle, spend, unknownFrom, type EvaluationContext } from "./context.ts";
import { evaluateExpr, sized } from "./expression.ts";
import { readAhead } from "./files.ts";
import { RULES } from "./partial/functions.ts";
import { forEachOption, reason } from "./partial/reasoning.ts";
import { containsUnknown, isList, Unknown, type PartialValue } from "./unknown.ts";
import { stepsToCompare, stepsToMove, stepsToProcess, WORTH_REMEMBERING } from "./work.ts";

type Arguments = readonly PartialValue[];

function isFlattenable(value: PartialValue): boolean {
  if (isList(value)) return value.every(isFlattenable);
  return !(value instanceof Unknown) || !["list", "set", "tuple", "union", "any"].includes(awaited(value.type).kind);
}

/** Whether enough of a value is known for each need. An instance is never a list. */
const MEETS: Readonly<Record<Need, (value: PartialValue) => boolean>> = {
  nothing: () => true,
  kind: (value) => MEETS.top(value) || value instanceof Handle,
  top: (value) => !(value instanceof Unknown),
  lists: (value) => MEETS.top(value) && isFlattenable(value),
  all: (value) => !containsUnknown(value),
};

function stepsOfCall({ cost, needs }: FunctionDefinition, args: Arguments, result: PartialValue): number {
  if (cost === "none" || (cost === "count" && args.every(isList))) return 0;
  const stepsOf =
    cost === "compare" ? stepsToCompare : needs && !needs.includes("lists") ? stepsToMove : stepsToProcess;
  return args.reduce((sum: number, arg) => sum + stepsOf(arg), (args.length >> 1) + stepsOf(result));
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
    if (rest instanceof Unknown) return reason(expr, context, [], () => undefined);
    if (rest === null) throw new EvaluationError(`${name}: null cannot be spread`);
    args = written.slice(0, -1).concat(convert(rest, { list: "any" }));
  }
  if (name === "sensitive" || name === "nonsensitive" || name === "ephemeralasnull") return args[0];
  const definition = definitions.get(name);
  if (!definition) throw new Error(`the IR calls "${name}", which is no function`);
  const canCompute = (given: Arguments): boolean =>
    given.every((value, index) => MEETS[needAt(definition, index)](value));
  if (definition.impure) return evaluateImpure(expr, definition.impure, args, context);
  if (!canCompute(args)) {
    const compute = (given: Arguments): PartialValue | undefined => {
      if (!isFunction("computed", name)) return undefined;
      return sized(canCompute(given) ? (functions.get(name)?.(given) as PartialValue) : RULES[name]?.(given));
    };
    const origin = { kind: "call", function: name, arguments: args } as const;
    return reason(expr, context, args, () => forEachOption(args, compute), origin);
  }
  if (name === "secret") {
    const [backend, path, field] = args;
    return context.run.world.secret?.(text(backend), text(path), field == null ? undefined : text(field));
  }

  const implementation = functions.get(name);
  if (!implementation) throw new Error(`the IR calls "${name}", which has its own kind of expression`);
  const result = sized(implementation(args)) as PartialValue;
  const steps = stepsOfCall(definition, args, result);
  spend(context.run, steps);
  if (steps >= WORTH_REMEMBERING) context.run.costlyCalls.set(expr, { written, result });
  return result;
}

/** The result is unknown, unless the world lets it be computed. */
function evaluateImpure(
  expr: ExprOf<"call">,
  { check }: NonNullable<FunctionDefinition["impure"]>,
  args: Arguments,
  context: EvaluationContext,
): PartialValue | undefined {
  if (args.some(containsUnknown)) return reason(expr, context, [], () => undefined);
  check?.(...args);
  return context.run.world.impure?.(() => text(functions.get(expr.function)?.(args)));
}

function evaluateAttempt(expr: ExprOf<"call">, context: EvaluationContext): PartialValue | undefined {
  let cause = "";
  const mayNotRun = context.mayNotRun || context.onFailure === "ignore";
  for (const [index, argument] of expr.arguments.entries()) {
    try {
      const attempt = { mayFail: false };
      const value = evaluateExpr(argument, { ...context, onFailure: "throw", attempt, mayNotRun });
      // What is not known yet may still fail.
      const undecided =
        expr.deferred || expr.function === "can" ? containsUnknown(value) : value instanceof Unknown && !value.set;
      if (undecided || attempt.mayFail) {
        // An attempt around this one cannot fail because of it, if it ends in a literal.
        const neverFails = expr.function === "can" || expr.arguments.at(-1)?.kind === "literal";
        if (context.attempt && !neverFails) context.attempt.mayFail = true;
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
      cause = error.message;
    }
  }
  if (expr.function === "can") return false;
  throw new EvaluationError(`try: every argument failed, the last because ${cause}`);
}
