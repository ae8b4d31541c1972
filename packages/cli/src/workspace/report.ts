// What a workspace command says of its stacks, in each format.
import {
  EngineError,
  hasChanges,
  planJson,
  resultOf,
  type Outcome,
  type Outcomes,
  type Plan,
  type StackOutput,
} from "@ubx/deploy";
import { changeJson } from "@ubx/deploy/internal";
import type { Output } from "../context.ts";
import { tally } from "../display/actions.ts";
import { outputsJson, printJson } from "../display/json.ts";
import { code, planMarkdown, withinOneComment } from "../display/markdown.ts";
import { planSummary, planText } from "../display/plan-text.ts";
import { formatDuration } from "../display/progress.ts";
import { outputLines } from "../display/values.ts";
import { exitCodes, UserError } from "../exit.ts";
import type { Palette, Style } from "../terminal/palette.ts";
import { counted, printable } from "../terminal/printable.ts";
import { exitCodeOf, type WorkspaceRun } from "./run-on-workspace.ts";

type NotDone = Exclude<Outcome<never>, { status: "done" }>;
type Json = Readonly<Record<string, unknown>>;

const styles: Readonly<Record<Outcome<never>["status"], Style>> = {
  done: "green",
  failed: "red",
  interrupted: "yellow",
  skipped: "yellow",
};

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
const helpOf = (error: unknown): string | undefined =>
  error instanceof UserError || error instanceof EngineError ? error.help : undefined;

function reason(outcome: NotDone): string {
  if (outcome.status === "failed") return printable(messageOf(outcome.error).split("\n")[0] ?? "");
  if (outcome.status === "interrupted") return "";
  return outcome.blockedBy === undefined ? "not started" : `waits for ${outcome.blockedBy}`;
}

/** One line for each stack. */
function table<Result>(
  { name, environment }: WorkspaceRun,
  outcomes: Outcomes<Result>,
  paint: Palette,
  done: string,
  details: (label: string, outcome: Outcome<Result>) => readonly string[],
): string {
  const word = ({ status }: Outcome<Result>): string => (status === "done" ? done : status);
  const labelWidth = Math.max(...[...outcomes.keys()].map(({ length }) => length));
  const wordWidth = Math.max(...[...outcomes.values()].map((outcome) => word(outcome).length));
  const rows = [...outcomes].map(([label, outcome]) => {
    const parts = [...details(label, outcome), outcome.status === "done" ? "" : reason(outcome)];
    const status = paint(styles[outcome.status], word(outcome).padEnd(wordWidth));
    return `  ${label.padEnd(labelWidth)}  ${status}  ${parts.filter((part) => part !== "").join("; ")}`.trimEnd();
  });
  return [paint("bold", `Workspace ${printable(name)}, environment ${environment}:`), ...rows].join("\n");
}

function printAsJson<Result>(
  whole: WorkspaceRun,
  outcomes: Outcomes<Result>,
  stdout: Output,
  details: (label: string) => Json | undefined,
): void {
  const stacks = [...outcomes].map(([name, outcome]) => ({
    name,
    status: outcome.status,
    blocked_by: outcome.status === "skipped" ? outcome.blockedBy : undefined,
    error: outcome.status === "failed" ? messageOf(outcome.error) : undefined,
    help: outcome.status === "failed" ? helpOf(outcome.error) : undefined,
    ...details(name),
  }));
  const success = exitCodeOf(whole, outcomes) === exitCodes.done;
  printJson(stdout, { success, workspace: whole.name, environment: whole.environment, stacks });
}

/** A plan is absent where the engine cannot say beforehand. */
type Plans = Outcomes<{ readonly plan: Plan | undefined }>;

/** Whether any of the stacks that were planned may change. */
export function anyChanges(plans: Plans): boolean {
  return [...plans.values()].some((one) => one.status === "done" && (!one.result.plan || hasChanges(one.result.plan)));
}

export function printStackPlan(label: string, plan: Plan, output: Output): void {
  output.line(`${output.paint("bold", output.paint("cyan", `Stack ${label}`))}\n${planText(plan, output.paint)}`);
}

function inBrief(plan: Plan | undefined): string {
  if (!plan) return "whatever it has deployed";
  const summary = planSummary(plan).replace(/^Plan: |\.$/g, "");
  return summary.toLowerCase() || "see above";
}

export function printPlans(
  whole: WorkspaceRun,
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
  if (format === "markdown") {
    const sections = [...outcomes].map(([label, outcome]) => (room: number): string => {
      const plan = planOf(label);
      if (plan) return planMarkdown(plan, { stackName: label, env: whole.environment }, room);
      const why = outcome.status === "done" ? "" : reason(outcome);
      return `### No plan for ${code(label)}\n\n**${outcome.status}**${why && `: ${code(why.slice(0, 500))}`}\n`;
    });
    return output.write(withinOneComment(sections));
  }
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
  whole: WorkspaceRun,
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

  const outputs = [...outcomes.keys()].flatMap((label) =>
    outputsOf(label).map((output) => ({ ...output, name: `${label}.${output.name}` })),
  );
  if (outputs.length > 0) stdout.line(["", "Outputs:", ...outputLines(outputs).map((line) => `  ${line}`)].join("\n"));
}
