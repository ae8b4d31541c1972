import type { Expr, Program } from "../model.ts";
import type { Context } from "./context.ts";
import { Expansion, type Steps } from "./expansion.ts";
import { evaluateExpr } from "./expression.ts";
import type { Attributes, Evaluation, Instance, World } from "./results.ts";
import type { PartialValue } from "./unknown.ts";

/**
 * Walks a program in dependency order. It yields each instance, and is resumed with that instance's attributes, so an
 * engine can create one resource before the next is evaluated. Attributes that it is not given are unknown.
 */
export function expand(program: Program, world: World = {}): Steps<Evaluation> {
  return new Expansion(program, world).steps();
}

/** `expand`, for when every answer is at hand. */
export function evaluate(
  program: Program,
  world: World = {},
  attributesOf?: (instance: Instance) => Attributes | undefined,
): Evaluation {
  const steps = expand(program, world);
  let step = steps.next();
  while (!step.done) step = steps.next(attributesOf?.(step.value));
  return step.value;
}

/** Evaluates an expression that refers to nothing. It throws an `EvaluationError` if that fails. */
export function evaluateConstant(expr: Expr, environment: string, world: World): PartialValue {
  const nothing = (): undefined => undefined;
  const context: Context = {
    run: { world, environment, objects: () => ({ fields: [] }), defaultTags: null, steps: 0, fail: nothing },
    frame: { input: nothing, local: nothing, block: nothing },
    onFailure: "throw",
  };
  return evaluateExpr(expr, context);
}
