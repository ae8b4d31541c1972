import { format } from "@ubx/formatter";
import { parse, type Body } from "@ubx/parser";
import type { Draft } from "./draft.ts";

const MARKER = "# CONVERT:";
const WIDTH = 100;

/** A note as lines of comment, which `.iac` and YAML write alike. */
export function markedComment(message: string): string {
  const lines = [MARKER];
  for (const word of message.split(/\s+/)) {
    if (`${lines.at(-1)} ${word}`.length > WIDTH) lines.push("#  ");
    lines.push(`${lines.pop()} ${word}`);
  }
  return `${lines.join("\n")}\n`;
}

/** A comment cannot stand inside a value, which may be a heredoc, so it goes above the whole attribute. */
function attributeStart(bodies: readonly Body[], offset: number): number {
  const item = bodies.flatMap(({ items }) => items).find(({ span }) => span.start <= offset && offset < span.end);
  if (!item) return offset;
  return item.kind === "Attribute" ? item.span.start : attributeStart([item.body], offset);
}

/** The final text: formatted, with a marked comment for each note. */
export function finish(draft: Draft): string {
  const bodies = draft.marks.length > 0 ? parse(draft.text).file.blocks.map(({ body }) => body) : [];
  for (const { offset, note } of draft.marks) {
    const start = draft.lineStart(attributeStart(bodies, offset));
    draft.wrap({ start, end: start }, markedComment(note.message));
  }
  draft.commit();
  return format(draft.text).text;
}
