import { LimitError } from "./errors.ts";
import { isList, isRecord } from "./value.ts";

/** The most that one value may hold. Elements and text are counted at every depth. */
export const valueLimits = { elements: 1_000_000, textLength: 67_108_864, depth: 256 } as const;

export interface Size {
  readonly elements: number;
  readonly textLength: number;
  readonly depth: number;
}

/** Walking a collection smaller than this costs less than remembering it. */
const worthRemembering = 32;
let sizes: WeakMap<object, Size> | undefined;

/** Throws a LimitError for a value past `valueLimits`. A part that was measured before is not walked again. */
export function checkSize(value: unknown): void {
  sizeOf(value, "the value");
}

/** Measures a value, and refuses it as soon as it is past a limit. `level` is the number of collections around it. */
export function sizeOf(value: unknown, subject: string, level = 0): Size {
  if (!isList(value) && !isRecord(value)) {
    const textLength = typeof value === "string" ? value.length : 0;
    checkTextLength(textLength, subject);
    return { elements: 0, textLength, depth: 0 };
  }
  sizes ??= new WeakMap();
  const known = sizes.get(value);
  checkDepth(level + (known?.depth ?? 1), subject);
  if (known) return known;

  const parts = isList(value) ? value : Object.values(value);
  const size = { elements: parts.length, textLength: 0, depth: 1 };
  if (!isList(value)) for (const key of Object.keys(value)) size.textLength += key.length;
  for (const part of parts) {
    const inner = sizeOf(part, subject, level + 1);
    size.elements += inner.elements;
    size.textLength += inner.textLength;
    size.depth = Math.max(size.depth, inner.depth + 1);
    checkElements(size.elements, subject);
    checkTextLength(size.textLength, subject);
  }
  if (size.elements >= worthRemembering) sizes.set(value, size);
  return size;
}

export function checkElements(count: number, subject: string): void {
  if (count > valueLimits.elements) throw new LimitError(`${subject} would hold more than 1,000,000 elements`);
}

export function checkTextLength(length: number, subject: string): void {
  if (length > valueLimits.textLength) throw new LimitError(`${subject} would hold more than 64 MiB of text`);
}

export function checkDepth(depth: number, subject: string): void {
  if (depth > valueLimits.depth) throw new LimitError(`${subject} would be nested more than 256 levels deep`);
}
