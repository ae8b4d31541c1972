import type { Change, Plan } from "@ubx/plugin-sdk/engine";

const byAddress = new Intl.Collator("en", { numeric: true });

export function inAddressOrder<Item extends Pick<Change, "address">>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => byAddress.compare(a.address, b.address));
}

/** A plan that an engine describes only in words may change anything. */
export function hasChanges({ changes, outputChanges = [], summary }: Plan): boolean {
  return changes.length > 0 || outputChanges.length > 0 || Boolean(summary);
}
