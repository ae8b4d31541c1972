import { wrongKind } from "./errors.ts";
import { compareText, sortedEntries } from "./order.ts";
import { isList, isOpaque, isRecord } from "./value.ts";

/** Text that two values share only if they are equal. Collections in a set are ordered by it, as in Terraform. */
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

/** Sorts and drops repeats. Elements with an opaque part cannot be compared: they all stay, after the others. */
export function sortedSet(items: readonly unknown[]): unknown[] {
  const strings: string[] = [];
  const numbers: number[] = [];
  const others: { order: string; item: unknown }[] = [];
  const opaque: unknown[] = [];
  for (const item of items) {
    if (typeof item === "string") strings.push(item);
    else if (typeof item === "number") numbers.push(item);
    else if (holdsOpaque(item)) opaque.push(item);
    else others.push({ order: fingerprint(item), item: item ?? null });
  }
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
