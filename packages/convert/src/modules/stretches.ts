import type { ConvertedFile } from "@ubx/compiler";
import type { Draft } from "../editing/draft.ts";
import type { Edit } from "../editing/edits.ts";
import { UNREAD } from "./saved-files.ts";

/** For each character, the start and the end of what it stands for in the original. */
type Origins = readonly [starts: Int32Array, ends: Int32Array];

function afterEdits([starts, ends]: Origins, edits: readonly Edit[]): Origins {
  const length = edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), starts.length);
  const next = [new Int32Array(length), new Int32Array(length)] as const;
  let [from, to] = [0, 0];
  const copyUpTo = (end: number): void => {
    next[0].set(starts.subarray(from, end), to);
    next[1].set(ends.subarray(from, end), to);
    to += end - from;
  };
  for (const { start, end, text, role } of edits) {
    copyUpTo(start);
    const first = (role === "close" ? ends[start - 1] : starts[start]) ?? ends.at(-1) ?? 0;
    next[0].fill(first, to, to + text.length);
    next[1].fill(end > start ? (ends[end - 1] ?? first) : first, to, to + text.length);
    [from, to] = [end, to + text.length];
  }
  copyUpTo(starts.length);
  return next;
}

/** The draft's whole history, in a form that can be stored. It starts with the loss of a BOM and of CRs from `saved`. */
export function stretchesOf({ history }: Draft, saved: string): ConvertedFile["stretches"] {
  const identity = new Int32Array(saved.length).map((_, index) => index);
  const reading = [...saved.matchAll(UNREAD)].map(({ index: start }): Edit => {
    const around = { start, end: start + 1 };
    return { ...around, text: "", role: "replace", around };
  });
  const [starts, ends] = [reading, ...history].reduce(afterEdits, [identity, identity.map((index) => index + 1)]);
  const stretches: [offset: number, start: number, end: number][] = [];
  for (const [offset, start] of starts.entries()) {
    const [last, end] = [stretches.at(-1), ends[offset] ?? start];
    if (last && last[2] === start && end === start + 1 && offset - last[0] === start - last[1]) last[2] = end;
    else if (last?.[1] !== start || last[2] !== end) stretches.push([offset, start, end]);
  }
  return stretches;
}
