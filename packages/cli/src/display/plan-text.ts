import type { Plan } from "@ubx/deploy";
import type { AttributeChange, Change, ShownValue } from "@ubx/plugin-sdk/engine";
import { structuredPatch } from "diff";
import type { Palette } from "../terminal/palette.ts";
import { counted, printable } from "../terminal/printable.ts";
import { actions, tally } from "./actions.ts";
import { assignments, formatShown } from "./values.ts";

const MOST_EDITS = 2000;

const textOf = (shown: ShownValue | undefined): string | undefined =>
  shown?.kind === "known" && typeof shown.value === "string" ? shown.value : undefined;

/** Text of several lines is compared line by line. */
function lineDifference({ old, new: next }: AttributeChange, paint: Palette): string[] | undefined {
  const [before, after] = [old ? textOf(old) : "", textOf(next)];
  if (before === undefined || after === undefined || ![before, after].some((text) => text.trimEnd().includes("\n")))
    return undefined;
  const hunks = structuredPatch("", "", before, after, "", "", { context: 2, maxEditLength: MOST_EDITS })?.hunks;
  return hunks?.flatMap(({ lines }, index) => [
    ...(index > 0 ? [paint("dim", "  ...")] : []),
    ...lines.map((line) =>
      paint(
        line[0] === "+" ? "green" : line[0] === "-" ? "red" : "dim",
        `${line.charAt(0)} ${printable(line.slice(1))}`,
      ),
    ),
  ]);
}

function attributeLines(attributes: readonly AttributeChange[], paint: Palette): string[] {
  const pairs = attributes.map((attribute): [string, string] => {
    const { path, old, new: next, forcesReplacement } = attribute;
    const note = forcesReplacement ? paint("red", "  # forces replacement") : "";
    const lines = lineDifference(attribute, paint);
    if (lines) return [path, [`"""${note}`, ...lines.map((line) => `  ${line}`), '"""'].join("\n")];
    return [path, `${old ? `${formatShown(old)} -> ` : ""}${next ? formatShown(next) : "null"}${note}`];
  });
  return assignments(pairs).flatMap((text) => text.split("\n"));
}

/** `verbs` words each action, where its name will not do. */
export function changeLines(
  changes: readonly Change[],
  paint: Palette,
  verbs: Partial<Record<Change["action"], string>> = {},
): string[] {
  return changes.flatMap(({ address, action, movedFrom, attributes = [] }) => {
    const { symbol, style } = actions[action];
    const note =
      movedFrom !== undefined
        ? ` (moved from ${printable(movedFrom)})`
        : action === "forget"
          ? " (the object stays)"
          : "";
    const heading = `${paint(style, `${symbol} ${verbs[action] ?? action}`)} ${paint("bold", printable(address))}${paint("dim", note)}`;
    return [heading, ...attributeLines(attributes, paint).map((line) => `    ${line}`)];
  });
}

export function planSummary({ changes, outputChanges = [], summary }: Plan): string {
  if (changes.length > 0) return `Plan: ${tally(changes, "planned")}.`;
  if (outputChanges.length > 0)
    return `Plan: no resource changes; ${counted(outputChanges.length, "output")} will change.`;
  return summary ? "" : "No changes.";
}

/** The changes, the outputs that change, and the policies that are still undecided. */
export function planLines({ changes, outputChanges = [], summary, undecided = [] }: Plan, paint: Palette): string[] {
  const outputs = attributeLines(outputChanges, paint).map((line) => `    ${line}`);
  const remarks = summary ? summary.trimEnd().split(/\r?\n/).map(printable) : [];
  return [
    ...changeLines(changes, paint),
    ...(outputs.length > 0 ? [`${paint("yellow", "~")} ${paint("bold", "outputs")}`, ...outputs] : []),
    ...remarks,
    ...undecided.flatMap(({ address, policy, rule }) => [
      `${paint("yellow", "? undecided")} policy ${printable(JSON.stringify(policy))} for ${paint("bold", printable(address))}`,
      `    ${printable(rule)} depends on a value that is secret or known only after apply`,
    ]),
  ];
}

export function planText(plan: Plan, paint: Palette): string {
  const summary = planSummary(plan);
  const sections = [planLines(plan, paint).join("\n"), summary && paint("bold", summary)];
  return `${sections.filter((section) => section !== "").join("\n\n")}\n`;
}
