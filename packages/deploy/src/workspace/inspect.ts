// The commands that read every stack's state. Like their counterparts for one stack, they work without the source.
import { EngineError, type Change, type StackOutput } from "@ubx/plugin-sdk/engine";
import type { StackState } from "../stack/stack-state.ts";
import type { Stack } from "../stack/stack.ts";
import { runRound, type WorkspaceContext } from "./round.ts";
import type { Outcomes } from "./schedule.ts";

type Stacks = ReadonlyMap<string, Stack>;

function onEachState<Result>(
  command: string,
  stacks: Stacks,
  context: WorkspaceContext,
  work: (state: StackState) => Promise<Result>,
): Promise<Outcomes<Result>> {
  return runRound<Stack, Result>(stacks, context, {
    waitsFor: () => [],
    async work({ state, stack }) {
      if (!state) throw new EngineError(`the engine "${stack.settings.engine}" does not support \`ubx ${command}\``);
      return work(state);
    },
  });
}

/** The result of a stack that is not deployed is undefined. */
export function workspaceOutputs(
  stacks: Stacks,
  context: WorkspaceContext,
  options: { readonly showSecrets?: boolean } = {},
): Promise<Outcomes<readonly StackOutput[] | undefined>> {
  return onEachState("output", stacks, context, (state) => state.outputs(options));
}

/** The result of a stack that is not deployed is undefined. */
export function workspaceDrift(
  stacks: Stacks,
  context: WorkspaceContext,
): Promise<Outcomes<readonly Change[] | undefined>> {
  return onEachState(
    "drift",
    stacks,
    context,
    async (state) => (await state.outputs()) && state.refresh({ save: false }),
  );
}
