// A policy's `forbid` is judged on every plan, that of a destroy too, before anything changes.
import type { PlannedAction } from "@ubx/checker";
import type { ActionChecks } from "@ubx/compiler";
import { hasErrors } from "@ubx/diagnostics";
import { Unknown, type Attributes, type Value } from "@ubx/ir";
import { EngineError, type Change, type DiagnosticEvent, type Plan, type StoredResource } from "@ubx/plugin-sdk/engine";
import { PlanRefusedError } from "./check-plan.ts";
import { describe } from "./places.ts";
import type { StackState } from "./stack-state.ts";
import type { Stack } from "./stack.ts";

/** What is left of an earlier replacement counts as what it does now: the old object's end, or only a new one's start. */
function actionOf({ address, action, movedFrom, reason }: Change): PlannedAction {
  const isOnlyCreate = action === "replace" && reason === "unfinished";
  return { address, movedFrom, action: reason === "leftover" ? "replace" : isOnlyCreate ? "create" : action };
}

/** Providers store these for an attribute that was never set. */
const isBlank = (value: Value): boolean =>
  value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

/** An attribute that holds a secret is listed part by part, and counts as not known. */
function attributesOf({ attributes }: StoredResource): Attributes {
  return Object.fromEntries(
    attributes.map(({ path, value }) => {
      const [name = ""] = path.split(/[.[]/);
      if (name !== path || value.kind !== "known") return [name, new Unknown({ kind: "any" })];
      return [name, isBlank(value.value) ? null : value.value];
    }),
  );
}

/** An engine that does not list its changes may take any of `actions`, on any unit. */
function refuseBlindRun(
  { checked, settings }: Stack,
  rules: ActionChecks,
  actions: readonly PlannedAction["action"][],
): void {
  const possible = checked?.evaluation.instances.flatMap(({ address }) =>
    actions.map((action) => ({ address, action })),
  );
  const found = rules.check(possible ?? []).diagnostics.find(({ severity }) => severity === "error");
  if (found || !possible)
    throw new EngineError(
      `${found?.message ?? "a policy forbids some actions"}, and the engine "${settings.engine}" does not list what it would do`,
      "nothing was changed. Only an engine that lists its changes can be held to `forbid`",
    );
}

/** It throws a `PlanRefusedError` for an error, and reports each warning. `plan` is absent if the engine makes none. */
export async function checkActions(
  stack: Stack,
  plan: Plan | undefined,
  state: Pick<StackState, "list"> | undefined,
  report: (event: DiagnosticEvent) => void,
): Promise<void> {
  const rules = stack.actionChecks?.();
  if (!rules || rules.isEmpty) return;
  if (!plan) return refuseBlindRun(stack, rules, ["delete"]);
  if (plan.summary && plan.changes.length === 0)
    return refuseBlindRun(stack, rules, ["create", "update", "replace", "delete"]);
  const actions = plan.changes.map(actionOf);
  const needsState = actions.some((action) => rules.readsBefore(action));
  const stored = new Map((needsState ? await state?.list() : undefined)?.map((unit) => [unit.address, unit]));
  const findings = rules.check(
    actions.map((action) => {
      const unit = stored.get(action.movedFrom ?? action.address) ?? stored.get(action.address);
      return { ...action, before: unit && attributesOf(unit) };
    }),
  );
  if (hasErrors(findings.diagnostics)) throw new PlanRefusedError(findings);
  for (const found of findings.diagnostics)
    report({ kind: "diagnostic", severity: "warning", message: describe(found, findings) });
}
