import { nearest } from "@ubx/diagnostics";
import { breachOf, type Breach } from "./breach.ts";
import type { ValueLimits } from "./limits.ts";
import { namedValues } from "./requirements.ts";

/** The letters and digits, in lower case. */
export const folded = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");

/** The only value that has the text's letters in order, as `nodejs20.x` has those of `node20`. */
function completed(text: string, values: readonly string[]): string | undefined {
  const letters = [...folded(text)];
  if (letters.length < 3 || letters.length > 40) return undefined;
  const hasThem = (value: string): boolean =>
    [...folded(value)].reduce((found, letter) => found + Number(letter === letters[found]), 0) === letters.length;
  const [only, other] = values.filter(hasThem);
  return other === undefined ? only : undefined;
}

/** A text that the limits allow, and that was probably meant. */
export function meantBy(text: string, limits: ValueLimits, { correction }: Breach): string | undefined {
  const values = namedValues(limits).map(String);
  const hyphenated = text.trim().replace(/[_ .]+/g, "-");
  const guesses =
    values.length > 0
      ? [values.find((value) => folded(value) === folded(text)), completed(text, values), nearest(text, values)]
      : [correction, text.trim(), text.toLowerCase(), hyphenated, hyphenated.toLowerCase()];
  if (limits.prefix) guesses.push(limits.prefix + text);
  if (limits.suffix) guesses.push(text + limits.suffix);
  if (limits.characters) guesses.push(text.replaceAll("-", "_"), folded(text));
  return guesses.find((guess) => guess && !breachOf(guess, limits));
}
