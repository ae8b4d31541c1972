// One report of a workspace's plans, for a pull request.
import { hasChanges, type Outcome, type Outcomes, type Plan } from "@ubx/deploy";
import { tally } from "../display/actions.ts";
import { code, planMarkdown, withinOneComment } from "../display/markdown.ts";
import { planSummary } from "../display/plan-text.ts";
import { counted } from "../terminal/printable.ts";
import { reason, type Heading } from "./summary.ts";

type Entry = readonly [label: string, outcome: Outcome<{ readonly plan: Plan | undefined }>];

const planOf = ([, outcome]: Entry): Plan | undefined => (outcome.status === "done" ? outcome.result.plan : undefined);

/** A stack with nothing to say has only its row in the table. */
function isQuiet(entry: Entry): boolean {
  const plan = planOf(entry);
  return plan !== undefined && !hasChanges(plan) && !plan.warnings?.length && !plan.undecided;
}

function row(entry: Entry): string {
  const [label, { status }] = entry;
  const plan = planOf(entry);
  const summary = plan ? planSummary(plan).replace(/^Plan: |\.$/g, "") || "See below" : `**${status}**`;
  const warnings = plan?.warnings?.length ? `, **${counted(plan.warnings.length, "warning")}**` : "";
  return `| ${code(label).replaceAll("|", "\\|")} | ${summary}${warnings} |`;
}

function verdict(entries: readonly Entry[]): string {
  const plans = entries.flatMap((entry) => planOf(entry) ?? []);
  const changing = plans.filter(hasChanges).length;
  const total = tally(
    plans.flatMap(({ changes }) => changes),
    "planned",
  );
  const unplanned = entries.length - plans.length;
  const parts = [
    ...(unplanned > 0 ? [`${counted(unplanned, "stack")} could not be planned.`] : []),
    ...(changing > 0
      ? [`${changing} of ${counted(entries.length, "stack")} will change${total && `: ${total}`}.`]
      : []),
  ];
  return `**${parts.join(" ") || "No changes."}**`;
}

/** Where room is short, the table loses the quiet stacks, and then goes. */
function overview({ name, environment }: Heading, entries: readonly Entry[], room: number): string {
  const head = `## ubx plan for workspace ${code(name)}, environment ${code(environment)}\n\n${verdict(entries)}\n`;
  const versions = [entries, entries.filter((entry) => !isQuiet(entry))]
    .filter((rows) => rows.length > 0)
    .map((rows) => [head, "| Stack | Plan |", "|---|---|", ...rows.map(row), ""].join("\n"));
  return versions.find((text) => Buffer.byteLength(text) <= room) ?? head;
}

function section(entry: Entry, env: string, room: number): string {
  const [label, outcome] = entry;
  const plan = planOf(entry);
  if (plan) return planMarkdown(plan, { stackName: label, env }, room);
  const why = outcome.status === "done" ? "" : reason(outcome);
  return `### No plan for ${code(label)}\n\n**${outcome.status}**${why && `: ${code(why.slice(0, 500))}`}\n`;
}

export function workspaceMarkdown(whole: Heading, outcomes: Outcomes<{ readonly plan: Plan | undefined }>): string {
  const entries = [...outcomes];
  return withinOneComment([
    (room) => overview(whole, entries, room),
    ...entries
      .filter((entry) => !isQuiet(entry))
      .map((entry) => (room: number) => section(entry, whole.environment, room)),
  ]);
}
