import type { Change } from "@ubx/plugin-sdk/engine";

/** How the work on one stack ended. `finished` holds the changes that it made, if its engine was started. */
export type Outcome<Result> = { readonly finished?: readonly Change[] } & (
  | { readonly status: "done"; readonly result: Result; readonly milliseconds: number }
  | { readonly status: "failed"; readonly error: unknown }
  | { readonly status: "interrupted" }
  /** It never started: a stack that it waits for is not done, or else the run was interrupted. */
  | { readonly status: "skipped"; readonly blockedBy?: string }
);

/** By the stacks' labels. */
export type Outcomes<Result> = ReadonlyMap<string, Outcome<Result>>;

export interface Task<Result> {
  /** Labels. One that is no task's is passed over. */
  readonly waitsFor: readonly string[];
  /** It gets the outcomes so far, which include those of all that it waits for. It never rejects. */
  start(earlier: Outcomes<Result>): Promise<Outcome<Result>>;
}

/** Starts each task when all that it waits for is done. There must be no cycle. The outcomes are in the tasks' order. */
export async function schedule<Result>(
  tasks: ReadonlyMap<string, Task<Result>>,
  { parallel, interrupt }: { readonly parallel: number; readonly interrupt: AbortSignal },
): Promise<Outcomes<Result>> {
  const outcomes = new Map<string, Outcome<Result>>();
  const running = new Map<string, Promise<void>>();
  const waiting = new Map(tasks);

  const nextToSettle = (): [string, Task<Result>] | undefined =>
    [...waiting].find(([, { waitsFor }]) => waitsFor.every((label) => !tasks.has(label) || outcomes.has(label)));

  while (waiting.size > 0 || running.size > 0) {
    const next = running.size < parallel ? nextToSettle() : undefined;
    if (!next) {
      if (running.size === 0) throw new Error(`stacks wait for each other: ${[...waiting.keys()].join(", ")}`);
      await Promise.race(running.values());
      continue;
    }
    const [label, task] = next;
    waiting.delete(label);
    const blockedBy = task.waitsFor.find((other) => tasks.has(other) && outcomes.get(other)?.status !== "done");
    if (blockedBy !== undefined || interrupt.aborted) {
      outcomes.set(label, { status: "skipped", blockedBy });
      continue;
    }
    const ending = task.start(outcomes).then((outcome) => {
      outcomes.set(label, outcome);
      running.delete(label);
    });
    running.set(label, ending);
  }
  return new Map([...tasks.keys()].map((label) => [label, outcomes.get(label) ?? { status: "skipped" }]));
}

/** The result of a stack that is done. */
export function resultOf<Result>(outcomes: Outcomes<Result>, label: string): Result | undefined {
  const outcome = outcomes.get(label);
  return outcome?.status === "done" ? outcome.result : undefined;
}
