import type { Attribute } from "../frame/attribute.ts";
import type { FindingDetails, Report } from "../frame/rule.ts";

/** The items by their keys. An item whose key is not known is left out. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Each item that has the key of an earlier one, with the first that has it. */
export function repeats<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): (readonly [later: Item, first: Item])[] {
  const groups = [...groupBy(items, keyOf).values()];
  return groups.flatMap(([first, ...later]) =>
    first === undefined ? [] : later.map((item) => [item, first] as const),
  );
}

/** One key from several parts, if all of them are known. */
export function keyOf(...parts: readonly (string | number | boolean | undefined)[]): string | undefined {
  return parts.includes(undefined) ? undefined : JSON.stringify(parts);
}

/** Reports each attribute that has the key of an earlier one. `describe` is given the earlier one's place, in words. */
export function reportRepeats(
  report: Report,
  attributes: readonly Attribute[],
  key: (attribute: Attribute) => unknown,
  describe: (later: Attribute, firstPlace: string) => string,
  details: FindingDetails = {},
): void {
  for (const [later, first] of repeats(attributes, key)) {
    const place = later.unit === first.unit ? (first.place.parent?.label ?? "") || first.label : first.unit.address;
    report(later, describe(later, place), { with: [[first, "it is first used here"]], ...details });
  }
}
