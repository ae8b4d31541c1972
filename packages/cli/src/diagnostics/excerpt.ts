import type { SourceFile, Span } from "@ubx/diagnostics";
import { eastAsianWidth } from "get-east-asian-width";
import { printable } from "../terminal/printable.ts";

/** Of a longer line, only this many characters are shown: before the mistake, and from its start on. */
const LONGEST_LINE = 160;
const BEFORE = 40;
const FROM_START = 80;
const TAB = "    ";

/** A line of source, ready for a terminal, and the columns to underline. */
export interface Excerpt {
  readonly text: string;
  readonly indent: number;
  readonly width: number;
}

function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    if (!/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

/** A cut may fall inside a surrogate pair. */
const shown = (text: string): string => printable(text.replaceAll("\t", TAB).replace(/\p{Cs}/gu, ""));

/** The line on which a span starts, if it holds any text. */
export function excerpt({ text }: SourceFile, { start, end }: Span): Excerpt | undefined {
  const firstLineStart = text.startsWith("\uFEFF") ? 1 : 0;
  const lineStart = Math.max(start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1, firstLineStart);
  const newline = text.indexOf("\n", start);
  const lineEnd = newline < 0 ? text.length : newline - (text[newline - 1] === "\r" ? 1 : 0);
  if (lineEnd <= lineStart) return undefined;

  const isLong = lineEnd - lineStart > LONGEST_LINE;
  const from = isLong ? Math.max(lineStart, start - BEFORE) : lineStart;
  const to = isLong ? Math.min(lineEnd, start + FROM_START) : lineEnd;
  const within = (offset: number): number => Math.min(Math.max(offset, from), to);
  const before = `${from > lineStart ? "…" : ""}${shown(text.slice(from, within(start)))}`;
  const marked = shown(text.slice(within(start), within(end)));
  const after = `${shown(text.slice(within(end), to))}${to < lineEnd ? "…" : ""}`;
  return { text: `${before}${marked}${after}`.trimEnd(), indent: widthOf(before), width: Math.max(1, widthOf(marked)) };
}
