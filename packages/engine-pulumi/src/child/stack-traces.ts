import internals from "@pulumi/pulumi/runtime/debuggable.js";

/** The SDK's types leave these out. test/sdk.test.ts fails if they change. */
const debuggable = internals as {
  readonly debugPromiseLeaks: boolean;
  debuggablePromise: (promise: Promise<unknown>, context: unknown) => Promise<unknown>;
};

/** The program's own frame must be in the stack of an error that a helper throws. */
const DEPTH = 50;

/**
 * Gives errors deep stacks. The SDK also formats a stack for each of its promises, of which a resource has dozens, and
 * shows them only under PULUMI_DEBUG_PROMISE_LEAKS. That would take a quarter of this process's time, so they get none.
 */
export function setStackTraces(): void {
  Error.stackTraceLimit = DEPTH;
  if (debuggable.debugPromiseLeaks) return;
  const track = debuggable.debuggablePromise;
  debuggable.debuggablePromise = (promise, context) => {
    Error.stackTraceLimit = 0;
    try {
      return track(promise, context);
    } finally {
      Error.stackTraceLimit = DEPTH;
    }
  };
}
