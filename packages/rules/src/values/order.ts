import type { Attribute } from "../frame/attribute.ts";
import type { Report } from "../frame/rule.ts";

/** Reports the first of these numbers that is above a later one. One that is unknown, unset or negative is passed over. */
export function inOrder(report: Report, ...numbers: readonly Attribute[]): void {
  const known = numbers.filter(({ number }) => number !== undefined && number >= 0);
  // The ends come first, since a value between them cannot be right if they are not.
  const pairs = [[known[0], known.at(-1)], ...known.map((low, index) => [low, known[index + 1]])];
  const [low, high] = pairs.find(([a, b]) => (a?.number ?? 0) > (b?.number ?? Infinity)) ?? [];
  if (low && high)
    report(low, `${low.label} is ${low.shown}, which is above ${high.label}, ${high.shown}`, {
      with: [[high, `${high.label} is set here`]],
    });
}
