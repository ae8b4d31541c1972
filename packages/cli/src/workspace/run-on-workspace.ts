import type { Outcomes, Stack, WorkspaceContext } from "@ubx/deploy";
import { sharedEnvironment } from "@ubx/deploy/internal";
import type { CommandContext } from "../context.ts";
import { withInterrupts } from "../deploy/interrupts.ts";
import { deployContext, STOPPED_AT_ONCE } from "../deploy/run-on-stack.ts";
import { Display } from "../display/progress.ts";
import { Screen } from "../display/screen.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import type { Chosen } from "./choose.ts";

/** The stacks of a workspace at work, with one screen and one Ctrl-C for all. */
export interface WorkspaceRun extends WorkspaceContext {
  readonly name: string;
  readonly environment: string;
  readonly screen: Screen;
  readonly interrupt: AbortSignal;
}

export function exitCodeOf({ interrupt }: WorkspaceRun, outcomes: Outcomes<unknown>): ExitCode {
  if ([...outcomes.values()].every(({ status }) => status === "done")) return exitCodes.done;
  return interrupt.aborted ? exitCodes.interrupted : exitCodes.failed;
}

/** The frame of a command that works on every stack. Each stack's project is its label. */
export function runOnWorkspace(
  { workspace: { name, rootIsUnlisted }, parallel, parallelism, verbose, lockTimeout, environment: chosen }: Chosen,
  stacks: ReadonlyMap<string, Stack>,
  context: CommandContext,
  work: (whole: WorkspaceRun) => Promise<ExitCode>,
): Promise<ExitCode> {
  const environment = sharedEnvironment(stacks) ?? chosen;
  if (environment === undefined) throw new UserError(`workspace "${name}" has no stack`);
  const screen = new Screen(context);
  const labels = [...stacks.keys()];
  const width = Math.max(...labels.map(({ length }) => length));
  const displays = new Map(labels.map((label) => [label, new Display(screen, `[${label}]`.padEnd(width + 3))]));
  const report: WorkspaceRun["report"] = (event, { project }) => displays.get(project)?.report(event);
  const note = (message: string): void => new Display(screen).say("info", message);
  if (rootIsUnlisted)
    note('the blocks in the workspace\'s own directory are left out: list it as a stack with path = "."');

  return withInterrupts(async (interrupts) => {
    const { interrupt, kill } = interrupts;
    try {
      return await work({
        ...deployContext(context, interrupts),
        interrupt,
        parallel,
        parallelism,
        verbose,
        lockTimeout,
        report,
        name,
        environment,
        screen,
      });
    } catch (error) {
      if (!interrupt.aborted) throw error;
      note("interrupted");
      return exitCodes.interrupted;
    } finally {
      if (kill.aborted) note(STOPPED_AT_ONCE);
    }
  });
}
