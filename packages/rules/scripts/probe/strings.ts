// Infers the limits of a string: reads the provider's claims, and tries each on values at its boundary.
import fc from "fast-check";
import { breachOf, compilePattern } from "../../src/limits/breach.ts";
import type { ValueLimits } from "../../src/limits/limits.ts";
import { COMMON_STRINGS, FORMAT_SAMPLES, NARROWER, STRINGS } from "./corpus.ts";
import type { Evidence } from "./evidence.ts";
import { backtracks } from "./go-pattern.ts";
import { inferName, LONG, resized } from "./names.ts";
import { followingPrecedent } from "./precedents.ts";
import type { Kind } from "./provider.ts";

const JUNK = "Ubx probe!é/<'\\";
const UUID = FORMAT_SAMPLES.uuid[0] ?? "";

const swapCase = (text: string): string => (text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase());

function memoized<Result>(compute: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, { readonly result: Result }>();
  return (key) => {
    const entry = results.get(key) ?? { result: compute(key) };
    results.set(key, entry);
    return entry.result;
  };
}

const matchesOf = memoized((pattern): readonly string[] => {
  try {
    const arbitrary = fc.stringMatching(new RegExp(compilePattern(pattern).source), { size: "xsmall" });
    return fc.sample(arbitrary, { seed: 1, numRuns: 3 });
  } catch {
    // fast-check does not know every construct. The corpus may hold a match.
    return [];
  }
});

const isSlow = memoized((pattern) => backtracks(pattern, matchesOf(pattern)));

/** Values that the claim allows, and values that it only just refuses. `known` is one that the provider has accepted. */
function boundaries(claim: ValueLimits, known = "abcdef"): string[] {
  const {
    values = [],
    minLength = 0,
    maxLength = LONG,
    patterns = [],
    format,
    prefix,
    suffix,
    azureId,
    anyOf = [],
  } = claim;
  const listed = values.map(String).filter(Boolean);
  const cased = listed.find((value) => !listed.includes(swapCase(value)));
  const id = azureId?.replace("*", UUID).replaceAll("*", "default");
  const lengths = [
    minLength - 1,
    minLength,
    ...(maxLength < 100 * LONG && claim.maxLength ? [maxLength, maxLength + 1] : []),
  ];
  return [
    ...listed.slice(0, 1),
    ...(cased ? [swapCase(cased)] : []),
    ...lengths.filter((length) => length > 0).map((length) => resized(known, length)),
    ...patterns
      .flatMap(matchesOf)
      .flatMap((match, at) => (at > 0 ? match : [match, swapCase(match), `${match}!`, `!${match}`])),
    ...(format ? FORMAT_SAMPLES[format] : []),
    ...(prefix ? [`${prefix}abcdef`, `${prefix}abcdef/`, `${swapCase(prefix)}abcdef`] : []),
    ...(suffix ? [`abcdef${suffix}`] : []),
    ...(claim.prefixLength ?? []).map((length) => `0.0.0.0/${length}`),
    ...(id
      ? [id, `${id}/parts/one`, id.replace(/\/[^/]+\/[^/]+$/, ""), id.replace(/\/[^/]+(?=\/[^/]+$)/, "/others")]
      : []),
    ...anyOf.flatMap((option) => boundaries(option, known)),
  ];
}

