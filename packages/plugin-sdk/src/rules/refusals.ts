// What every engine refuses, in the same words.
import type { Evaluation } from "@ubx/ir";
import { EngineError, type StackMeta } from "../engine.ts";

/** A ubx command for this stack and environment, in backticks, as the user can run it from where they are. */
export function commandFor({ env, stackArguments }: StackMeta, command: string): string {
  return `\`ubx ${command} --env ${env}${stackArguments ? ` ${stackArguments}` : ""}\``;
}

/** Refuses a program in which an expression fails, or a block's instances are not known. */
export function requireEvaluated({ failures, unexpanded }: Evaluation): void {
  const failure = failures.find(({ kind }) => kind !== "unknown-field");
  if (failure) throw new EngineError(failure.address ? `${failure.address}: ${failure.message}` : failure.message);
  if (unexpanded.length > 0)
    throw new EngineError(
      `the instances of ${unexpanded.join(", ")} depend on an input that has no value`,
      "give every required input",
    );
}

export function preventDestroyError(addresses: Iterable<string>): EngineError {
  return new EngineError(
    `prevent_destroy forbids deleting or replacing ${[...addresses].join(", ")}`,
    "nothing was changed. To allow it, first apply with prevent_destroy = false. To keep the object, use a removed block",
  );
}

/** State no longer has the fingerprint of the plan that was approved. */
export function stateChangedError({ env }: StackMeta): EngineError {
  return new EngineError(
    `the state of environment "${env}" has changed since the plan was made`,
    "nothing was changed. Plan again",
  );
}

export function notDeployedError({ env }: StackMeta): EngineError {
  return new EngineError(
    `nothing is deployed in environment "${env}"`,
    "run `ubx apply` first, or choose another with --env",
  );
}
