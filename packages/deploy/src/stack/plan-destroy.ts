// Makes the plan of a destroy, which needs only the state if the source does not compile.
import type { DestroyRequest } from "@ubx/plugin-sdk/engine";
import { withDependencies } from "@ubx/plugin-sdk/rules";
import { inAddressOrder, type Plan } from "../changes.ts";
import { readersOfStack } from "../workspace/readers.ts";
import { checkActions } from "./check-actions.ts";
import { lastApplied } from "./last-applied.ts";
import { nearNames } from "./near-names.ts";
import { requireUntouched, type Candidates, type Scope } from "./scope.ts";
import type { Session } from "./session.ts";
import { sourceOf } from "./stack.ts";

export interface PlannedDestroy {
  /** Absent if the engine cannot say beforehand. */
  readonly plan: Plan | undefined;
  readonly request: DestroyRequest;
}

export async function planDestroy(
  session: Session,
  scope: Scope,
  together: readonly string[],
): Promise<PlannedDestroy> {
  const { stack, meta, engine, calls, context } = session;
  const { program, evaluation: { instances = [] } = {} } = stack.checked ?? {};
  const spread: Candidates["spread"] = (isExcluded) => withDependencies(instances, instances.filter(isExcluded));
  const targets = await session.targets(scope, { spread });
  if (!program)
    calls.note(
      "the source does not compile, so only the state is used. A guard that has not been applied does not hold, and `ubx validate` says why",
    );
  const artifactUri = lastApplied(stack.settings) ?? (program ? await session.compile(program) : "");
  const request = { meta, artifactUri, targets, ...sourceOf(stack) };
  const { state } = engine;
  const plan = state && (await calls.call((call) => state.planDestroy(request, call)));
  requireUntouched(session.canonical(scope.exclude), plan?.changes ?? []);
  await checkActions(stack, plan, session.state, calls.report);
  if (plan?.newEnvironment) {
    const { env } = meta;
    const { existing } = plan.newEnvironment;
    await session.noticeMissingState({ isFatal: true });
    if (existing.length > 0) calls.note(`environment "${env}" has no state${nearNames(env, existing)}`);
  } else if (targets.length === 0) (await readersOfStack(stack.settings, together, context)).forEach(calls.report);
  return {
    plan: plan && { ...plan, changes: inAddressOrder(plan.changes) },
    request: { ...request, stateFingerprint: plan?.stateFingerprint },
  };
}
