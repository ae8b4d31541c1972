/** Edits between two words, where swapping neighbours counts as one. Past `limit`, the answer is only "too many". */
function distance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return Infinity;
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    let least = i;
    for (let j = 1; j <= b.length; j++) {
      const change = (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const cost = Math.min(
        change,
        (previous[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        swapped ? (older[j - 2] ?? 0) + 1 : change,
      );
      row.push(cost);
      least = Math.min(least, cost);
    }
    if (least > limit) return Infinity;
    [older, previous] = [previous, row];
  }
  return previous[b.length] ?? 0;
}

const fold = (word: string): string => word.toLowerCase().replace(/[_-]/g, "");

/** The candidate that was most likely meant, if any is near enough. Case, `_` and `-` count for nothing. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const folded = fold(word.slice(0, 200));
  let limit = Math.min(4, Math.floor((folded.length + 1) / 3));
  let best: string | undefined;
  for (const candidate of candidates) {
    if (candidate === word) continue;
    const edits = distance(folded, fold(candidate), limit);
    if (edits > limit) continue;
    if (edits === 0) return candidate;
    best = candidate;
    limit = edits - 1;
  }
  return best;
}
