// Puts limits into words. Each requirement completes "it must".
import { characterRequirements } from "./characters.ts";
import { formatNamed, type FormatName } from "./formats.ts";
import type { Limits, ValueLimits } from "./limits.ts";
import { bounded, listed } from "./prose.ts";

const MOST_VALUES_SHOWN = 12;

function oneOf(values: readonly (string | number)[]): string {
  const shown = values.slice(0, MOST_VALUES_SHOWN).map((value) => JSON.stringify(value));
  const more = values.length - shown.length;
  return `be ${listed(more > 1 ? [...shown, `one of ${more} others`] : values.map((value) => JSON.stringify(value)), "or")}`;
}

export const must = {
  oneOf,
  length: ({ minLength, maxLength }: ValueLimits): string =>
    minLength === 1 && maxLength === undefined ? "not be empty" : `have ${bounded(minLength, maxLength, "character")}`,
  notBe: (words: readonly string[]): string => `not ${oneOf(words)}`,
  pattern(pattern: string): string {
    const [, reserved] = /^\^\(\?!([\w:-]+)\)$/.exec(pattern) ?? [];
    if (reserved) return `not ${must.prefix(reserved)}`;
    return pattern === String.raw`\S` ? "not be blank" : `match ${pattern}`;
  },
  prefix: (prefix: string): string => `start with ${JSON.stringify(prefix)}`,
  suffix: (suffix: string): string => `end with ${JSON.stringify(suffix)}`,
  format: (name: FormatName): string => `be ${formatNamed(name).name}`,
  prefixLength: ([min, max]: readonly [number, number]): string =>
    `have a prefix length ${min === max ? `of /${max}` : `from /${min} to /${max}`}`,
  azureId: (path: string): string => `be an id of the form ${path}`,
  range: ({ min, max }: ValueLimits): string => `be ${bounded(min, max)}`,
  multipleOf: (step: number): string => `be a multiple of ${step}`,
  anyOf: (options: readonly ValueLimits[]): string =>
    options.map((option) => valueRequirements(option).join(" and ")).join(", or "),
  items: ({ minItems, maxItems }: Limits): string => `have ${bounded(minItems, maxItems, "item")}`,
};

function valueRequirements(limits: ValueLimits): string[] {
  const { values, format, azureId, prefixLength, prefix, characters, patterns = [], multipleOf, anyOf } = limits;
  return [
    ...(values ? [oneOf(values) + (limits.ignoreCase ? ", in any letter case" : "")] : []),
    ...(limits.except ? [must.notBe(limits.except)] : []),
    ...(format ? [must.format(format)] : []),
    ...(azureId ? [must.azureId(azureId)] : []),
    ...(prefixLength ? [must.prefixLength(prefixLength)] : []),
    ...((limits.minLength ?? limits.maxLength) === undefined ? [] : [must.length(limits)]),
    ...(prefix ? [must.prefix(prefix)] : []),
    ...(limits.suffix ? [must.suffix(limits.suffix)] : []),
    ...(characters ? characterRequirements(characters) : []),
    ...patterns.map(must.pattern),
    ...((limits.min ?? limits.max) === undefined ? [] : [must.range(limits)]),
    ...(multipleOf ? [must.multipleOf(multipleOf)] : []),
    ...(anyOf ? [must.anyOf(anyOf)] : []),
  ];
}

/** One line for docs and hover, such as `Must have 3 to 24 characters; must hold only lower-case letters and digits`. */
export function describeLimits(limits: Limits): string {
  const isCounted = (limits.minItems ?? limits.maxItems) !== undefined;
  const each = isCounted || limits.keys ? "each item must" : "must";
  const line = [
    ...(isCounted ? [`must ${must.items(limits)}`] : []),
    ...valueRequirements(limits.keys ?? {}).map((requirement) => `each key must ${requirement}`),
    ...valueRequirements(limits).map((requirement) => `${each} ${requirement}`),
  ].join("; ");
  return line.charAt(0).toUpperCase() + line.slice(1);
}

/** The values that the limits name, for completion. Others may be allowed too. */
export function namedValues({ values, anyOf = [] }: ValueLimits): readonly (string | number)[] {
  return values ?? anyOf.flatMap(namedValues);
}
