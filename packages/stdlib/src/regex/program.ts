// The package re2js cannot replace this engine, because it gives other results. It refuses two groups of one name and
// classes such as \p{Letter} and \p{greek}, which OpenTofu takes, and it needs quadratic time for all matches of `a*b|a`.
import { LimitError } from "../errors.ts";
import type { CharacterTest } from "./characters.ts";
import { type Anchor, parsePattern, type Pattern, type Repeat } from "./syntax.ts";

/** A state of the automaton. A fork prefers `next` to `other`. A mark notes the position in a slot of the match. */
export type State = { readonly id: number } & (
  | { readonly kind: "character"; readonly test: CharacterTest; readonly next: State }
  | { readonly kind: "anchor"; readonly anchor: Anchor; readonly next: State }
  | { readonly kind: "mark"; readonly slot: number; readonly next: State }
  | { readonly kind: "fork"; next: State; other: State }
  | { readonly kind: "accept" }
);

export interface Program {
  readonly start: State;
  /** Every state's `id` is below this. */
  readonly size: number;
  /** The name of each capturing group, or "" for one without. */
  readonly names: readonly string[];
}

const mostStates = 100_000;
const mostRemembered = 64;
let programs: Map<string, Program> | undefined;

/** Loops use one pattern many times, so recent programs are remembered. `name` is the function that errors blame. */
export function compilePattern(source: string, name: string): Program {
  programs ??= new Map();
  const program = programs.get(source) ?? compile(source, name);
  if (program.size > mostStates / mostRemembered) return program;
  if (programs.size > mostRemembered) programs.clear();
  programs.set(source, program);
  return program;
}

function compile(source: string, name: string): Program {
  const tooLarge = () =>
    new LimitError(`${name}: the pattern has more than 100,000 parts, with its repeats written out`);
  if (source.length > mostStates) throw tooLarge();
  const { pattern, names } = parsePattern(source, name);
  let size = 0;
  const newId = (): number => {
    if (size === mostStates) throw tooLarge();
    return size++;
  };
  const start = link({ kind: "group", body: pattern, number: 0 }, { id: newId(), kind: "accept" }, newId);
  return { start, size, names };
}

/** The state that matches `pattern` and then goes on to `next`. */
function link(pattern: Pattern, next: State, newId: () => number): State {
  switch (pattern.kind) {
    case "character":
    case "anchor":
      return { id: newId(), ...pattern, next };
    case "sequence":
      return pattern.parts.reduceRight((rest, part) => link(part, rest, newId), next);
    case "choice":
      return pattern.parts
        .map((part) => link(part, next, newId))
        .reduceRight((other, first) => ({ id: newId(), kind: "fork", next: first, other }));
    case "group": {
      const close: State = { id: newId(), kind: "mark", slot: 2 * pattern.number + 1, next };
      return { id: newId(), kind: "mark", slot: 2 * pattern.number, next: link(pattern.body, close, newId) };
    }
    case "repeat":
      return linkRepeat(pattern, next, newId);
  }
}

function linkRepeat({ body, least, most, lazy }: Repeat, next: State, newId: () => number): State {
  const orLeave = (again: State) => (lazy ? { next, other: again } : { next: again, other: next });
  let first = next;
  let required = least;
  if (most === Infinity) {
    const loop: State = { id: newId(), kind: "fork", next, other: next };
    const again = link(body, loop, newId);
    Object.assign(loop, orLeave(again));
    if (least > 0) [first, required] = [again, least - 1];
    // As (x+)?, a body that matches nothing keeps its priority over leaving the loop.
    else first = canBeEmpty(body) ? { id: newId(), kind: "fork", ...orLeave(again) } : loop;
  } else {
    for (let count = least; count < most; count++) {
      first = { id: newId(), kind: "fork", ...orLeave(link(body, first, newId)) };
    }
  }
  for (let count = 0; count < required; count++) first = link(body, first, newId);
  return first;
}

function canBeEmpty(pattern: Pattern): boolean {
  switch (pattern.kind) {
    case "character":
      return false;
    case "anchor":
      return true;
    case "sequence":
      return pattern.parts.every(canBeEmpty);
    case "choice":
      return pattern.parts.some(canBeEmpty);
    case "group":
      return canBeEmpty(pattern.body);
    case "repeat":
      return pattern.least === 0 || canBeEmpty(pattern.body);
  }
}
