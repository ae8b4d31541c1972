import type { Call, StackMeta, StateEdit, StateService } from "@ubx/plugin-sdk/engine";
import type { CommandContext } from "../context.ts";
import { changeJson, printJson } from "../display/json.ts";
import { actions } from "../display/actions.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { stackSettings, type SettingsArguments } from "../stack/compile-stack.ts";
import { printable } from "../terminal/printable.ts";
import { calling, runOnStack, stateService, type StackRun } from "./stack-run.ts";

export type AskState = <Result>(
  request: (state: StateService, meta: StackMeta, call: Call) => Promise<Result>,
) => Promise<Result>;

/** The frame of a command that needs state, and no source. */
export async function onState(
  command: string,
  args: SettingsArguments,
  context: CommandContext,
  work: (ask: AskState, run: StackRun) => Promise<ExitCode>,
): Promise<ExitCode> {
  const settings = stackSettings(args, context);
  if (!settings) return exitCodes.failed;
  return runOnStack({ settings }, context, async (run) => {
    const state = stateService(run, command);
    return work((request) => calling(run, (call) => request(state, run.meta, call)), run);
  });
}

export function printEdit(
  { changes, backup }: StateEdit,
  format: "text" | "json",
  { stdout }: CommandContext,
): ExitCode {
  const lines = [
    ...changes.map(
      ({ address, action, movedFrom }) =>
        `${actions[action].done} ${movedFrom === undefined ? "" : `${movedFrom} to `}${address}`,
    ),
    "State is changed, and no real object was touched.",
    ...(backup === undefined ? [] : [`Backup: ${backup}`]),
  ];
  if (format === "json") printJson(stdout, { changes: changes.map(changeJson), backup });
  else stdout.line(lines.map(printable).join("\n"));
  return exitCodes.done;
}
