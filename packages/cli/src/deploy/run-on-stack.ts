import {
  EngineError,
  InterruptedError,
  PlanRefusedError,
  withStack,
  type DeployContext,
  type Stack,
  type StackRun,
} from "@ubx/deploy";
import type { CommandContext } from "../context.ts";
import { Display } from "../display/progress.ts";
import { withRefusedChanges } from "../display/refusal.ts";
import { Screen } from "../display/screen.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { BUILT_IN_ENGINE, pluginVariables, shippedCommand, shippedPlugins } from "../plugins/shipped.ts";
import { printFindings } from "../stack/compile-stack.ts";
import { withInterrupts, type Interrupts } from "./interrupts.ts";
import { readCount, readLockTimeout } from "./run-options.ts";

export interface RunArguments {
  readonly format?: string;
  readonly parallelism?: string;
  readonly verbose?: boolean;
  readonly "lock-timeout"?: string;
}

export const STOPPED_AT_ONCE = "stopped at once. The next run says whether anything was left locked or half done";

/** This process, and the engines that come with ubx. */
export function deployContext({ cwd, env }: CommandContext, interrupts: Interrupts): DeployContext {
  const engines = Object.fromEntries([
    [BUILT_IN_ENGINE, async () => (await import("../plugins/pulumi-engine.ts")).pulumiEngine(env)],
    ...[...shippedPlugins.keys()].map((name) => [name, shippedCommand(name)]),
  ]);
  return { ...interrupts, cwd, variables: pluginVariables(env), engines };
}

/** The frame of a command that works on one stack: its engine, progress on stderr, and Ctrl-C. */
export function runOnStack<Of extends Stack>(
  stack: Of,
  args: RunArguments,
  context: CommandContext,
  work: (run: StackRun<Of>, interrupt: AbortSignal, display: Display) => Promise<ExitCode>,
): Promise<ExitCode> {
  const parallelism = readCount("parallelism", args.parallelism);
  const lockTimeout = readLockTimeout(args["lock-timeout"]);
  const display = new Display(new Screen(context));
  return withInterrupts(async (interrupts) => {
    const deploying = {
      ...deployContext(context, interrupts),
      report: display.report,
      parallelism,
      lockTimeout,
      verbose: args.verbose,
    };
    try {
      return await withStack(stack, deploying, (run) => work(run, interrupts.interrupt, display));
    } catch (error) {
      if (error instanceof PlanRefusedError && !printFindings(error.findings, args, context)) {
        display.say("info", "this was found in the plan, and nothing was changed");
        return exitCodes.failed;
      }
      if (!interrupts.interrupt.aborted) throw withRefusedChanges(error);
      if (interrupts.kill.aborted) display.say("info", STOPPED_AT_ONCE);
      else {
        const isFailure = error instanceof UserError || error instanceof EngineError;
        if (isFailure && !(error instanceof InterruptedError)) display.say("error", error.message);
        const progress = display.doneCount > 0 ? ". What had finished is in state; run the command again to go on" : "";
        display.say("info", `interrupted${progress}`);
      }
      return exitCodes.interrupted;
    }
  });
}
