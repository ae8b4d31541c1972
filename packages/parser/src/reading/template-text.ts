import { Kind } from "@ubx/lexer";
import type { StringStyle } from "../ast/expressions.ts";
import { textValue } from "./literals.ts";
import type { Reader } from "./reader.ts";

/** A `${}` or `%{}`, or text, of which a multi-line string has a segment for each line. */
interface Segment {
  readonly token: number;
  /** Absent for `${}` and `%{}`. */
  text?: string;
}

export function styleOf(reader: Reader, opener: number): StringStyle {
  const written = reader.textOf(opener);
  return written === '"""' ? "triple" : written.length === 1 ? "quoted" : "heredoc";
}

/** The final value of each text token in a string: escapes read, indent dropped, and space stripped by `~`. */
export function templateTexts(reader: Reader, opener: number, style: StringStyle): ReadonlyMap<number, string> {
  const segments = segmentsOf(reader, opener, style);
  if (style === "triple") dropTripleIndent(segments);
  stripSpace(reader, segments);
  // HCL strips first, so a line that `~` has joined to the one above keeps its indent.
  if (reader.text.startsWith("<<-", reader.start(opener)) && !reader.isSupplied(opener)) dropIndent(segments, false);
  const texts = new Map<number, string>();
  for (const { token, text } of segments) if (text !== undefined) texts.set(token, (texts.get(token) ?? "") + text);
  return texts;
}

function segmentsOf(reader: Reader, opener: number, style: StringStyle): Segment[] {
  const segments: Segment[] = [];
  for (let token = opener + 1; token < reader.closer(opener); token++) {
    const kind = reader.tokens.kinds[token];
    if (kind !== Kind.text && kind !== Kind.rawText) {
      segments.push({ token });
      token = reader.closer(token);
      continue;
    }
    const value = textValue(reader.textOf(token), style === "quoted", kind === Kind.rawText);
    for (const text of style === "quoted" ? [value] : value.split(/(?<=\n)/)) segments.push({ token, text });
  }
  return segments;
}

/** As in HCL, a `~` strips the neighbouring segment only, and so never reaches past one line end. */
function stripSpace(reader: Reader, segments: readonly Segment[]): void {
  segments.forEach(({ token, text }, index) => {
    if (text !== undefined) return;
    const [before, after] = [segments[index - 1], segments[index + 1]];
    if (before?.text && reader.textOf(token).endsWith("~")) before.text = before.text.trimEnd();
    if (after?.text && reader.textOf(reader.closer(token)).startsWith("~")) after.text = after.text.trimStart();
  });
}

function dropTripleIndent(segments: Segment[]): void {
  const isAlone = (segment: Segment | undefined, blank: RegExp) =>
    segment?.text !== undefined && blank.test(segment.text);
  if (isAlone(segments.at(-1), /^[ \t]*$/) && segments.at(-2)?.text?.endsWith("\n")) segments.pop();
  const firstLineEnd = segments.findIndex(({ text }) => text?.endsWith("\n"));
  // Text beside the opening quotes has no indent, and says nothing of the other lines'.
  if (firstLineEnd >= 0) dropIndent(segments.slice(firstLineEnd + 1), true);
  if (isAlone(segments[0], /^[ \t]*\n$/)) segments.shift();
}

/** Removes the indent that all lines share. A blank line does not count, and HCL leaves it as it is. */
function dropIndent(segments: readonly Segment[], fromBlankLines: boolean): void {
  const lines = segments.filter((_, index) => index === 0 || segments[index - 1]?.text?.endsWith("\n"));
  const isBlank = (text: string) => text.endsWith("\n") && text.trim() === "";
  let indent = Infinity;
  for (const { text = "" } of lines)
    if (!isBlank(text)) indent = Math.min(indent, text.length - text.trimStart().length);
  for (const line of lines) {
    if (line.text === undefined) continue;
    if (!isBlank(line.text)) line.text = line.text.slice(indent);
    else if (fromBlankLines) line.text = line.text.slice(Math.min(indent, line.text.length - 1));
  }
}
