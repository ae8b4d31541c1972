import { wrongKind } from "./errors.ts";
import { compareText, sortedEntries } from "./order.ts";
import { isList, isOpaque, isRecord } from "./value.ts";

/** Text that two values share only if they are equal. */
export function fingerprint(value: unknown): string {
  if (value == null) return "~";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number") return String(value);
  if (typeof value === "boolean") return value ? "T" : "F";
  if (isList(value)) return `[${value.map((item) => `${fingerprint(item)};`).join("")}]`;
  if (!isRecord(value)) throw wrongKind("an element that is compared", "plain data", value);
  const fields = sortedEntries(value).map(([key, item]) => `${JSON.stringify(key)}:${fingerprint(item)};`);
  return `{${fields.join("")}}`;
}

function entriesOf(value: unknown): [string, unknown][] | undefined {
  if (isList(value)) return Array.from(value, (item, at) => [String(at), item]);
  return isRecord(value) ? sortedEntries(value) : undefined;
}

/** A value, and the text that Terraform orders it by in a set. */
interface Ordered {
  readonly item: unknown;
  order: string;
}

/**
 * Writes the texts of values that have one type in Terraform. There, an object comes before the end of a list, and a map
 * after it. Records are objects if they all have the same keys, and otherwise maps, whose values have one type in turn.
 */
function writeOrders(group: readonly Ordered[]): void {
  const byKey = new Map<string, Ordered[]>();
  const opened = group.flatMap((whole) => {
    const parts = entriesOf(whole.item)?.map(([key, item]) => ({ key, item, order: "" }));
    if (!parts) whole.order = fingerprint(whole.item);
    for (const part of parts ?? []) if (!byKey.get(part.key)?.push(part)) byKey.set(part.key, [part]);
    return parts ? [{ whole, parts }] : [];
  });
  const alike = opened.every(({ parts }) => parts.length === byKey.size);
  for (const inner of alike ? byKey.values() : [opened.flatMap(({ parts }) => parts)]) writeOrders(inner);
  for (const { whole, parts } of opened) {
    const isKeyed = !isList(whole.item);
    const text = parts.map(({ key, order }) => `${isKeyed ? `${JSON.stringify(key)}:` : ""}${order};`).join("");
    whole.order = !isKeyed ? `[${text}]` : alike ? `<${text}>` : `{${text}}`;
  }
}

/** Sorts and drops repeats. Elements with an opaque part cannot be compared: they all stay, after the others. */
export function sortedSet(items: readonly unknown[]): unknown[] {
  const strings: string[] = [];
  const numbers: number[] = [];
  const others: Ordered[] = [];
  const opaque: unknown[] = [];
  for (const item of items) {
    if (typeof item === "string") strings.push(item);
    else if (typeof item === "number") numbers.push(item);
    else if (holdsOpaque(item)) opaque.push(item);
    else others.push({ order: "", item: item ?? null });
  }
  writeOrders(others);
  others.sort((a, b) => compareText(a.order, b.order));
  return [
    ...numbers.sort((a, b) => a - b).filter(isFirstOfRun),
    ...strings.sort(compareText).filter(isFirstOfRun),
    ...others.filter(({ order }, at) => order !== others[at - 1]?.order).map(({ item }) => item),
    ...opaque,
  ];
}

function isFirstOfRun(item: unknown, at: number, sorted: readonly unknown[]): boolean {
  return item !== sorted[at - 1];
}

function holdsOpaque(value: unknown): boolean {
  if (isList(value)) return value.some(holdsOpaque);
  return isRecord(value) ? Object.values(value).some(holdsOpaque) : isOpaque(value);
}
