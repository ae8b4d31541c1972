import type { StackSettings } from "@ubx/compiler";
import { EngineError, type Call, type Engine, type StackMeta, type StateService } from "@ubx/plugin-sdk/engine";
import type { CommandContext } from "../context.ts";
import { displayOn, type Display } from "../display/progress.ts";
import { Screen } from "../display/screen.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { adviceFrom } from "./advice.ts";
import { withEngine, type EngineStack } from "./choose-engine.ts";
import { withInterrupts, type Interrupts } from "./interrupts.ts";

/** One stack, its engine, and where its progress goes. Several may be at work in one process. */
export interface StackRun {
  readonly settings: StackSettings;
  readonly meta: StackMeta;
  readonly engine: Engine;
  readonly display: Display;
  readonly interrupts: Interrupts;
}

export function metaOf(settings: StackSettings): StackMeta {
  return {
    stackName: settings.project,
    stackNameIsDefault: !settings.projectIsWritten,
    backendUri: settings.backend,
    env: settings.environment,
    stackDir: settings.directory,
    secretsProvider: settings.secretsProvider,
  };
}

/** Makes one call to an engine. Its progress is off the screen by the time this returns, and its failure is a `UserError`. */
export async function calling<Result>(
  { display, interrupts }: Pick<StackRun, "display" | "interrupts">,
  request: (call: Call) => Promise<Result>,
): Promise<Result> {
  if (interrupts.interrupt.aborted) throw new UserError("interrupted");
  const message = "stopping: running steps will finish. Ctrl-C again stops at once";
  const announce = (): void => display.report({ kind: "diagnostic", severity: "info", message });
  interrupts.interrupt.addEventListener("abort", announce);
  try {
    return await request({ ...interrupts, report: (event) => display.report(event) });
  } catch (error) {
    throw error instanceof EngineError ? new UserError(error.message, error.help) : error;
  } finally {
    interrupts.interrupt.removeEventListener("abort", announce);
    display.rest();
  }
}

export function stateService({ engine, settings }: StackRun, command: string): StateService {
  if (engine.state) return engine.state;
  throw new UserError(`the engine "${settings.engine}" does not support \`ubx ${command}\``);
}

/** Does `work` with the stack's engine, which lives no longer. The advice of a failure is for where the user stands. */
export async function onEngine<Result>(
  stack: EngineStack,
  context: CommandContext,
  { display, interrupts }: Pick<StackRun, "display" | "interrupts">,
  work: (run: StackRun) => Promise<Result>,
): Promise<Result> {
  const { settings } = stack;
  const call: Call = { ...interrupts, report: (event) => display.report(event) };
  try {
    return await withEngine(stack, context, call, (engine) =>
      work({ settings, meta: metaOf(settings), engine, display, interrupts }),
    );
  } catch (error) {
    if (!(error instanceof UserError) || error.help === undefined) throw error;
    throw new UserError(error.message, adviceFrom(context.cwd, settings, error.help));
  }
}

/** The frame of a command that works on one stack: its engine, progress on stderr, and Ctrl-C. */
export function runOnStack(
  stack: EngineStack,
  context: CommandContext,
  work: (run: StackRun) => Promise<ExitCode>,
): Promise<ExitCode> {
  const display = displayOn(new Screen(context));
  return withInterrupts(async (interrupts) => {
    try {
      return await onEngine(stack, context, { display, interrupts }, work);
    } catch (error) {
      if (!interrupts.interrupt.aborted) throw error;
      const say = (severity: "error" | "info", message: string): void =>
        display.report({ kind: "diagnostic", severity, message });
      if (interrupts.kill.aborted)
        say("info", "stopped at once. The next run says whether anything was left locked or half done");
      else {
        if (error instanceof UserError && error.message !== "interrupted") say("error", error.message);
        const progress =
          display.finished.length > 0 ? ". What had finished is in state; run the command again to go on" : "";
        say("info", `interrupted${progress}`);
      }
      return exitCodes.interrupted;
    }
  });
}
