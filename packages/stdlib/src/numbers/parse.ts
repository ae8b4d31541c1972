import { asInteger, asString, finite } from "../arguments.ts";
import { define } from "../definition.ts";
import { badValue } from "../errors.ts";
import { plainDigits } from "../text.ts";

export function tonumber(value: string | number): number;
export function tonumber(value: unknown): number | null;
export function tonumber(value: unknown): number | null {
  if (value == null) return null;
  if (typeof value === "number") return finite(value, "tonumber: the argument");
  const string = asString(value, "tonumber: an argument that is no number");
  if (!isDecimal(string)) throw badValue("tonumber: the text is not a decimal number", string);
  return readNumber(string, "tonumber");
}

/** Up to base 36 the case of a letter is free. Above it, small letters come before capitals. */
export function parseint(value: unknown, base: unknown): number {
  const string = asString(value, "parseint: the text");
  const radix = asInteger(base, "parseint: the base");
  if (radix < 2 || radix > 62) throw badValue("parseint: the base must be from 2 to 62", radix);
  const invalid = () => badValue("parseint: the text is not a whole number in that base", string);
  if (!/^[-+]?[0-9a-zA-Z]+$/.test(string)) throw invalid();
  let total = 0n;
  // So many digits are too large in any base.
  for (const character of string.replace(/^[-+]?0*/, "").slice(0, 1025)) {
    const digit = parseInt(character, 36) + (radix > 36 && /[A-Z]/.test(character) ? 26 : 0);
    if (digit >= radix) throw invalid();
    total = total * BigInt(radix) + BigInt(digit);
  }
  return readNumber(String(string.startsWith("-") ? -total : total), "parseint");
}

export function isDecimal(string: string): boolean {
  return /^[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?$/.test(string);
}

/** Reads a well-formed number. A whole one that would lose digits is refused, since it is likely an identifier. */
export function readNumber(literal: string, name: string): number {
  const number = finite(Number(literal), `${name}: a number in the text`);
  if (Number.isSafeInteger(number) || !/^([-+]?\d+|0[xo][\da-fA-F]+)$/.test(literal)) return number;
  const exact = BigInt(literal);
  if (exact === BigInt(number) || String(exact) === plainDigits(number)) return number;
  throw badValue(`${name}: a whole number has too many digits to be held exactly (keep it as a string)`, literal);
}

export const parseFunctions = {
  tonumber: define(tonumber, { value: "string|number" }, "keepingNull(number)", {
    summary: "Decimal text as a number.",
  }),
  parseint: define(parseint, { text: "string", base: "int" }, "int", {
    summary: "A whole number from its digits in a base from 2 to 62.",
  }),
};
