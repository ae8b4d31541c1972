import { expect, test } from "@jest/globals";
import { EvaluationError, functions } from "../src/index.ts";

/** Stands for the result of a call that must throw an EvaluationError. */
export class Failure {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

export const fails = (message: string): Failure => new Failure(message);

export function call(name: string, ...args: unknown[]): unknown {
  const compute = functions.get(name);
  if (!compute) throw new Error(`no function ${name}`);
  return compute(args.map(frozen));
}

function frozen(value: unknown): unknown {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export function failureOf(action: () => unknown): EvaluationError {
  try {
    action();
  } catch (error) {
    if (error instanceof EvaluationError) return error;
    throw error;
  }
  throw new Error("it did not fail");
}

/** One test of several calls. A row is a function's name, its arguments and its result. */
export function calls(title: string, rows: readonly (readonly [string, unknown[], unknown])[]): void {
  test(title, () => {
    for (const [name, args, result] of rows) {
      if (result instanceof Failure) expect(failureOf(() => call(name, ...args)).message).toContain(result.message);
      else expect({ name, args, result: call(name, ...args) }).toEqual({ name, args, result });
    }
  });
}

/** Like a pulumi.Output: any look inside is a bug. */
export function opaque(): object {
  const refuse = () => {
    throw new Error("an opaque value was opened");
  };
  return new Proxy(new Date(0), { get: refuse, ownKeys: refuse, has: refuse });
}
