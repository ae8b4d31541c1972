// A saved plan for many stacks. A reader is planned with its producer's new outputs unknown, so it is compared twice: with the
// same unknowns before anything changes, and with the real values once the producer has been applied.
import type { Workspace } from "@ubx/compiler";
import { EngineError, type StackOutput } from "@ubx/plugin-sdk/engine";
import { beyondApproval } from "../approval.ts";
import { StalePlanError, type SavedPlan } from "../saved-plan/saved-plan.ts";
import type { SavedWorkspacePlan } from "../saved-plan/workspace-plan.ts";
import type { Planned, PlanOptions } from "../stack/make-plan.ts";
import type { PreparedStack } from "../stack/stack.ts";
import { planEach } from "./apply.ts";
import { runRound, type WorkspaceContext } from "./round.ts";
import { resultOf, type Outcomes } from "./schedule.ts";

type Stacks = ReadonlyMap<string, PreparedStack>;
type PlannedToSave = Planned & { readonly saved: SavedPlan };

/** `planWorkspace`, with what `workspacePlanOf` needs of each stack. */
export function planWorkspaceToSave(
  stacks: Stacks,
  context: WorkspaceContext,
  { refresh }: Pick<PlanOptions, "refresh"> = {},
): Promise<Outcomes<PlannedToSave>> {
  return planEach(stacks, context, async (run, unknowns) => {
    const planned = await run.planToSave({ refresh, ...unknowns });
    if (planned.uncomparedInputs.length > 0) {
      const message = `the saved plan cannot tell whether these secret inputs change: ${planned.uncomparedInputs.join(", ")}. Set UBX_PASSPHRASE to have them compared`;
      context.report?.({ kind: "diagnostic", severity: "warning", message }, run.stack.settings);
    }
    return planned;
  });
}

const quoted = (labels: Iterable<string>): string => [...new Set(labels)].map((label) => `"${label}"`).join(" and ");

/** Nobody has reviewed what a postponed block will do, and `apply --plan` has nobody to ask. */
function refusePostponed(plans: Outcomes<Planned>): void {
  const blocks = [...plans.keys()].flatMap((label) =>
    (resultOf(plans, label)?.plan.postponed ?? []).map((block) => ({ ...block, label })),
  );
  const [first] = blocks;
  if (!first) return;
  const awaited = new Set(blocks.map(({ stack }) => stack));
  const more = blocks.length > 1 ? `and ${blocks.length - 1} more are` : "is";
  throw new EngineError(
    `the plan was not saved: ${first.address} of stack "${first.label}" ${more} decided only after stack ${quoted(awaited)} is applied`,
    `first plan and apply ${awaited.size > 1 ? "each of those" : "that stack"}, as with --stack ${first.stack}, and then plan the workspace again`,
  );
}

/** It refuses plans that do not show all that an apply would do. */
export function workspacePlanOf(
  workspace: Workspace,
  env: string,
  stacks: Stacks,
  plans: Outcomes<PlannedToSave>,
): SavedWorkspacePlan {
  refusePostponed(plans);
  const saved = [...stacks].map(([name, { settings }]) => {
    const plan = resultOf(plans, name)?.saved;
    if (!plan) throw new EngineError(`the plan was not saved, because stack "${name}" has none`);
    return { name, engine: settings.engine, plan };
  });
  const leftOut = workspace.stacks.flatMap(({ label }) => (stacks.has(label) ? [] : label));
  return { ubx_workspace_plan: 1, workspace: workspace.name, env, stacks: saved, left_out: leftOut };
}

export function requireSameWorkspace(saved: SavedWorkspacePlan, { name, stacks }: Workspace, env: string): void {
  if (saved.env !== env) throw new StalePlanError("environment", `it is for environment "${saved.env}", not "${env}"`);
  const labels = stacks.map(({ label }) => label);
  if (saved.workspace !== name)
    throw new StalePlanError("program", `it is for workspace "${saved.workspace}", not "${name}"`);
  const planned = saved.stacks.map((stack) => stack.name);
  const gone = planned.filter((label) => !labels.includes(label));
  if (gone.length > 0) throw new StalePlanError("program", `the workspace no longer has stack ${quoted(gone)}`);
  const added = labels.filter((label) => !planned.includes(label) && !saved.left_out.includes(label));
  if (added.length > 0) throw new StalePlanError("program", `stack ${quoted(added)} has been added since`);
}

/** Makes every stack's plan again, and changes nothing. One that differs fails with a `StalePlanError`. */
export function checkWorkspacePlan(
  stacks: Stacks,
  context: WorkspaceContext,
  saved: SavedWorkspacePlan,
): Promise<Outcomes<Planned>> {
  return planEach(stacks, context, (run, unknowns) => {
    const { project, engine } = run.stack.settings;
    const own = saved.stacks.find(({ name }) => name === project);
    if (!own) throw new StalePlanError("program", "it does not cover this stack");
    if (own.engine !== engine)
      throw new StalePlanError("program", `it is for the engine "${own.engine}", not "${engine}"`);
    return run.planAgain({ ...own.plan, ...unknowns });
  });
}

/** Carries out what `checkWorkspacePlan` gave, which must have passed for every stack. Each result is a stack's outputs. */
export function applyCheckedPlans(
  stacks: Stacks,
  context: WorkspaceContext,
  checked: Outcomes<Planned>,
): Promise<Outcomes<readonly StackOutput[]>> {
  const plans = new Map(
    [...stacks.keys()].map((label) => {
      const planned = resultOf(checked, label);
      if (!planned) throw new EngineError(`the saved plan of stack "${label}" does not hold`, "nothing was changed");
      return [label, planned];
    }),
  );
  return runRound(stacks, context, {
    waitsFor: ({ dependencies }) => dependencies,
    async work(run, label) {
      const planned = plans.get(label);
      if (!planned) throw new Error(`stack "${label}" has no plan`);
      return run.apply(planned, (real) => {
        const refused = beyondApproval(planned.plan, real);
        const hasMoved = planned.plan.stateFingerprint !== real.stateFingerprint;
        throw new EngineError(
          hasMoved
            ? "the state has changed since the saved plan was checked"
            : "this stack would now make changes that the saved plan did not show",
          "this stack was not changed. Plan again, and review what is left to do",
          { refused },
        );
      });
    },
  });
}
