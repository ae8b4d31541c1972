import { compile } from "@ubx/compiler";
import { EngineError, stackToDestroy, type StackState } from "@ubx/deploy";
import { changeJson } from "@ubx/deploy/internal";
import type { StackMeta, StateEdit } from "@ubx/plugin-sdk/engine";
import type { CommandContext } from "../context.ts";
import { printJson } from "../display/json.ts";
import { actions } from "../display/actions.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { compileOptions, stackSettings, type SettingsArguments } from "../stack/compile-stack.ts";
import { printable } from "../terminal/printable.ts";
import { runOnStack, type RunArguments } from "./run-on-stack.ts";

/** These work without the source, but use it if it compiles. */
const USE_SOURCE = ["drift", "refresh"];

/** These fail where nothing is deployed. */
const NEED_STATE = ["drift", "refresh", "state show", "state export"];

/** The frame of a command that needs state, and no source. */
export async function onState(
  command: string,
  args: SettingsArguments & RunArguments,
  context: CommandContext,
  work: (state: StackState, meta: StackMeta, interrupt: AbortSignal) => Promise<ExitCode>,
): Promise<ExitCode> {
  const settings = stackSettings(args, context);
  if (!settings) return exitCodes.failed;
  const stack = USE_SOURCE.includes(command)
    ? stackToDestroy(
        settings,
        compile({ ...compileOptions({ ...args, input: [], "input-file": [], strict: false }, context), offline: true }),
      )
    : { settings };
  return runOnStack(stack, args, context, async ({ state, meta }, interrupt) => {
    if (!state) throw new UserError(`the engine "${settings.engine}" does not support \`ubx ${command}\``);
    try {
      return await work(state, meta, interrupt);
    } catch (error) {
      // This warns if the command has failed because the state was left in another place.
      if (error instanceof EngineError && NEED_STATE.includes(command)) await state.outputs().catch(() => undefined);
      throw error;
    }
  });
}

export function printEdit(
  { changes, backup }: StateEdit,
  format: "text" | "json",
  { stdout }: CommandContext,
  verb?: string,
): ExitCode {
  const lines = [
    ...changes.map(
      ({ address, action, movedFrom }) =>
        `${verb ?? actions[action].done} ${movedFrom === undefined ? "" : `${movedFrom} to `}${address}`,
    ),
    "State is changed, and no real object was touched.",
    ...(backup === undefined ? [] : [`Backup: ${backup}`]),
  ];
  if (format === "json") printJson(stdout, { changes: changes.map(changeJson), backup });
  else stdout.line(lines.map(printable).join("\n"));
  return exitCodes.done;
}
