/** `a, b or c`. */
export function listed(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** `3 to 24 characters`, or `at most 900` without a noun. One bound at least must be given. */
export function bounded(min: number | undefined, max: number | undefined, noun?: string): string {
  const amount = (count = 0): string => (noun ? counted(count, noun) : String(count));
  if (max === undefined) return `at least ${amount(min)}`;
  if (min === undefined) return `at most ${amount(max)}`;
  return min === max ? `exactly ${amount(max)}` : `${noun ? "" : "from "}${min} to ${amount(max)}`;
}
