import type { Plan } from "@ubx/deploy";
import type { AttributeChange, Change, ChangeReason } from "@ubx/plugin-sdk/engine";
import type { Palette } from "../terminal/palette.ts";
import { counted, printable } from "../terminal/printable.ts";
import { actions, tally } from "./actions.ts";
import { difference, elementDifference } from "./difference.ts";
import { assignments } from "./values.ts";

/** An element that was read from the provider has an empty value for each field that the source leaves out. */
const withoutFiller = (key: string, value: unknown): unknown =>
  key !== "value" && ["false", '""', "[]", "{}"].includes(JSON.stringify(value)) ? undefined : value;

/** By the change that adds an element to a list, the one that removes the same element from it. */
function movedElements(attributes: readonly AttributeChange[]): Map<AttributeChange, AttributeChange> {
  const keyOf = ({ path, old, new: next }: AttributeChange): string =>
    JSON.stringify([path.replace(/\d+\]$/, ""), old ?? next], withoutFiller);
  const elements = attributes.filter(
    ({ path, old, new: next }) => /\[\d+\]$/.test(path) && (old ?? next)?.kind === "known",
  );
  const removed = new Map(elements.filter((one) => !one.new).map((one) => [keyOf(one), one]));
  const moves = new Map<AttributeChange, AttributeChange>();
  for (const added of elements.filter((one) => !one.old)) {
    const source = removed.get(keyOf(added));
    if (source) moves.set(added, source);
    removed.delete(keyOf(added));
  }
  return moves;
}

function attributeLines(attributes: readonly AttributeChange[], paint: Palette, isNew = false): string[] {
  const moves = movedElements(attributes);
  const sources = new Set(moves.values());
  const pairs = attributes
    .filter((attribute) => !sources.has(attribute))
    .map((attribute): [string, string] => {
      const source = moves.get(attribute);
      const [first, ...rest] = source
        ? [paint("dim", `(moved from ${printable(source.path)})`)]
        : ((isNew ? undefined : elementDifference(attribute, paint)) ?? difference(attribute, paint));
      const note = attribute.forcesReplacement ? paint("red", "  # forces replacement") : "";
      return [attribute.path, [`${first}${note}`, ...rest].join("\n")];
    });
  return assignments(pairs).flatMap((text) => text.split("\n"));
}

const causes: Readonly<Record<ChangeReason, (forcing: string) => string>> = {
  attribute: (forcing) => `${forcing} cannot change in place`,
  requested: () => "--replace asks for it",
  trigger: (forcing) => `replace_on_changes watches ${forcing}`,
  tainted: () => "an earlier create failed and left it tainted (`ubx state untaint` keeps it)",
  unfinished: () => "an earlier replacement deleted it and failed to create it again",
  dependency: () => "it depends on an object that is deleted first",
  leftover: () => "it is the old object of an earlier replacement, and the new one stays",
};

const fates: Readonly<Record<NonNullable<Change["oldObject"]>, string>> = {
  "deleted-first": "the old object is deleted first, before the new one exists",
  "deleted-after": "the new object is created first, and then the old one is deleted",
  kept: "the old object stays, outside the state",
};

function remarkLines({ reason, triggeredBy, oldObject, attributes = [] }: Change): string[] {
  const forcing = attributes.flatMap(({ path, forcesReplacement }) =>
    forcesReplacement ? (path.split(/[.[]/)[0] ?? "") : [],
  );
  const cause =
    triggeredBy === undefined
      ? reason && causes[reason](printable([...new Set(forcing)].join(", ")) || "an attribute")
      : `replace_triggered_by watches ${printable(triggeredBy)}, which changes`;
  return [...(cause ? [`# because ${cause}`] : []), ...(oldObject ? [`# ${fates[oldObject]}`] : [])];
}

/** `verbs` words each action, where its name will not do. */
export function changeLines(
  changes: readonly Change[],
  paint: Palette,
  verbs: Partial<Record<Change["action"], string>> = {},
): string[] {
  return changes.flatMap((change) => {
    const { address, action, movedFrom, attributes = [] } = change;
    const { symbol, style } = actions[action];
    const note =
      movedFrom !== undefined
        ? ` (moved from ${printable(movedFrom)})`
        : action === "forget"
          ? " (the object stays)"
          : "";
    const heading = `${paint(style, `${symbol} ${verbs[action] ?? action}`)} ${paint("bold", printable(address))}${paint("dim", note)}`;
    const details = [
      ...remarkLines(change).map((line) => paint("dim", line)),
      ...attributeLines(attributes, paint, action === "create"),
    ];
    return [heading, ...details.map((line) => `    ${line}`)];
  });
}

export function planSummary({ changes, outputChanges = [], summary, postponed = [] }: Plan): string {
  const later = postponed.length > 0 ? [`${counted(postponed.length, "block")} to be decided later`] : [];
  const parts = [...(changes.length > 0 ? [tally(changes, "planned")] : []), ...later];
  if (parts.length > 0) return `Plan: ${parts.join(", ")}.`;
  if (outputChanges.length > 0)
    return `Plan: no resource changes; ${counted(outputChanges.length, "output")} will change.`;
  return summary ? "" : "No changes.";
}

/** A group of lines for each change, for the outputs, and for each rule that is still undecided. Its first is a heading. */
export function planEntries(
  { changes, outputChanges = [], summary, undecided = [], postponed = [] }: Plan,
  paint: Palette,
): string[][] {
  const outputs = attributeLines(outputChanges, paint).map((line) => `    ${line}`);
  return [
    ...changes.map((change) => changeLines([change], paint)),
    ...postponed.map(({ address, stack }) => [
      `${paint("yellow", "?")} ${paint("bold", printable(address))} ${paint("dim", `(decided after ${printable(stack)} is applied)`)}`,
    ]),
    ...(outputs.length > 0 ? [[`${paint("yellow", "~")} ${paint("bold", "outputs")}`, ...outputs]] : []),
    ...(summary ? [summary.trimEnd().split(/\r?\n/).map(printable)] : []),
    ...undecided.map(({ address, policy, rule }) => [
      `${paint("yellow", "? undecided")} policy ${printable(JSON.stringify(policy))} for ${paint("bold", printable(address))}`,
      `    ${printable(rule)} depends on a value that is secret or known only after apply`,
    ]),
  ];
}

export function planText(plan: Plan, paint: Palette): string {
  const summary = planSummary(plan);
  const sections = [planEntries(plan, paint).flat().join("\n"), summary && paint("bold", summary)];
  return `${sections.filter((section) => section !== "").join("\n\n")}\n`;
}
