import { expressionsOfScope, nodesOf, readsAhead } from "./entries.ts";
import type { Expr, Program, Resource, Scope } from "./model.ts";

/** What the IR gained after its first release. An engine that ignored one of these would deploy something else. */
export const FEATURES = {
  "early-values": "decides what exists by a value that is Pending elsewhere",
  "component-parts": "has components that feed each other",
  "provider-choices": "has a provider with for_each, or in a component",
  conditions: "has a precondition or a postcondition",
} as const;

export type Feature = keyof typeof FEATURES;

/** Whether the node itself reads something that is Pending elsewhere, or is known only at plan. */
export function isEarly(expr: Expr): boolean {
  if (expr.kind === "read" || expr.kind === "stack_output") return expr.early === true;
  if (expr.kind === "local" || expr.kind === "input") return expr.name.includes(" ");
  return expr.kind === "too_late" || expr.kind === "plan_time";
}

export function hasEarlyValues(scope: Scope | Program): boolean {
  return "early_outputs" in scope || [...nodesOf(expressionsOfScope(scope))].some(isEarly);
}

export function featuresOf(program: Program): Feature[] {
  const scopes = [program, ...program.modules];
  const some = (test: (resource: Resource) => unknown): boolean => scopes.some(({ resources }) => resources.some(test));
  const used: Record<Feature, boolean> = {
    "early-values": scopes.some(hasEarlyValues),
    "component-parts": readsAhead(program),
    "provider-choices":
      program.modules.some(({ providers }) => providers) || program.providers.some((one) => one.for_each),
    conditions: some(({ lifecycle }) => lifecycle.preconditions ?? lifecycle.postconditions),
  };
  return (Object.keys(FEATURES) as Feature[]).filter((feature) => used[feature]);
}
