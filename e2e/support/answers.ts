import type { Compilation } from "@ubx/compiler";
import type { Value } from "@ubx/ir";

/** The stack as a plan knows it, if every lookup gives this answer. */
export function answeredWith(first: Compilation, answer: Readonly<Record<string, Value>>): Compilation {
  for (let current = first; ;) {
    const { lookups, canReveal } = current.questions();
    if (lookups.length === 0 && !canReveal) return current;
    current = current.answered({ lookups: Object.fromEntries(lookups.map(({ address }) => [address, answer])) });
  }
}
