// Evaluating through unknowns is extra work. It has a budget of its own, reads no secret, and never reports a failure.
import { EvaluationError } from "@ubx/stdlib";
import type { Expr } from "../../model.ts";
import { evaluationLimits, spend, type EvaluationContext, type Run } from "../context.ts";
import { Unknown, type Origin, type PartialValue } from "../unknown.ts";
import { either, MOST_OPTIONS, NOTHING_KNOWN, optionsOf, weightOf } from "./facts.ts";

const BUDGET = 2_000_000;
const spareRuns = new WeakMap<Run, Run>();

function spareRun(run: Run): Run {
  let spare = spareRuns.get(run);
  if (!spare) {
    const world = { file: run.world.file?.bind(run.world) };
    spare = { ...run, world, steps: evaluationLimits.steps - BUDGET, fail: () => undefined };
    spareRuns.set(run, spare).set(spare, spare);
  }
  return spare;
}

function unlessFailing(work: () => PartialValue | undefined): PartialValue {
  try {
    const result = work();
    return result === undefined ? NOTHING_KNOWN : result;
  } catch (error) {
    if (error instanceof EvaluationError) return NOTHING_KNOWN;
    throw error;
  }
}

/**
 * The result of `expr`, some of whose `operands` are not known: whatever `work` can tell of it, with the expression's
 * type. An engine that defers gets undefined, because it must translate the whole expression.
 */
export function reason(
  expr: Expr,
  context: EvaluationContext,
  operands: readonly PartialValue[],
  work: (tentative: EvaluationContext) => PartialValue | undefined,
  origin?: Origin,
): PartialValue | undefined {
  if (context.run.world.defer) return undefined;
  if (context.attempt) context.attempt.mayFail = true;
  const run = spareRun(context.run);
  const result = unlessFailing(() => {
    if (run.steps > evaluationLimits.steps) return undefined;
    for (const operand of operands) spend(run, weightOf(operand) >> 3);
    return work({ ...context, run, onFailure: "ignore" });
  });
  return result instanceof Unknown ? new Unknown(expr.type, false, result.origin ?? origin, result.facts) : result;
}

/** Computes with each combination of the operands' options, if there are few. */
export function forEachOption(
  operands: readonly PartialValue[],
  compute: (operands: readonly PartialValue[]) => PartialValue | undefined,
): PartialValue | undefined {
  const count = operands.reduce((product: number, operand) => product * optionsOf(operand).length, 1);
  if (count === 1 || count > MOST_OPTIONS) return compute(operands);
  const results = Array.from({ length: count }, (_, row) => {
    let stride = count;
    const chosen = operands.map(optionsOf).map((options) => {
      stride /= options.length;
      return options[Math.floor(row / stride) % options.length] ?? null;
    });
    return unlessFailing(() => compute(chosen));
  });
  return either(results);
}
