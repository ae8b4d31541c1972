import { asInteger, asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { characterBoundary } from "./builder.ts";

// A grapheme is what a reader sees as one character: a letter with its accents, a flag, or CR LF.

export function strlen(value: unknown): number {
  const string = asString(value, "strlen: the argument");
  if (isOneUnitEach(string)) return string.length;
  const all = graphemes(string);
  let count = 0;
  while (!all.next().done) count++;
  return count;
}

/** A negative offset counts from the end, and a negative length takes the rest. */
export function substr(value: unknown, offset: unknown, length: unknown): string {
  const string = asString(value, "substr: the text");
  const from = asInteger(offset, "substr: the offset");
  const count = asInteger(length, "substr: the length");
  const rest = string.slice(unitsOf(string, from < 0 ? Math.max(0, strlen(string) + from) : from));
  // Terraform also takes the rest for a length of 0 after a negative offset.
  return count < 0 || (count === 0 && from < 0) ? rest : rest.slice(0, unitsOf(rest, count));
}

export function strrev(value: unknown): string {
  const string = asString(value, "strrev: the argument");
  if (isOneUnitEach(string)) return Buffer.from(string, "latin1").reverse().toString("latin1");
  const reversed = Buffer.alloc(2 * string.length);
  let end = reversed.length;
  for (const grapheme of graphemes(string)) {
    end -= 2 * grapheme.length;
    reversed.write(grapheme, end, "utf16le");
  }
  return reversed.toString("utf16le");
}

/** How many UTF-16 units the first `count` graphemes take. */
function unitsOf(string: string, count: number): number {
  if (isOneUnitEach(string)) return count;
  let units = 0;
  for (const grapheme of graphemes(string)) {
    if (count-- === 0) break;
    units += grapheme.length;
  }
  return units;
}

/** In Latin-1, only CR LF joins. */
function isOneUnitEach(string: string): boolean {
  return !/[\u0100-\uffff]|\r\n/.test(string);
}

let segmenter: Intl.Segmenter | undefined;

/** Intl.Segmenter takes time in the square of its input's length, so it is given one short window after another. */
function* graphemes(string: string): Generator<string> {
  segmenter ??= new Intl.Segmenter("en", { granularity: "grapheme" });
  const usualWidth = 256;
  for (let start = 0, width = usualWidth; start < string.length;) {
    const end = characterBoundary(string, start + width);
    const before = start;
    for (const { segment } of segmenter.segment(string.slice(start, end))) {
      const mayGoOn = start + segment.length === end && end < string.length;
      if (mayGoOn) break;
      yield segment;
      start += segment.length;
      if (width > usualWidth) break;
    }
    width = start === before ? 2 * width : usualWidth;
  }
}

export const graphemeFunctions = {
  substr: define(substr, { text: "string", offset: "int", length: "int" }, "string", {
    summary: "A part of the text. A negative offset counts from the end, and a length of -1 takes the rest.",
  }),
  strlen: define(strlen, { text: "string" }, "int", { summary: "The number of graphemes." }),
  strrev: define(strrev, { text: "string" }, "string", { summary: "The graphemes in reverse order." }),
};
