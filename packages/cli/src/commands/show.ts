import path from "node:path";
import { readSavedPlan } from "@ubx/deploy";
import { planIn, planKind, readWorkspacePlan } from "@ubx/deploy/internal";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { printPlan } from "../display/print-plan.ts";
import { Display } from "../display/progress.ts";
import { Screen } from "../display/screen.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { printPlans } from "../workspace/report.ts";

function showWorkspace({ file, format }: Arguments<"show">, context: CommandContext): ExitCode {
  const {
    workspace: name,
    env: environment,
    stacks,
    left_out: leftOut,
  } = readWorkspacePlan(path.resolve(context.cwd, file));
  const plans = stacks.map((stack) => ({ label: stack.name, plan: planIn(stack.plan) }));
  if (format === "text") {
    const display = new Display(new Screen(context));
    for (const { label, plan } of plans)
      for (const warning of plan.warnings ?? []) display.say("warning", `stack "${label}": ${warning}`);
    if (leftOut.length > 0) display.say("info", `this plan leaves out ${leftOut.join(", ")}`);
  }
  const outcomes = plans.map(
    ({ label, plan }) => [label, { status: "done", result: { plan }, milliseconds: 0 }] as const,
  );
  printPlans({ name, environment }, new Map(outcomes), format, context.stdout);
  return exitCodes.done;
}

export function run({ file, format }: Arguments<"show">, context: CommandContext): ExitCode {
  if (planKind(path.resolve(context.cwd, file)) === "workspace") return showWorkspace({ file, format }, context);
  const saved = readSavedPlan(path.resolve(context.cwd, file));
  const plan = planIn(saved);
  if (format === "text") {
    const display = new Display(new Screen(context));
    for (const warning of plan.warnings ?? []) display.say("warning", warning);
    display.say("info", `this plan is for environment "${saved.env}"`);
  }
  printPlan(plan, { stackName: saved.stack_name, env: saved.env }, format, context.stdout);
  return exitCodes.done;
}
