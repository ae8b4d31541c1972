/** Orders text by code point. JavaScript's own order puts an emoji before U+E000, by its first half. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  const shared = Math.min(a.length, b.length);
  for (let at = 0; at < shared; at++) {
    const left = a.charCodeAt(at);
    const right = b.charCodeAt(at);
    if (left !== right) return rank(left) < rank(right) ? -1 : 1;
  }
  return a.length < b.length ? -1 : 1;
}

function rank(unit: number): number {
  return unit >= 0xd800 && unit <= 0xdfff ? unit + 0x10000 : unit;
}

/** A map's entries, in the order of its keys. */
export function sortedEntries(map: Readonly<Record<string, unknown>>): [string, unknown][] {
  return Object.keys(map)
    .sort(compareText)
    .map((key) => [key, map[key] ?? null]);
}
