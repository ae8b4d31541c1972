import { setMaxListeners } from "node:events";
import { EngineError, InterruptedError } from "@ubx/plugin-sdk/engine";
import { withDefaults, type DeployContext } from "../context.ts";
import { withStack, type StackRun } from "../stack/stack-run.ts";
import type { Stack } from "../stack/stack.ts";
import { schedule, type Outcome, type Outcomes, type Task } from "./schedule.ts";

export interface WorkspaceContext extends DeployContext {
  /** How many stacks may be at work at once. By default, one. */
  readonly parallel?: number;
}

/** One round of work on every stack. */
interface Round<Of extends Stack, Result> {
  waitsFor(stack: Of, label: string): readonly string[];
  work(run: StackRun<Of>, label: string, earlier: Outcomes<Result>): Promise<Result>;
  /** The round before. A stack that was not done there keeps its outcome. */
  readonly after?: Outcomes<unknown>;
}

/** A stack reads the others in its own environment, so one run cannot mix two. Undefined if there is no stack. */
export function sharedEnvironment(stacks: ReadonlyMap<string, Stack>): string | undefined {
  const [first, ...others] = [...stacks.values()].map(({ settings }) => settings);
  const other = others.find(({ environment }) => environment !== first?.environment);
  if (!first || !other) return first?.environment;
  throw new EngineError(
    `the default environment of stack "${first.project}" is "${first.environment}", and that of "${other.project}" is "${other.environment}"`,
    "choose one for all with --env",
  );
}

async function attempt<Of extends Stack, Result>(
  stack: Of,
  context: Required<DeployContext>,
  work: (run: StackRun<Of>) => Promise<Result>,
): Promise<Outcome<Result>> {
  const started = performance.now();
  let run: StackRun<Of> | undefined;
  try {
    const result = await withStack(stack, context, (opened) => work((run = opened)));
    return { status: "done", result, milliseconds: performance.now() - started, finished: run?.finished };
  } catch (error) {
    const finished = run?.finished;
    context.report({ kind: "idle" }, stack.settings);
    const isOwnFailure = error instanceof EngineError && !(error instanceof InterruptedError) && !context.kill.aborted;
    if (context.interrupt.aborted && !isOwnFailure) return { status: "interrupted", finished };
    context.report({ kind: "failed", error }, stack.settings);
    return { status: "failed", error, finished };
  }
}

/** A failure stops only the stacks that wait for the failed one. */
export async function runRound<Of extends Stack, Result>(
  stacks: ReadonlyMap<string, Of>,
  { parallel = 1, ...given }: WorkspaceContext,
  round: Round<Of, Result>,
): Promise<Outcomes<Result>> {
  if (!(parallel >= 1)) throw new RangeError("parallel must be at least 1");
  sharedEnvironment(stacks);
  const context = withDefaults(given);
  // Every running stack listens to them.
  setMaxListeners(0, context.interrupt, context.kill);
  const tasks = [...stacks].map(([label, stack]): [string, Task<Result>] => {
    const before = round.after?.get(label);
    if (before && before.status !== "done") return [label, { waitsFor: [], start: () => Promise.resolve(before) }];
    const start: Task<Result>["start"] = (earlier) => attempt(stack, context, (run) => round.work(run, label, earlier));
    return [label, { waitsFor: round.waitsFor(stack, label), start }];
  });
  return schedule(new Map(tasks), { parallel, interrupt: context.interrupt });
}
