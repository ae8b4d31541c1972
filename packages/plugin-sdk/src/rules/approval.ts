// An apply takes no step that its plan did not list. A step may turn out smaller.
import {
  EngineError,
  type Action,
  type ApplyRequest,
  type Change,
  type DeployOptions,
  type PlanRequest,
} from "../engine.ts";

/** A value that was unknown may turn out not to need a replacement, or any change. */
const SMALLER: Partial<Record<Action, readonly Action[]>> = { replace: ["update", "move"], update: ["move"] };

/** Both are steps at the same address. */
export function isWithin(approved: Change, real: Change): boolean {
  const isNoLarger = approved.action === real.action || SMALLER[approved.action]?.includes(real.action) === true;
  return isNoLarger && approved.movedFrom === real.movedFrom;
}

/** For an engine that had to plan again, before it changes anything. */
export function requireApproved(approved: readonly Change[], real: readonly Change[]): void {
  const byAddress = new Map<string, Change[]>();
  for (const step of approved) if (!byAddress.get(step.address)?.push(step)) byAddress.set(step.address, [step]);
  const unlisted = real.filter((step) => !byAddress.get(step.address)?.some((listed) => isWithin(listed, step)));
  if (unlisted.length > 0)
    throw new EngineError(
      `real objects have changed since the plan was made, and the apply would now also ${unlisted.map(({ action, address }) => `${action} ${address}`).join(", ")}`,
      "no object was changed. Plan again",
    );
}

const environmentOf = ({ meta }: DeployOptions): string => JSON.stringify([meta.stackDir, meta.stackName, meta.env]);

function subjectOf(request: ApplyRequest): string {
  const { targets, replace = [], refresh = false, secretInputs = {}, artifactUri, stateFingerprint } = request;
  return JSON.stringify([targets, replace, refresh, secretInputs, artifactUri, stateFingerprint]);
}

/** What an engine keeps from the last plan of each environment, for the apply that carries it out. */
export class PlanMemory<Kept> {
  readonly #last = new Map<string, { readonly subject: string; readonly kept: Kept }>();

  /** A plan in which other stacks' outputs are unknown is never applied. */
  keep(request: PlanRequest & ApplyRequest, kept: Kept): void {
    if (request.undeployedStacks?.length || request.changingOutputs?.length) this.#last.delete(environmentOf(request));
    else this.#last.set(environmentOf(request), { subject: subjectOf(request), kept });
  }

  /** It gives nothing if the last plan was for another program, other options or another state. */
  take(request: ApplyRequest): Kept | undefined {
    const last = this.#last.get(environmentOf(request));
    this.#last.delete(environmentOf(request));
    return last?.subject === subjectOf(request) ? last.kept : undefined;
  }
}