/** The words of the messages, which may name values that are allowed too, such as `$Root`. */
function mentioned({ refusals }: Evidence<string>): string[] {
  const quoted = refusals.flatMap(({ reasons, value }) =>
    reasons.flatMap((reason) => reason.replace(value, "").match(/(?<=[`'"])[^\s`'"]{2,80}(?=[`'"])|\$\w+/g) ?? []),
  );
  return [...new Set(quoted)].slice(0, 8);
}

/** The claim as the provider applies it, which may be looser or stricter than its message says. */
async function refined(evidence: Evidence<string>, claim: ValueLimits): Promise<ValueLimits> {
  const { values, format, anyOf, minLength, ...rest } = claim;
  if (anyOf) return { anyOf: anyOf.map((option) => inAnyCase(evidence, option)) };
  if (values) return inAnyCase(evidence, claim);
  if (minLength === 0) return rest;
  let narrowest = claim;
  for (const narrower of (format && NARROWER[format]) ?? []) {
    await evidence.sift(FORMAT_SAMPLES[narrower]);
    if (evidence.agreesWith({ format: narrower })) narrowest = { format: narrower };
  }
  return narrowest;
}

function inAnyCase(evidence: Evidence<string>, claim: ValueLimits): ValueLimits {
  const loose: ValueLimits = { ...claim, ignoreCase: true };
  const isLoose = claim.values && evidence.accepted.some((value) => breachOf(value, claim) && !breachOf(value, loose));
  return isLoose ? loose : claim;
}

async function prefixLengths(evidence: Evidence<string>): Promise<ValueLimits[]> {
  const block = (length: number): string => `${length < 8 ? "0" : "10"}.0.0.0/${length}`;
  if (!evidence.accepted.some((value) => /^10\.0\.0\.0\/\d+$/.test(value))) return [];
  if ((await evidence.sift([block(0), block(32)])).length === 2) return [];
  const all = Array.from({ length: 33 }, (_, length) => length);
  const accepted = await evidence.sift(all.map(block));
  const lengths = all.filter((length) => accepted.includes(block(length)));
  return [{ prefixLength: [Math.min(...lengths), Math.max(...lengths)] }];
}

/** A list without quotes is ambiguous if a value holds a space, so each of its words must be accepted. */
async function isSplitWell(evidence: Evidence<string>, { values = [], anyOf = [] }: ValueLimits): Promise<boolean> {
  const words = [...values, ...anyOf.flatMap((option) => option.values ?? [])].map(String);
  const isQuoted = (word: string): boolean =>
    evidence.refusals.some(({ reasons }) => reasons.some((reason) => reason.includes(`"${word}"`)));
  const unquoted = words.filter((word) => word && !isQuoted(word));
  return (await evidence.sift(unquoted)).length === unquoted.length;
}

/** `qualified` is the long names that the provider's cloud gives to things. */
export async function inferString(
  evidence: Evidence<string>,
  kind: Kind,
  qualified: readonly string[],
): Promise<ValueLimits | undefined> {
  await evidence.sift([JUNK, "a".repeat(LONG), ""]);
  if (evidence.refusals.length === 0) return undefined;
  if (evidence.refusals.every(({ value }) => value === "")) return evidence.conclude([{ minLength: 1 }]);
  if (evidence.isAllGenerated) return study(evidence, qualified);
  return followingPrecedent(evidence, kind, () => study(evidence, qualified));
}

async function study(evidence: Evidence<string>, qualified: readonly string[]): Promise<ValueLimits | undefined> {
  const isSafe = ({ patterns = [], anyOf = [] }: ValueLimits): boolean => !patterns.some(isSlow) && anyOf.every(isSafe);
  const isAzureId = evidence.claims.length > 0 && evidence.claims.every(({ format }) => format === "azureId");
  await evidence.sift(
    evidence.isAllGenerated ? COMMON_STRINGS : [...(isAzureId ? COMMON_STRINGS : STRINGS), ...qualified],
  );
  // An answer at one boundary may bring a new claim, or a first accepted value to vary.
  for (let round = 0; round < 2; round++) {
    const known = evidence.accepted.find((value) => value.length > 2)?.replace("é", "e");
    await evidence.sift(evidence.claims.flatMap((claim) => boundaries(claim, known)));
  }

  const candidates: ValueLimits[] = [];
  const isExplained = (): boolean =>
    evidence.refusals.every(({ value }) =>
      candidates.some((limits) => evidence.agreesWith(limits) && breachOf(value, limits)),
    );
  for (const claim of evidence.candidates.filter(isSafe))
    if (await isSplitWell(evidence, claim)) candidates.push(await refined(evidence, claim));
  if (candidates.some(({ format = "" }) => /cidr|network/i.test(format)))
    candidates.push(...(await prefixLengths(evidence)));
  if (!evidence.isAllGenerated) {
    await evidence.sift(mentioned(evidence));
    // A pattern that a person copied into a message is tried as a name is, because it may not be the one in force.
    const isCopied = candidates.some(({ patterns }) => patterns);
    const hasFormat = candidates.some((limits) => limits.format && evidence.agreesWith(limits));
    const named = !hasFormat && (isCopied || !isExplained()) ? await inferName(evidence) : [];
    if (named.length > 0) await evidence.sift([...STRINGS, ...qualified]);
    if (!isExplained()) candidates.push(...named);
  }
  return evidence.conclude(candidates);
}
