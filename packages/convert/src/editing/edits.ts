export interface Range {
  readonly start: number;
  readonly end: number;
}

/** New text for a range. The two halves of a wrapping have empty ranges, and `around` says what they enclose. */
export interface Edit extends Range {
  readonly text: string;
  readonly role: "close" | "open" | "replace";
  readonly around: Range;
}

export const contains = (outer: Range, inner: Range): boolean => outer.start <= inner.start && inner.end <= outer.end;

const ROLES = ["close", "open", "replace"];
const lengthOf = ({ start, end }: Range): number => end - start;

/** In the order of the text, without those inside a replaced range. Of two wrappings of one range, the earlier is outside. */
export function ordered(edits: readonly Edit[]): Edit[] {
  const sorted = [...edits.entries()].sort(([first, a], [second, b]) => {
    const outerFirst = lengthOf(b.around) - lengthOf(a.around) || first - second;
    return (
      a.start - b.start ||
      ROLES.indexOf(a.role) - ROLES.indexOf(b.role) ||
      (a.role === "close" ? -outerFirst : outerFirst)
    );
  });
  let reached = 0;
  return sorted.flatMap(([, edit]) => {
    if (edit.start < reached) return [];
    reached = edit.end;
    return [edit];
  });
}

/** The text of a range, with edits that are `ordered` and lie inside it. */
export function applyEdits(text: string, range: Range, edits: readonly Edit[]): string {
  const pieces: string[] = [];
  let from = range.start;
  for (const edit of edits) {
    pieces.push(text.slice(from, edit.start), edit.text);
    from = edit.end;
  }
  return pieces.join("") + text.slice(from, range.end);
}

/** Where an offset lies after the edits. One inside a replaced range goes to its start. */
export function offsetAfter(offset: number, edits: readonly Edit[]): number {
  let shift = 0;
  for (const edit of edits) {
    if (edit.end > offset) return Math.min(offset, edit.start) + shift;
    shift += edit.text.length - lengthOf(edit);
  }
  return offset + shift;
}

/** Where an offset lay before the edits. One inside new text goes to the start of what that replaced. */
export function offsetBefore(offset: number, edits: readonly Edit[]): number {
  let shift = 0;
  for (const edit of edits) {
    if (offset < edit.start + shift) break;
    if (offset < edit.start + shift + edit.text.length) return edit.start;
    shift += edit.text.length - lengthOf(edit);
  }
  return offset - shift;
}
