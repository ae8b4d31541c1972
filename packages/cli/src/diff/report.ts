// What `ubx diff` prints, in each format.
import type { Findings } from "@ubx/compiler";
import type { Caveat, Revision, StackDiff } from "@ubx/compiler/internal";
import { hasChanges, planJson, type Plan } from "@ubx/deploy";
import { code, planMarkdown, withinOneComment } from "../display/markdown.ts";
import { planEntries, planSummary } from "../display/plan-text.ts";
import { toPrint } from "../stack/compile-stack.ts";
import type { Palette } from "../terminal/palette.ts";
import { counted, printable } from "../terminal/printable.ts";
import { asPlan, mayChange, refusalsOf, type Result } from "./as-plan.ts";

export type Compared = StackDiff & { readonly result: Result };

export interface Report {
  readonly revision: Revision;
  /** Its name, if all its stacks were compared. */
  readonly workspace: string | undefined;
  readonly allEnvironments: boolean;
  /** One for each stack and environment. */
  readonly stacks: readonly Compared[];
}

const warningsIn = (findings: Findings | undefined): string[] =>
  (findings ? toPrint(findings, { requireInputs: true }).diagnostics : []).flatMap(({ severity, message }) =>
    severity === "warning" ? message : [],
  );

const planOf = ({ result, findings }: Compared, reader: "people" | "programs"): Plan =>
  asPlan(result, reader, [...warningsIn(findings), ...warningsIn(result.forbidden)]);

const shortName = ({ name, commit }: Revision): string =>
  commit.startsWith(name) ? commit.slice(0, 7) : `${name} (${commit.slice(0, 7)})`;

const LIMITS =
  "It takes that revision to be deployed, and sees no drift, no change in what lookups answer, and nothing else that only a plan reads.";

const MAY_CHANGE = "No certain changes.";

/** A plan's "No changes." would claim too much where something may change. */
const summaryOf = (stack: Compared, plan: Plan): string =>
  !hasChanges(plan) && mayChange(stack.result) ? MAY_CHANGE : planSummary(plan);

/** Of several, only those that change are shown. */
function sectionsOf({ stacks, workspace, allEnvironments }: Report): { shown: Compared[]; rest: string } {
  if (workspace === undefined && !allEnvironments) return { shown: [...stacks], rest: "" };
  const shown = stacks.filter(({ result }) => mayChange(result));
  const quiet = stacks.length - shown.length;
  const noun = workspace === undefined ? "environment" : allEnvironments ? "stack environment" : "stack";
  const others = shown.length > 0 ? `other ${noun}` : noun;
  return { shown, rest: quiet > 0 ? `No changes in ${counted(quiet, others)}.` : "" };
}

export function diffText(report: Report, paint: Palette): string {
  const { shown, rest } = sectionsOf(report);
  const isAlone = report.workspace === undefined && !report.allEnvironments;
  const caveatLine = ({ address, message }: Caveat): string =>
    `  ${paint("yellow", "?")} ${address === undefined ? "" : `${paint("bold", printable(address))}: `}${printable(message)}`;
  const sections = shown.flatMap((stack) => {
    const plan = planOf(stack, "people");
    const { caveats } = stack.result;
    const heading = isAlone
      ? []
      : [paint("bold", paint("cyan", `Stack ${stack.name}, environment ${stack.environment}`))];
    return [
      [...heading, ...planEntries(plan, paint).flat()].join("\n"),
      caveats.length > 0 ? ["Only a plan can tell:", ...caveats.map(caveatLine)].join("\n") : "",
      paint("bold", summaryOf(stack, plan)),
    ];
  });
  const subject = isAlone ? `environment ${shown[0]?.environment}` : "the source";
  const closing = paint("dim", `This compares ${subject} with ${printable(shortName(report.revision))}. ${LIMITS}`);
  return `${[...sections, rest && paint("bold", rest), closing].filter((section) => section !== "").join("\n\n")}\n`;
}

/** A list under a bold title, in at most `room` bytes. */
function markdownList(title: string, items: readonly string[], room: number): string {
  let size = 100;
  const fitting = items.map((item) => `- ${code(item)}\n`).filter((line) => (size += Buffer.byteLength(line)) <= room);
  const more = fitting.length < items.length ? `- and ${items.length - fitting.length} more\n` : "";
  return items.length > 0 ? `\n**${title}**\n\n${fitting.join("")}${more}` : "";
}

function stackMarkdown(stack: Compared, room: number): string {
  const plan = planOf(stack, "people");
  const caveats = stack.result.caveats.map(({ address, message }) =>
    address === undefined ? message : `${address}: ${message}`,
  );
  const refusals = markdownList("A plan would be refused:", refusalsOf(stack.result), room / 4);
  const doubts = markdownList("Only a plan can tell:", caveats, room / 4);
  const subject = { stackName: stack.name, env: stack.environment };
  const [heading = "", ...body] = planMarkdown(plan, subject, room - Buffer.byteLength(refusals + doubts) - 20).split(
    "\n",
  );
  const text = body.join("\n").replace(planSummary(plan), () => summaryOf(stack, plan));
  return `${heading.replace("ubx plan", "ubx diff")}\n${refusals}${text}${doubts}`;
}

export function diffMarkdown(report: Report): string {
  const { shown, rest } = sectionsOf(report);
  return withinOneComment([
    ...shown.map((stack) => (room: number) => stackMarkdown(stack, room)),
    () => `${rest && `**${rest}**\n\n`}This compares the source with ${code(shortName(report.revision))}. ${LIMITS}\n`,
  ]);
}

type Json = Readonly<Record<string, unknown>>;

function stackJson(stack: Compared): Json {
  const caveats = stack.result.caveats.map(({ mayChange: may, ...rest }) => ({ ...rest, may_change: may }));
  return { ...planJson(planOf(stack, "programs")), caveats, refusals: refusalsOf(stack.result) };
}

const succeeds = (stacks: readonly Compared[]): boolean =>
  stacks.every(({ result }) => refusalsOf(result).length === 0);

export function diffJson({ revision, workspace, allEnvironments, stacks }: Report): Json {
  const environmentJson = (own: readonly Compared[]): Json => {
    const [first] = own;
    const head = { success: succeeds(own), workspace, environment: first?.environment };
    if (workspace === undefined) return { ...head, ...(first && stackJson(first)) };
    const status = (stack: Compared): string => (succeeds([stack]) ? "done" : "failed");
    return { ...head, stacks: own.map((stack) => ({ name: stack.name, status: status(stack), ...stackJson(stack) })) };
  };
  const about = { ref: revision.name, commit: revision.commit };
  if (!allEnvironments) return { ...environmentJson(stacks), ...about };
  const names = [...new Set(stacks.map(({ environment }) => environment))];
  const environments = names.map((name) => environmentJson(stacks.filter(({ environment }) => environment === name)));
  return { success: succeeds(stacks), environments, ...about };
}
