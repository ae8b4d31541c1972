import { setMaxListeners } from "node:events";
import type { Workspace } from "@ubx/compiler";
import type { Change } from "@ubx/plugin-sdk/engine";
import type { CommandContext, Output } from "../context.ts";
import type { EngineStack } from "../deploy/choose-engine.ts";
import { withInterrupts, type Interrupts } from "../deploy/interrupts.ts";
import { inAddressOrder } from "../deploy/operations.ts";
import { onEngine, type StackRun } from "../deploy/stack-run.ts";
import { displayOn, type Display } from "../display/progress.ts";
import { Screen } from "../display/screen.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { failureLines } from "../failure.ts";
import { sharedEnvironment, type Chosen } from "./choose.ts";
import { schedule, type Outcome, type Outcomes, type Task } from "./schedule.ts";

/** One round of work on every stack. */
export interface Round<Stack, Result> {
  waitsFor(stack: Stack, label: string): readonly string[];
  work(run: StackRun, stack: Stack, earlier: Outcomes<Result>): Promise<Result>;
  /** The round before. A stack that was not done there keeps its outcome. */
  readonly after?: Outcomes<unknown>;
}

/** The stacks of a workspace at work, with one screen and one Ctrl-C for all. Each one's project is its label. */
export class WorkspaceRun<Stack extends EngineStack = EngineStack> {
  readonly workspace: Workspace;
  readonly environment: string;
  readonly stacks: ReadonlyMap<string, Stack>;
  readonly screen: Screen;
  readonly interrupts: Interrupts;
  readonly #parallel: number;
  readonly #context: CommandContext;
  readonly #displays = new Map<string, Display>();

  constructor(chosen: Chosen, stacks: ReadonlyMap<string, Stack>, context: CommandContext, interrupts: Interrupts) {
    this.workspace = chosen.workspace;
    this.environment = sharedEnvironment(chosen.workspace, [...stacks.values()]);
    this.stacks = stacks;
    this.screen = new Screen(context);
    this.interrupts = interrupts;
    this.#parallel = chosen.parallel;
    this.#context = context;
    // Every running stack listens to them.
    setMaxListeners(0, interrupts.interrupt, interrupts.kill);
  }

  /** What is done so far in one stack. */
  finished(label: string): Change[] {
    return inAddressOrder(this.#displays.get(label)?.finished ?? []);
  }

  /** A failure is printed when it happens, and stops only the stacks that wait for it. */
  round<Result>(round: Round<Stack, Result>): Promise<Outcomes<Result>> {
    const tasks = [...this.stacks].map(([label, stack]): [string, Task<Result>] => {
      const before = round.after?.get(label);
      if (before && before.status !== "done") return [label, { waitsFor: [], start: () => Promise.resolve(before) }];
      const start: Task<Result>["start"] = (earlier) =>
        this.#attempt(label, stack, (run) => round.work(run, stack, earlier));
      return [label, { waitsFor: round.waitsFor(stack, label), start }];
    });
    return schedule(new Map(tasks), { parallel: this.#parallel, interrupt: this.interrupts.interrupt });
  }

  /** Where plans go: with `--format json`, stdout is for the result alone. */
  forPeople(format: string): Output {
    return format === "json" ? this.#context.stderr : this.#context.stdout;
  }

  exitCode(outcomes: Outcomes<unknown>): ExitCode {
    if ([...outcomes.values()].every(({ status }) => status === "done")) return exitCodes.done;
    return this.interrupts.interrupt.aborted ? exitCodes.interrupted : exitCodes.failed;
  }

  #prefix(label: string): string {
    const width = Math.max(...[...this.stacks.keys()].map(({ length }) => length));
    return `${`[${label}]`.padEnd(width + 2)} `;
  }

  async #attempt<Result>(
    label: string,
    stack: Stack,
    work: (run: StackRun) => Promise<Result>,
  ): Promise<Outcome<Result>> {
    const { screen, interrupts } = this;
    const display = this.#displays.get(label) ?? displayOn(screen, this.#prefix(label));
    this.#displays.set(label, display);
    const started = performance.now();
    try {
      const result = await onEngine(stack, this.#context, { display, interrupts }, work);
      return { status: "done", result, milliseconds: performance.now() - started };
    } catch (error) {
      display.rest();
      const isOwnFailure = error instanceof UserError && error.message !== "interrupted" && !interrupts.kill.aborted;
      if (interrupts.interrupt.aborted && !isOwnFailure) return { status: "interrupted" };
      for (const line of failureLines(error, screen.output.paint)) screen.print(this.#prefix(label) + line);
      return { status: "failed", error };
    }
  }
}

/** The frame of a command that works on every stack. */
export function runOnWorkspace<Stack extends EngineStack>(
  chosen: Chosen,
  stacks: ReadonlyMap<string, Stack>,
  context: CommandContext,
  work: (whole: WorkspaceRun<Stack>) => Promise<ExitCode>,
): Promise<ExitCode> {
  return withInterrupts(async (interrupts) => {
    const whole = new WorkspaceRun(chosen, stacks, context, interrupts);
    const note = (message: string): void =>
      displayOn(whole.screen).report({ kind: "diagnostic", severity: "info", message });
    if (chosen.workspace.rootIsUnlisted)
      note('the blocks in the workspace\'s own directory are left out: list it as a stack with path = "."');
    try {
      return await work(whole);
    } catch (error) {
      if (!interrupts.interrupt.aborted) throw error;
      note("interrupted");
      return exitCodes.interrupted;
    } finally {
      if (interrupts.kill.aborted)
        note("stopped at once. The next run says whether anything was left locked or half done");
    }
  });
}
