// A provider uses one validator, such as that of an ARN, on thousands of attributes. It is studied in full only twice.
import { breachOf } from "../../src/limits/breach.ts";
import type { ValueLimits } from "../../src/limits/limits.ts";
import { FORMAT_SAMPLES } from "./corpus.ts";
import type { Evidence } from "./evidence.ts";
import type { Kind } from "./provider.ts";

interface Precedent {
  readonly limits: ValueLimits | undefined;
  /** Values near the limits, and whether the provider accepted each. */
  readonly witnesses: readonly (readonly [value: string, isAccepted: boolean])[];
}

const precedents = new Map<string, Precedent[]>();

/** The last of the accepted values, and the last refused one for each requirement. The last are the nearest. */
function witnessesOf(
  { accepted, refusals }: Evidence<string>,
  limits: ValueLimits | undefined,
): Precedent["witnesses"] {
  const refused = new Map(refusals.map(({ value }) => [limits && breachOf(value, limits)?.requirement, value]));
  refused.delete(undefined);
  return [
    ...accepted.slice(-1).map((value) => [value, true] as const),
    ...[...refused.values()].map((value) => [value, false] as const),
  ];
}

/**
 * Takes the limits of two earlier attributes whose first refusals had the same words, if those two came out alike and
 * this attribute answers as they did near the limits. Otherwise it calls `study`. A lookup repeats the attributes of a
 * resource, so there one precedent is enough, and a rule that is given only in prose is not studied.
 */
export async function followingPrecedent(
  evidence: Evidence<string>,
  kind: Kind,
  study: () => Promise<ValueLimits | undefined>,
): Promise<ValueLimits | undefined> {
  const { fingerprint } = evidence;
  const earlier = precedents.get(fingerprint) ?? [];
  precedents.set(fingerprint, earlier);
  const outcomes = new Set(earlier.map(({ limits }) => JSON.stringify(limits)));
  for (const outcome of outcomes) {
    const [first, second] = earlier.filter(({ limits }) => JSON.stringify(limits) === outcome);
    // Where the same words have stood for different rules, only a format is plain enough to carry over.
    if (!first || (!second && kind === "resource") || (outcomes.size > 1 && !first.limits?.format)) continue;
    const accepted = await evidence.sift(first.witnesses.map(([value]) => value));
    if (!first.witnesses.every(([value, isAccepted]) => accepted.includes(value) === isAccepted)) continue;
    // A wider format has the same words for junk: one attribute takes only https, and the next takes http too.
    const format = first.limits?.format;
    const samples = format ? await evidence.sift(FORMAT_SAMPLES[format]) : [];
    if (!samples.some((value) => breachOf(value, first.limits ?? {}))) return first.limits;
  }
  if (kind === "lookup") return evidence.refusals.every(({ claims }) => claims.every(Boolean)) ? study() : undefined;
  const limits = await study();
  earlier.push({ limits, witnesses: witnessesOf(evidence, limits) });
  return limits;
}
