import type { Expr, Input, Program } from "../model.ts";
import type { EvaluationContext, Frame, Run } from "./context.ts";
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

/** The inputs and locals that a lone expression may read. */
interface Names {
  readonly inputs: readonly Input[];
  readonly locals: ReadonlyMap<string, Expr>;
}

/** Evaluates an expression that needs no resource, outside any program. It throws an `EvaluationError` if that fails. */
export function evaluateConstant(expr: Expr, environment: string, world: World, names?: Names): PartialValue {
  const nothing = (): undefined => undefined;
  const frame: Frame = {
    input(name) {
      const input = names?.inputs.find((candidate) => candidate.name === name && !candidate.sensitive);
      return input?.value === undefined ? input?.default : input.value;
    },
    local(name) {
      const local = names?.locals.get(name);
      return local && evaluateExpr(local, context);
    },
    block: nothing,
  };
  const run: Run = {
    world,
    environment,
    objects: () => ({ fields: [] }),
    defaultTags: null,
    steps: 0,
    costlyCalls: new Map(),
    fail: nothing,
  };
  const context: EvaluationContext = { run, frame, onFailure: "throw" };
  return evaluateExpr(expr, context);
}
