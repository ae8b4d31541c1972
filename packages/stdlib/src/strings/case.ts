import { asString } from "../arguments.ts";
import { define } from "../definition.ts";

// As in Terraform, each character maps to one character, whatever stands around it. JavaScript makes "SS" of "ß".

export function lower(value: unknown): string {
  return asString(value, "lower: the argument").replaceAll("İ", "i").replaceAll("Σ", "σ").toLowerCase();
}

export function upper(value: unknown): string {
  const string = asString(value, "upper: the argument");
  const mapped = string.toUpperCase();
  return mapped.length === string.length ? mapped : mapMatches(string, /\p{Changes_When_Uppercased}/gu, upperCharacter);
}

/** A word starts after white space, or after any ASCII character but a letter, a digit or `_`. */
export function title(value: unknown): string {
  const wordStart = /(?<=^|[^\w\P{ASCII}]|\p{White_Space})\p{Changes_When_Titlecased}/gu;
  return mapMatches(asString(value, "title: the argument"), wordStart, (character) => {
    const digraph = ["Ǆǅǆ", "Ǉǈǉ", "Ǌǋǌ", "Ǳǲǳ"].find((forms) => forms.includes(character));
    return digraph?.[1] ?? upperCharacter(character);
  });
}

/** `map` keeps lengths, so it can write in place. String's `replace` would hold every match in memory at once. */
function mapMatches(string: string, characters: RegExp, map: (character: string) => string): string {
  const units = Buffer.from(string, "utf16le");
  for (const match of string.matchAll(characters)) units.write(map(match[0]), 2 * (match.index ?? 0), "utf16le");
  return units.toString("utf16le");
}

function upperCharacter(character: string): string {
  const mapped = character.toUpperCase();
  if (mapped.length === character.length) return mapped;
  // Of those that grow, only Greek vowels with an iota below have a capital of one character.
  if (/[\u1f80-\u1f87\u1f90-\u1f97\u1fa0-\u1fa7]/.test(character))
    return String.fromCharCode(character.charCodeAt(0) + 8);
  if (/[\u1fb3\u1fc3\u1ff3]/.test(character)) return String.fromCharCode(character.charCodeAt(0) + 9);
  return character;
}

export const caseFunctions = {
  lower: define(lower, { text: "string" }, "string", { summary: "The text in lower case." }),
  upper: define(upper, { text: "string" }, "string", { summary: "The text in upper case." }),
  title: define(title, { text: "string" }, "string", {
    summary: "The text with the first letter of each word in upper case.",
  }),
};
