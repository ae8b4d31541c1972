// Finds a short unit that describes an object. A provider's schema tells neither its defaults nor its conflicts, so the
// provider is asked: what would it say to a unit without these settings?
import type { Fault } from "@ubx/plugin-sdk";
import { allSettings, isBlank, type Part, type Setting } from "./settings.ts";

export type Omitted = ReadonlySet<Setting>;

export interface Verdict {
  /** Why the provider refuses the unit. */
  readonly faults: readonly Fault[];
  /** The paths of the attributes that a plan would change. */
  readonly changes: readonly string[];
}

/** It gives a verdict for each unit. One call is one plan, so it costs much the same for many units as for one. */
export type Judge = (units: readonly Omitted[]) => Promise<readonly Verdict[]>;

export interface Description extends Verdict {
  readonly omitted: Omitted;
  /** Faults that were mended only by writing an empty value, because the provider cannot read the real one back. */
  readonly evaded: readonly Fault[];
}

const nameOf = ({ field }: Setting): string => field.terraform ?? field.name;

/** Of two that exclude each other, this keeps a secret, else one that must have been set, else the plainer name. */
const byPreference = (a: Setting, b: Setting): number =>
  Number(b.part.kind === "secret") - Number(a.part.kind === "secret") ||
  Number(a.isComputed) - Number(b.isComputed) ||
  nameOf(a).length - nameOf(b).length ||
  nameOf(a).localeCompare(nameOf(b));

/** The optional settings that a fault names, the most wanted first. */
function namedBy({ message, attribute }: Fault, among: readonly Setting[]): Setting[] {
  // Providers put a name in quotes or give it as a path, unless it follows "conflicts with".
  const mentions = message.match(/["`][\w.,[\]]+["`]|conflicts with [\w.]+/g) ?? [];
  const names = new Set(
    mentions.flatMap((mention) => mention.replace(/\w+(\[\d+\]|\.\d+)\./g, "").match(/\w+/g) ?? []),
  );
  const optional = among.filter(({ field }) => !field.required);
  const isWithin = ({ path }: Setting): boolean => path.length === 1 || message.includes(String(path[0]).slice(0, -1));
  const named = optional.filter((one) => names.has(nameOf(one)) && isWithin(one));
  const blamed = optional.filter((one) => one.path.length === 1 && one.isComputed && nameOf(one) === attribute);
  return (named.length > 0 ? named : blamed).sort(byPreference);
}

/** What must go so that the provider no longer objects. Of a conflict, that is all but one side. */
function objectionable(faults: readonly Fault[], written: readonly Setting[]): Setting[] {
  return faults.flatMap((fault) => {
    const named = namedBy(fault, written);
    const others = named.filter((one) => named[0] && nameOf(one) !== nameOf(named[0]));
    return others.length > 0 ? others : named;
  });
}

/** Starts from what looks set, and mends that until the provider accepts it and plans no change, or nothing more helps. */
async function fitting(settings: readonly Setting[], judge: Judge): Promise<Description> {
  const all = allSettings(settings);
  const looksUnset = ({ field, part, isComputed }: Setting): boolean =>
    !field.required && (isBlank(part) || (field.deprecated === true && isComputed));
  const omitted = new Set(all.filter(looksUnset));
  const refused = new Set<Setting>();
  const evaded: Fault[] = [];
  let accepted: Description | undefined;
  for (;;) {
    const [verdict = { faults: [], changes: [] }] = await judge([omitted]);
    const description = { ...verdict, omitted: new Set(omitted), evaded: [...evaded] };
    if (verdict.faults.length === 0) accepted = description;

    const written = allSettings(settings, (one) => !omitted.has(one));
    const unwanted = objectionable(verdict.faults, written);
    const untried = [...omitted].filter((one) => !refused.has(one));
    const changing = new Set(verdict.changes.map((path) => path.replace(/[.[].*/s, "")));
    const lacking = unwanted.length > 0 ? [] : verdict.faults.filter((fault) => namedBy(fault, untried).length > 0);
    evaded.push(...lacking.slice(0, 1));
    const wanted = [
      ...untried.filter(({ path, part }) => changing.has(String(path[0])) && !isEmpty(part)),
      ...lacking.flatMap((fault) => namedBy(fault, untried).slice(0, 1)),
    ];
    if (unwanted.length + wanted.length === 0) return accepted ?? description;
    for (const one of unwanted) for (const set of [omitted, refused]) set.add(one);
    for (const one of wanted) omitted.delete(one);
  }
}

/** To a provider, this is the same whether it is set or not. */
const isEmpty = (part: Part): boolean => "parts" in part && part.parts.size === 0;

/** The settings that may hold a default. Those of one field and value, as in several blocks of a list, are tried together. */
function possibleDefaults(written: readonly Setting[]): Setting[][] {
  const groups = new Map<string, Setting[]>();
  for (const setting of written) {
    const { field, part, path, isComputed } = setting;
    if (field.required || part.kind !== "known" || (isComputed && !isBlank(part))) continue;
    const key = JSON.stringify([path.filter((step) => typeof step === "string"), part.value]);
    groups.set(key, [...(groups.get(key) ?? []), setting]);
  }
  return [...groups.values()];
}

/** Whether it consists of blocks, and all that they hold is omitted. */
function saysNothing(part: Part, omitted: Omitted): boolean {
  if (part.kind === "list") return [...part.parts.values()].every((inner) => saysNothing(inner, omitted));
  return part.kind === "block" && part.settings.every((one) => omitted.has(one) || saysNothing(one.part, omitted));
}

export async function shortest(settings: readonly Setting[], judge: Judge): Promise<Description> {
  const base = await fitting(settings, judge);
  const written = allSettings(settings, (one) => !base.omitted.has(one));
  const groups = possibleDefaults(written);
  if (base.faults.length > 0 || groups.length === 0) return base;
  const without = (more: readonly Setting[]): Omitted => new Set([...base.omitted, ...more]);
  const isNoWorse = (verdict: Verdict | undefined): boolean =>
    verdict?.faults.length === 0 && verdict.changes.every((path) => base.changes.includes(path));

  const alone = await judge(groups.map(without));
  const needless = groups.filter((_, at) => isNoWorse(alone[at]));
  const lean = without(needless.flat());
  const emptied = written.filter(({ field, part }) => !field.required && saysNothing(part, lean));
  if (needless.length < 2 && emptied.length === 0) return { ...base, omitted: lean };
  // Two that are each needless may not be so together.
  const units = [...(emptied.length > 0 ? [new Set([...lean, ...emptied])] : []), lean];
  const together = await judge(units);
  return { ...base, omitted: units.find((_, at) => isNoWorse(together[at])) ?? base.omitted };
}
