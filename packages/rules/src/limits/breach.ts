// Holds one string or number against its limits.
import { unmetRequirement } from "./characters.ts";
import { formatNamed, prefixLengthOf, type Explanation } from "./formats.ts";
import type { ValueLimits } from "./limits.ts";
import { must } from "./requirements.ts";

export interface Breach extends Partial<Explanation> {
  readonly part: "values" | "length" | "spelling" | "format" | "range" | "anyOf";
  /** Completes "it must". It says nothing of the value, which may be secret; `reason` and `correction` may. */
  readonly requirement: string;
}

/** JavaScript's patterns backtrack where Go's do not, so a longer text is not matched against them. */
const LONGEST_MATCHED = 1024;

const compiled = new Map<string, RegExp>();

export function compilePattern(pattern: string): RegExp {
  let known = compiled.get(pattern);
  if (!known) {
    known = pattern.startsWith("(?i)") ? new RegExp(pattern.slice(4), "iu") : new RegExp(pattern, "u");
    compiled.set(pattern, known);
  }
  return known;
}

function isListed(value: string | number, { values, ignoreCase }: ValueLimits): boolean {
  if (!values || values.includes(value)) return true;
  const spell = (one: string | number): string => (ignoreCase ? String(one).toLowerCase() : String(one));
  return values.some((allowed) => spell(allowed) === spell(value));
}

function hasAzurePath(text: string, path: string): boolean {
  const segments = (id: string): string[] => id.toLowerCase().split("/").filter(Boolean);
  const [given, wanted] = [segments(text), segments(path)];
  return given.length === wanted.length && wanted.every((part, index) => part === "*" || part === given[index]);
}

function formatBreach(text: string, { format, azureId, prefixLength }: ValueLimits): Breach | undefined {
  if (format && !formatNamed(format).test(text))
    return { part: "format", requirement: must.format(format), ...formatNamed(format).explain?.(text) };
  if (azureId && !hasAzurePath(text, azureId)) return { part: "format", requirement: must.azureId(azureId) };
  const length = prefixLength && !text.includes(":") ? prefixLengthOf(text) : undefined;
  if (prefixLength && length !== undefined && (length < prefixLength[0] || length > prefixLength[1]))
    return { part: "range", requirement: must.prefixLength(prefixLength) };
  return undefined;
}

function lengthBreach(text: string, limits: ValueLimits): Breach | undefined {
  const { minLength = 0, maxLength = Infinity } = limits;
  const isShort = text.length < minLength && Buffer.byteLength(text) < minLength;
  const isLong = text.length > maxLength && [...text].length > maxLength;
  if (!isShort && !isLong) return undefined;
  return { part: "length", requirement: must.length(limits), reason: text && `it has ${[...text].length}` };
}

function spellingBreach(
  text: string,
  { except, prefix, suffix, characters, patterns }: ValueLimits,
): Breach | undefined {
  if (except?.includes(text)) return { part: "spelling", requirement: must.notBe(except) };
  if (prefix && !text.startsWith(prefix)) return { part: "spelling", requirement: must.prefix(prefix) };
  if (suffix && !text.endsWith(suffix)) return { part: "spelling", requirement: must.suffix(suffix) };
  const requirement = characters && unmetRequirement(characters, text);
  if (requirement) return { part: "spelling", requirement };
  const unmatched = text.length <= LONGEST_MATCHED && patterns?.find((pattern) => !compilePattern(pattern).test(text));
  return unmatched ? { part: "spelling", requirement: must.pattern(unmatched) } : undefined;
}

function numberBreach(number: number, limits: ValueLimits): Breach | undefined {
  const { min = -Infinity, max = Infinity, multipleOf } = limits;
  if (number < min || number > max) return { part: "range", requirement: must.range(limits) };
  if (multipleOf && number % multipleOf !== 0) return { part: "range", requirement: must.multipleOf(multipleOf) };
  return undefined;
}

/** The first limit that the value breaks. */
export function breachOf(value: string | number, limits: ValueLimits): Breach | undefined {
  const { values, anyOf } = limits;
  if (value === "" && limits.orEmpty) return undefined;
  if (values && !isListed(value, limits)) return { part: "values", requirement: must.oneOf(values) };
  const breach =
    typeof value === "number"
      ? numberBreach(value, limits)
      : (formatBreach(value, limits) ?? lengthBreach(value, limits) ?? spellingBreach(value, limits));
  if (breach || !anyOf || anyOf.some((option) => !breachOf(value, option))) return breach;
  return { part: "anyOf", requirement: must.anyOf(anyOf) };
}
