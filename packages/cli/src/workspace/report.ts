// What a workspace command says of its stacks, in each format.
import { hasChanges, planJson, resultOf, type Change, type Outcomes, type Plan, type StackOutput } from "@ubx/deploy";
import { changeJson, inAddressOrder } from "@ubx/deploy/internal";
import type { Output } from "../context.ts";
import { tally } from "../display/actions.ts";
import { printDrift } from "../display/drift.ts";
import { outputsJson } from "../display/json.ts";
import { planSummary, planText } from "../display/plan-text.ts";
import { formatDuration } from "../display/progress.ts";
import { outputLines } from "../display/values.ts";
import { counted, printable } from "../terminal/printable.ts";
import { workspaceMarkdown } from "./markdown.ts";
import { printAsJson, table, type Heading } from "./summary.ts";

/** A plan is absent where the engine cannot say beforehand. */
type Plans = Outcomes<{ readonly plan: Plan | undefined }>;

/** Whether any of the stacks that were planned may change. */
export function anyChanges(plans: Plans): boolean {
  return [...plans.values()].some((one) => one.status === "done" && (!one.result.plan || hasChanges(one.result.plan)));
}

const stackTitle = (label: string, { paint }: Output): string =>
  paint("bold", paint("cyan", `Stack ${printable(label)}`));

export function printStackPlan(label: string, plan: Plan, output: Output): void {
  output.line(`${stackTitle(label, output)}\n${planText(plan, output.paint)}`);
}

function inBrief(plan: Plan | undefined): string {
  if (!plan) return "whatever it has deployed";
  const summary = planSummary(plan).replace(/^Plan: |\.$/g, "");
  return summary.toLowerCase() || "see above";
}

export function printPlans(
  whole: Heading,
  outcomes: Plans,
  format: "text" | "json" | "markdown",
  output: Output,
): void {
  const planOf = (label: string): Plan | undefined => resultOf(outcomes, label)?.plan;
  if (format === "json")
    return printAsJson(whole, outcomes, output, (label) => {
      const plan = planOf(label);
      return plan && planJson(plan);
    });
  if (format === "markdown") return output.write(workspaceMarkdown(whole, outcomes));
  for (const label of outcomes.keys()) {
    const plan = planOf(label);
    if (plan && (hasChanges(plan) || plan.undecided)) printStackPlan(label, plan, output);
  }
  output.line(
    table(whole, outcomes, output.paint, "planned", (label, { status }) =>
      status === "done" ? [inBrief(planOf(label))] : [],
    ),
  );
}

/** The summary of what ran. Each result is a stack's outputs. */
export function printOutcomes(
  whole: Heading,
  outcomes: Outcomes<readonly StackOutput[] | undefined>,
  { done, format }: { readonly done: "applied" | "destroyed"; readonly format: "text" | "json" },
  stdout: Output,
): void {
  const outputsOf = (label: string): readonly StackOutput[] => resultOf(outcomes, label) ?? [];
  if (format === "json")
    return printAsJson(whole, outcomes, stdout, (label) => ({
      changes: (outcomes.get(label)?.finished ?? []).map(changeJson),
      outputs: outputsJson(outputsOf(label)),
    }));

  const { paint } = stdout;
  const summary = table(whole, outcomes, paint, done, (_, outcome) => {
    const counts = tally(outcome.finished ?? [], "done");
    return [outcome.status === "done" ? `${counts && `${counts} `}in ${formatDuration(outcome.milliseconds)}` : counts];
  });
  const count = [...outcomes.values()].filter(({ status }) => status === "done").length;
  const verdict =
    count === outcomes.size
      ? paint("green", `${counted(count, "stack")} ${done}.`)
      : paint("red", `${count} of ${counted(outcomes.size, "stack")} ${done}. What had finished is in state.`);
  stdout.line(`\n${summary}\n${verdict}`);

  const outputs = allOutputLines(outcomes);
  if (outputs.length > 0) stdout.line(["", "Outputs:", ...outputs.map((line) => `  ${line}`)].join("\n"));
}

/** Each is named `STACK.OUTPUT`. */
export function allOutputLines(outcomes: Outcomes<readonly StackOutput[] | undefined>): string[] {
  return outputLines(
    [...outcomes.keys()].flatMap((label) =>
      (resultOf(outcomes, label) ?? []).map((output) => ({ ...output, name: `${label}.${output.name}` })),
    ),
  );
}

/** For a saved plan that no longer holds. `checked` says for which stacks. */
export function printNotApplied(
  whole: Heading,
  checked: Outcomes<unknown>,
  format: "text" | "json",
  stdout: Output,
): void {
  const outcomes = new Map(
    [...checked].map(([label, one]) => [label, one.status === "failed" ? one : ({ status: "skipped" } as const)]),
  );
  if (format === "json") return printAsJson(whole, outcomes, stdout, () => ({ changes: [], outputs: {} }));
  const verdict = stdout.paint("red", "The saved plan was not applied, and no stack was changed.");
  stdout.line(`\n${table(whole, outcomes, stdout.paint, "", () => [])}\n${verdict}`);
}

/** The result of a stack that is not deployed is undefined. */
export function printDrifts(
  whole: Heading,
  outcomes: Outcomes<readonly Change[] | undefined>,
  format: "text" | "json",
  stdout: Output,
): void {
  if (format === "json")
    return printAsJson(whole, outcomes, stdout, (label) => {
      const found = resultOf(outcomes, label);
      return outcomes.get(label)?.status === "done"
        ? { deployed: found !== undefined, changes: inAddressOrder(found ?? []).map(changeJson) }
        : undefined;
    });
  for (const label of outcomes.keys()) {
    const found = resultOf(outcomes, label) ?? [];
    if (found.length === 0) continue;
    stdout.line(stackTitle(label, stdout));
    printDrift(found, "text", stdout);
    stdout.line();
  }
  const words = (found: readonly Change[] | undefined): string =>
    !found ? "not deployed" : found.length === 0 ? "no drift" : `drift in ${counted(found.length, "resource")}`;
  stdout.line(
    table(whole, outcomes, stdout.paint, "checked", (_, one) => (one.status === "done" ? [words(one.result)] : [])),
  );
}
