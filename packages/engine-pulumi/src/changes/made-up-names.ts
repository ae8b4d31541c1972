// Pulumi names a new object after its unit, with a random ending. Each preview draws another, and the apply yet another.
import { isRecord, isSpecial, partsOf, UNKNOWN, type Properties } from "../properties.ts";
import { parseUrn } from "../state/urn.ts";
import type { RunRecord } from "./run-record.ts";

/** The texts among a resource's checked inputs that the provider has filled in, because the program left them out. */
function filledIn(checked: unknown, given: unknown): string[] {
  if (given === undefined || given === null)
    return typeof checked === "string" ? [checked] : partsOf(checked).flatMap((part) => filledIn(part, undefined));
  if (!isRecord(checked) || !isRecord(given) || isSpecial(given)) return [];
  return Object.entries(checked).flatMap(([key, part]) => filledIn(part, given[key]));
}

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");

function randomEndings({ registrations, steps }: RunRecord): string[] {
  return registrations.flatMap(({ urn, inputs }) => {
    const step = steps.get(urn);
    if (!step || !["create", "create-replacement", "replace"].includes(step.op)) return [];
    const ending = new RegExp(`${letters(parseUrn(urn).name)}([\\da-f]{7})`);
    return filledIn(step.new?.inputs, inputs).flatMap((text) => ending.exec(letters(text))?.[1] ?? []);
  });
}

/** Gives a function that marks as unknown each text which holds one of this preview's names, as an ARN or a policy may. */
export function madeUpNames(record: RunRecord): (values: Properties) => Properties {
  const endings = randomEndings(record);
  if (endings.length === 0) return (values) => values;
  const anyEnding = new RegExp(endings.join("|"), "i");
  const hide = (value: unknown): unknown => {
    if (typeof value === "string") return anyEnding.test(value) ? UNKNOWN : value;
    return Array.isArray(value) ? value.map(hide) : isRecord(value) && !isSpecial(value) ? hideIn(value) : value;
  };
  const hideIn = (values: Properties): Properties =>
    Object.fromEntries(Object.entries(values).map(([key, part]) => [key, hide(part)]));
  return hideIn;
}
