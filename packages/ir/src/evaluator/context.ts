import { EvaluationError, LimitError } from "@ubx/stdlib";
import type { Answers, Expr, Type } from "../model.ts";
import type { ObjectLookup } from "../shape.ts";
import type { Attributes, Failure, Instance, World } from "./results.ts";
import { Unknown, type Origin, type PartialValue } from "./unknown.ts";

export const evaluationLimits = {
  instances: 100_000,
  /** A step is one expression; `work.ts` says what values cost. */
  steps: 20_000_000,
} as const;

/** An instance as a value. It is an `Unknown` so that everything but a `read` leaves it closed. */
export class Handle extends Unknown {
  readonly instance: Instance;
  readonly attributes: Attributes;
  /** What an `early` read finds. */
  readonly early: Attributes;

  constructor(instance: Instance, attributes: Attributes, early: Attributes) {
    super({ kind: "instance", block: instance.resource.address }, true);
    this.instance = instance;
    this.attributes = attributes;
    this.early = early;
  }
}

/** The instance that the operand of a `read` stands for. */
export function instanceOf(value: PartialValue): Instance | undefined {
  return value instanceof Handle ? value.instance : undefined;
}

/** What one evaluation shares. */
export interface Run {
  readonly world: World;
  readonly environment: string;
  readonly objects: ObjectLookup;
  readonly answers?: Answers;
  defaultTags: PartialValue;
  steps: number;
  /** The latest result of each costly call, which a loop often makes again with the same arguments. */
  readonly costlyCalls: Map<Expr, { readonly written: readonly PartialValue[]; readonly result: PartialValue }>;
  /** Keeps the first failure of each expression, so a loop reports its mistake once. */
  fail(failure: Failure): void;
}

/** The names of one stack, or of one instance of a component. `undefined` is for what the checker has refused. */
export interface Frame {
  input(name: string): PartialValue | undefined;
  local(name: string): PartialValue | undefined;
  block(address: string): PartialValue | undefined;
}

export interface Variable {
  readonly name: string;
  readonly value: PartialValue;
  readonly outer: Variable | undefined;
}

export interface EvaluationContext {
  readonly run: Run;
  readonly frame: Frame;
  /** `report` goes on with an unknown, `throw` serves `try`, and `ignore` serves a branch that may not be taken. */
  readonly onFailure: "report" | "throw" | "ignore";
  readonly address?: string;
  readonly loop?: { readonly key: PartialValue; readonly value: PartialValue };
  readonly self?: Handle;
  readonly variables?: Variable;
  readonly nullSafe?: boolean;
  /** Values here may be secret although their types do not say so. */
  readonly secret?: boolean;
  /** Inside a `try` that stands in a branch which may not be taken. */
  readonly mayNotRun?: boolean;
  /** Inside `try` or `can`: told when something is computed from an unknown, and so may fail once that is known. */
  readonly attempt?: { mayFail: boolean };
}

/** A failure on its way out, with its place. Its message is safe to show. */
export class ExpressionError extends EvaluationError {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export function spend(run: Run, steps: number): void {
  if ((run.steps += steps) <= evaluationLimits.steps) return;
  throw new LimitError(
    `the program takes more than ${evaluationLimits.steps.toLocaleString("en-US")} steps to evaluate`,
  );
}

/** Deals with an error that `expr` itself raised, as the context asks. A limit always ends the evaluation. */
export function recover(error: unknown, expr: Expr, context: EvaluationContext, secret: boolean): Unknown {
  if (!(error instanceof EvaluationError) || error instanceof ExpressionError) throw error;
  const kind = error instanceof LimitError ? "limit" : "evaluation";
  const message = secret || context.secret ? error.message : error.detailed();
  const failure: Failure = { kind, message, expr, address: context.address };
  if (kind === "limit" || context.onFailure === "throw") throw new ExpressionError(failure);
  if (context.onFailure === "report") context.run.fail(failure);
  return new Unknown(expr.type);
}

export const unknownOf = ({ type }: { readonly type: Type }): Unknown => new Unknown(type);

/** The unknown result of `expr`. An engine that defers it makes a stand-in of its own, and so gets `undefined`. */
export function unknownFrom(expr: Pick<Expr, "type">, { run }: EvaluationContext, origin: Origin): Unknown | undefined {
  return run.world.defer ? undefined : new Unknown(expr.type, false, origin);
}
