import { asString } from "../arguments.ts";
import { define } from "../definition.ts";

/** Removes any of `characters` from both ends, or white space if they are not given. */
export function trim(value: unknown, ...characters: [unknown?]): string {
  const string = asString(value, "trim: the text");
  if (characters.length === 0) return trimspace(string);
  const unwanted = new Set(asString(characters[0], "trim: the characters"));
  return trimWhile(string, (character) => unwanted.has(character));
}

export function trimspace(value: unknown): string {
  return trimWhile(asString(value, "trimspace: the argument"), (character) => /\p{White_Space}/u.test(character));
}

export function trimprefix(value: unknown, prefix: unknown): string {
  const string = asString(value, "trimprefix: the text");
  const start = asString(prefix, "trimprefix: the prefix");
  return string.startsWith(start) ? string.slice(start.length) : string;
}

export function trimsuffix(value: unknown, suffix: unknown): string {
  const string = asString(value, "trimsuffix: the text");
  const end = asString(suffix, "trimsuffix: the suffix");
  return string.endsWith(end) ? string.slice(0, string.length - end.length) : string;
}

export function chomp(value: unknown): string {
  return trimEndWhile(asString(value, "chomp: the argument"), (character) => character === "\n" || character === "\r");
}

function trimWhile(string: string, isUnwanted: (character: string) => boolean): string {
  let start = 0;
  for (const character of string) {
    if (!isUnwanted(character)) break;
    start += character.length;
  }
  return trimEndWhile(string.slice(start), isUnwanted);
}

function trimEndWhile(string: string, isUnwanted: (character: string) => boolean): string {
  let end = string.length;
  while (end > 0) {
    const width = (string.codePointAt(end - 2) ?? 0) > 0xffff ? 2 : 1;
    if (!isUnwanted(string.slice(end - width, end))) break;
    end -= width;
  }
  return string.slice(0, end);
}

export const trimFunctions = {
  trim: define(trim, { text: "string", "characters?": "string" }, "string", {
    summary: "Removes those characters, or else white space, from both ends.",
  }),
  trimspace: define(trimspace, { text: "string" }, "string", { summary: "Removes white space from both ends." }),
  trimprefix: define(trimprefix, { text: "string", prefix: "string" }, "string", {
    summary: "Removes the prefix once, if it is there.",
  }),
  trimsuffix: define(trimsuffix, { text: "string", suffix: "string" }, "string", {
    summary: "Removes the suffix once, if it is there.",
  }),
  chomp: define(chomp, { text: "string" }, "string", { summary: "Removes line ends from the end." }),
};
