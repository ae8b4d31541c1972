// Policies and cloud rules are decided again on a plan's values, before anything changes.
import type { Findings, PlannedUnit } from "@ubx/compiler";
import { hasErrors } from "@ubx/diagnostics";
import { EngineError, type Change, type DiagnosticEvent, type PlannedValues } from "@ubx/plugin-sdk/engine";
import { isCovered, withDependencies } from "@ubx/plugin-sdk/rules";
import { inAddressOrder, type Plan, type UndecidedRule } from "../changes.ts";
import { describe } from "./places.ts";
import type { PreparedStack } from "./stack.ts";

/** With the values or the actions that its plan has, a stack breaks a policy or a cloud rule. */
export class PlanRefusedError extends EngineError {
  readonly findings: Findings;

  constructor(findings: Findings) {
    const errors = findings.diagnostics.filter(({ severity }) => severity === "error");
    super(errors.map((error) => describe(error, findings)).join("\n"), "the plan shows this, and nothing was changed");
    this.findings = findings;
  }
}

/** For an engine that gives no `values`. A path that leads into an attribute is the name of none, and is never read. */
function shownValues({ address, attributes = [] }: Change): PlannedValues {
  const known = attributes.flatMap(({ path, new: next }) => (next?.kind === "known" ? [[path, next.value]] : []));
  return { address, inputs: Object.fromEntries(known), outputs: {} };
}

/** The units that the targets reach. The others keep the values of an earlier source. */
function plannedUnits({ checked }: PreparedStack, plan: Plan, targets: readonly string[]): PlannedUnit[] {
  const { instances } = checked.evaluation;
  const chosen = instances.filter(({ address }) => isCovered(address, targets));
  const values = new Map((plan.values ?? plan.changes.map(shownValues)).map((unit) => [unit.address, unit]));
  const sent = plan.changes.filter(({ action }) => action === "create" || action === "update" || action === "replace");
  const changing = new Set(sent.map(({ address }) => address));
  return [...(targets.length > 0 ? withDependencies(instances, chosen) : instances)].map(({ address }) => ({
    inputs: {},
    outputs: {},
    ...values.get(address),
    address,
    changes: changing.has(address),
  }));
}

/** It throws a `PlanRefusedError` for an error, reports each new warning, and gives what is still undecided. */
export function checkPlan(
  stack: PreparedStack,
  plan: Plan,
  targets: readonly string[],
  report: (event: DiagnosticEvent) => void,
): UndecidedRule[] | undefined {
  const findings = stack.checkPlanned(plannedUnits(stack, plan, targets));
  if (hasErrors(findings.diagnostics)) throw new PlanRefusedError(findings);
  const undecided: UndecidedRule[] = [];
  for (const found of findings.diagnostics) {
    const { data } = found;
    if (data?.kind === "undecided-rule")
      for (const address of data.addresses) undecided.push({ address, policy: data.policy, rule: data.rule });
    else report({ kind: "diagnostic", severity: "warning", message: describe(found, findings) });
  }
  return undecided.length > 0 ? inAddressOrder(undecided) : undefined;
}

/** The warnings that the source has by itself. The plan lists the undecided rules in its own way. */
export function sourceWarnings(stack: PreparedStack): string[] {
  return stack.diagnostics
    .filter(
      ({ severity, data }) =>
        severity === "warning" && data?.kind !== "undecided-rule" && data?.kind !== "decided-at-plan",
    )
    .map((found) => describe(found, stack));
}
