import { asString } from "../arguments.ts";

// As in Terraform, each character maps to one character, whatever stands around it. JavaScript makes "SS" of "ß".

export function lower(value: unknown): string {
  return asString(value, "lower: the argument").replaceAll("İ", "i").replaceAll("Σ", "σ").toLowerCase();
}

export function upper(value: unknown): string {
  return asString(value, "upper: the argument").replace(/[ -~]+|\p{Changes_When_Uppercased}/gu, (part) =>
    part <= "\x7f" ? part.toUpperCase() : upperCharacter(part),
  );
}

/** A word starts after white space, or after any ASCII character but a letter, a digit or `_`. */
export function title(value: unknown): string {
  const wordStart = /(?<=^|[^\w\P{ASCII}]|\p{White_Space})\p{Changes_When_Titlecased}/gu;
  return asString(value, "title: the argument").replace(wordStart, (character) => {
    const digraph = ["Ǆǅǆ", "Ǉǈǉ", "Ǌǋǌ", "Ǳǲǳ"].find((forms) => forms.includes(character));
    return digraph?.[1] ?? upperCharacter(character);
  });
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
