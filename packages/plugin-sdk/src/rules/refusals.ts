// What every engine refuses, in the same words.
import type { Evaluation } from "@ubx/ir";
import { EngineError, type Change, type Fault, type StackMeta } from "../engine.ts";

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

export const faultText = ({ address, message }: Fault): string => (address ? `${address}: ${message}` : message);

const MOST_FAULTS = 20;

/** The error of a run in which these went wrong. */
export function faultsError(found: readonly Fault[]): EngineError {
  const distinct = [...new Map(found.map((fault) => [faultText(fault), fault])).values()];
  const more = distinct.length > MOST_FAULTS ? [{ message: `and ${distinct.length - MOST_FAULTS} more` }] : [];
  const faults = [...distinct.slice(0, MOST_FAULTS), ...more];
  return new EngineError(faults.map(faultText).join("\n"), undefined, { faults });
}

/** `changes` are those of the plan. The ones at these addresses are shown as the cause. */
export function preventDestroyError(addresses: Iterable<string>, changes: readonly Change[] = []): EngineError {
  const guarded = new Set(addresses);
  return new EngineError(
    `prevent_destroy forbids deleting or replacing ${[...guarded].join(", ")}`,
    "nothing was changed. To allow it, first apply with prevent_destroy = false. To keep the object, use a removed block",
    { refused: changes.filter(({ address }) => guarded.has(address)) },
  );
}

/** State no longer has the fingerprint of the plan that was approved. */
export function stateChangedError({ env }: StackMeta): EngineError {
  return new EngineError(
    `the state of environment "${env}" has changed since the plan was made`,
    "nothing was changed. Plan again",
    { conflict: "state-changed" },
  );
}

export function notDeployedError({ env }: StackMeta): EngineError {
  return new EngineError(
    `nothing is deployed in environment "${env}"`,
    "run `ubx apply` first, or choose another with --env",
  );
}

type Owner = Readonly<Record<"project" | "env", string>>;

export function foreignStateError(theirs: Owner, own: Owner): EngineError {
  return new EngineError(
    `this is the state of environment "${theirs.env}" of project "${theirs.project}", not of "${own.env}" of "${own.project}"`,
    "choose the environment with --env, and the project in ubx.yaml",
  );
}
