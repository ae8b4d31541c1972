import path from "node:path";
import { readSavedPlan } from "@ubx/deploy";
import { planIn } from "@ubx/deploy/internal";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { printPlan } from "../display/print-plan.ts";
import { Display } from "../display/progress.ts";
import { Screen } from "../display/screen.ts";
import { exitCodes, type ExitCode } from "../exit.ts";

export function run({ file, format }: Arguments<"show">, context: CommandContext): ExitCode {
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
