import type { FormatName } from "./formats.ts";

/**
 * The characters of a name. In each string, `a` stands for the lower-case letters, `A` for the capitals, `0` for the
 * digits, `é` for all that is not ASCII, and a line feed for the control characters. The others stand for themselves.
 */
export interface Characters {
  readonly allowed: string;
  /** Where these are left out, they are `allowed`. */
  readonly first?: string;
  readonly last?: string;
  /** Punctuation that cannot stand twice in a row. */
  readonly single?: string;
}

/** What a string or a number must be. Every part must hold, and a part for the other type of value is passed over. */
export interface ValueLimits {
  /** Whether the empty string is allowed, whatever the rest says. */
  readonly orEmpty?: true;

  readonly values?: readonly (string | number)[];
  /** Whether `values` may be written in any letter case. */
  readonly ignoreCase?: true;
  /** Reserved words. */
  readonly except?: readonly string[];

  /** Sources count in different units, so the minimum is compared with bytes, and the maximum with characters. */
  readonly minLength?: number;
  readonly maxLength?: number;
  /** JavaScript's, with the `u` flag, and with `i` after a leading `(?i)`. None may backtrack exponentially. */
  readonly patterns?: readonly string[];
  readonly characters?: Characters;
  readonly prefix?: string;
  readonly suffix?: string;
  readonly format?: FormatName;
  /** The least and the greatest number after the slash of a CIDR block. */
  readonly prefixLength?: readonly [number, number];
  /** The path of an Azure id, with `*` for each name. */
  readonly azureId?: string;

  readonly min?: number;
  readonly max?: number;
  readonly multipleOf?: number;

  /** At least one of these must hold. */
  readonly anyOf?: readonly ValueLimits[];
}

/** What an attribute must be. For a list or a map, the `ValueLimits` are those of each item. */
export interface Limits extends ValueLimits {
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly keys?: ValueLimits;
}

/**
 * A rule on which attributes are set. `within` is the dotted path of the objects that it applies to, and is empty for
 * the resource itself. The other paths start there, and pass through no list.
 * - `conflict`: at most one of them is set.
 * - `needs`: if the first is set, so are all the others.
 * - `atLeastOne`, `exactlyOne`: that many of them are set.
 */
export type Relation = readonly [
  kind: "conflict" | "needs" | "atLeastOne" | "exactlyOne",
  within: string,
  ...paths: string[],
];

/** What one source says of one type. A path is ubx's canonical names, joined by dots, with no index or key. */
export interface TypeLimits {
  readonly attributes: Readonly<Record<string, Limits>>;
  readonly relations: readonly Relation[];
}
