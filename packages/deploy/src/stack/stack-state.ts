import {
  EngineError,
  type Call,
  type Change,
  type StackMeta,
  type StateEdit,
  type StateService,
} from "@ubx/plugin-sdk/engine";
import { inAddressOrder } from "../changes.ts";
import { refresh } from "../drift/refresh.ts";
import { recordState } from "./last-applied.ts";
import type { Scope } from "./scope.ts";
import { sourceOf, type Stack } from "./stack.ts";

/** The engine's `StateService`, for one stack. Addresses may be written as on the command line. */
export interface StackState {
  /** If nothing is deployed, it warns of a state that seems to have been left in another place. */
  outputs(options?: { readonly showSecrets?: boolean }): ReturnType<StateService["outputs"]>;
  refresh(options: Scope & { readonly save: boolean }): Promise<readonly Change[]>;
  list(targets?: readonly string[]): ReturnType<StateService["list"]>;
  remove(targets: readonly [string, ...string[]]): ReturnType<StateService["remove"]>;
  move(from: string, to: string): ReturnType<StateService["move"]>;
  untaint(targets: readonly [string, ...string[]]): Promise<StateEdit>;
  export(): ReturnType<StateService["export"]>;
  import(exported: string): ReturnType<StateService["import"]>;
  unlock(): ReturnType<StateService["unlock"]>;
}

interface Run {
  readonly stack: Stack;
  readonly meta: StackMeta;
  call<Result>(request: (call: Call) => Promise<Result>): Promise<Result>;
  canonical(addresses: readonly string[]): string[];
  targets(scope: Scope): Promise<string[]>;
  noticeMissingState(): Promise<void>;
}

/** Records whether the stack's state still holds anything. An engine may refuse to list a state that no longer exists. */
export async function trackState({ settings }: Stack, state: Pick<StackState, "list"> | undefined): Promise<void> {
  if (state) recordState(settings, (await state.list().catch(() => [])).length > 0);
}

export function stackState(service: StateService, run: Run): StackState {
  const { stack, meta } = run;
  const on = (targets: readonly string[] = []) => ({ meta, targets: run.canonical(targets) });
  const list: StackState["list"] = (targets) =>
    run.call((call) => service.list(on(targets), call)).then(inAddressOrder);
  async function tracked(edit: (call: Call) => Promise<StateEdit>): Promise<StateEdit> {
    const result = await run.call(edit);
    await trackState(stack, { list });
    return result;
  }
  const outputs: StackState["outputs"] = async ({ showSecrets = false } = {}) => {
    const found = await run.call((call) => service.outputs({ meta, showSecrets }, call));
    if (!found) await run.noticeMissingState();
    return found;
  };
  return {
    outputs,
    refresh: async ({ save, ...scope }) => {
      const request = { meta, targets: await run.targets(scope), save, ...sourceOf(stack) };
      return run.call((call) => refresh(service, request, call));
    },
    list,
    remove: (targets) => tracked((call) => service.remove(on(targets), call)),
    move: (...ends) =>
      run.call((call) => {
        const [from = "", to = ""] = run.canonical(ends);
        return service.move({ meta, from, to }, call);
      }),
    untaint: (targets) =>
      run.call((call) => {
        if (service.untaint) return service.untaint(on(targets), call);
        throw new EngineError(`the engine "${stack.settings.engine}" marks no object as tainted`);
      }),
    export: () => run.call((call) => service.export({ meta }, call)),
    import: (state) => tracked((call) => service.import({ meta, state }, call)),
    unlock: () => run.call((call) => service.unlock({ meta }, call)),
  };
}
