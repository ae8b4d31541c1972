import type { Program, State } from "./program.ts";
import type { Anchor } from "./syntax.ts";

/** The start and end of the whole match, then of each group. A group that took no part has -1. */
export type Slots = readonly number[];

/** One way through the program. Without slots it is known to fail, and only keeps others from trying the same. */
interface Thread {
  readonly state: State;
  readonly slots: Slots | undefined;
}

export interface Match {
  readonly start: number;
  readonly end: number;
  readonly slots: Slots;
}

/**
 * Every match from left to right, as Go finds them: an empty one right after another is skipped.
 * This is a Pike VM. All threads move through the text together, in order of priority and at most one in each state,
 * so time is linear in the text.
 */
export function* matchesOf(program: Program, text: string): Generator<Match> {
  const blank: Slots = new Array<number>(2 * program.names.length + 2).fill(-1);
  const reachedIn = new Float64Array(program.size);
  const stack: Thread[] = [];
  let round = 0;

  /** Adds to `threads` all that `from` leads to at this offset, without reading a character. */
  function spread(from: Thread, offset: number, threads: Thread[]): void {
    for (let thread: Thread | undefined = from; thread; thread = stack.pop()) {
      let { state, slots } = thread;
      while (reachedIn[state.id] !== round) {
        reachedIn[state.id] = round;
        if (state.kind === "character" || state.kind === "accept") {
          threads.push({ state, slots });
          break;
        }
        if (state.kind === "anchor" && !holds(state.anchor, text, offset)) break;
        if (state.kind === "fork") stack.push({ state: state.other, slots });
        if (state.kind === "mark" && slots) slots = withSlot(slots, state.slot, offset);
        state = state.next;
      }
    }
  }

  /**
   * The best match that starts at `earliest` or later. `failed` holds the threads at `from` that outranked the last
   * match and came to nothing. Were they tried again after each match, finding all matches could take quadratic time.
   */
  function search(from: number, earliest: number, failed: readonly Thread[]) {
    let best: { slots: Slots; outranking: readonly Thread[] } | undefined;
    let threads: Thread[] = [];
    round++;
    for (const { state } of failed) spread({ state, slots: undefined }, from, threads);
    for (let offset = from; offset <= text.length;) {
      if (!best && offset >= earliest) spread({ state: program.start, slots: blank }, offset, threads);
      if (best && !threads.some((thread) => thread.slots)) break;
      const codePoint = text.codePointAt(offset) ?? -1;
      offset += codePoint > 0xffff ? 2 : 1;
      const moved: Thread[] = [];
      round++;
      for (const thread of threads) {
        const { state, slots } = thread;
        if (state.kind === "accept" && slots) {
          best = { slots, outranking: threads.slice(0, threads.indexOf(thread)) };
          break;
        }
        if (state.kind === "character" && codePoint >= 0 && state.test(codePoint)) {
          spread({ state: state.next, slots }, offset, moved);
        }
      }
      threads = moved;
    }
    return best;
  }

  let previousEnd = -1;
  for (let found = search(0, 0, []); found;) {
    const [start = 0, end = 0] = found.slots;
    if (end > previousEnd) yield { start, end, slots: found.slots };
    previousEnd = end;
    found = search(end, start === end ? end + 1 : end, found.outranking);
  }
}

/** The text of a group, where 0 is the whole match. Null if it took no part. */
export function groupText(text: string, { slots }: Match, group: number): string | null {
  const start = slots[2 * group] ?? -1;
  return start < 0 ? null : text.slice(start, slots[2 * group + 1]);
}

function withSlot(slots: Slots, slot: number, offset: number): Slots {
  const copy = slots.slice();
  copy[slot] = offset;
  return copy;
}

function holds(anchor: Anchor, text: string, offset: number): boolean {
  switch (anchor) {
    case "textStart":
      return offset === 0;
    case "textEnd":
      return offset === text.length;
    case "lineStart":
      return offset === 0 || text[offset - 1] === "\n";
    case "lineEnd":
      return offset === text.length || text[offset] === "\n";
    case "wordEdge":
    case "notWordEdge":
      return (/\w/.test(text.charAt(offset - 1)) !== /\w/.test(text.charAt(offset))) === (anchor === "wordEdge");
  }
}
