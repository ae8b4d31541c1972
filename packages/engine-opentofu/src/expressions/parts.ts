// Picking and replacing the parts of a value that may be partly known. In a path, null stands for every element.
import { isList, isMap, Unknown, type AttributePath, type PartialValue, type Value } from "@ubx/plugin-sdk";

type Key = string | number;

/** The elements or the entries that one step of a path leads to. */
export function partsAt<Part extends PartialValue>(value: Part, step: Key | null): [Key, Part][] {
  const parts = isList(value) ? [...value.entries()] : isMap(value) ? Object.entries(value) : [];
  return (parts as [Key, Part][]).filter(([key]) => step === null || key === step);
}

/** Only the branches that lead along `paths`, as far as they are known. A list keeps its positions. */
export function pruned(value: PartialValue, paths: readonly AttributePath[]): PartialValue {
  if (value instanceof Unknown || paths.some((path) => path.length === 0)) return value;
  const parts = new Map(
    partsAt(value, null).flatMap(([key, part]) => {
      const inner = paths.flatMap(([step, ...rest]) => (step === null || step === key ? [rest] : []));
      return inner.length > 0 ? [[key, pruned(part, inner)] as const] : [];
    }),
  );
  return isList(value) ? value.map((_, at) => parts.get(at) ?? null) : Object.fromEntries(parts);
}

/** Each part that is set, with the keys that lead to it. */
export function valuesAt(value: Value, [step, ...rest]: AttributePath): (readonly [readonly Key[], Value])[] {
  if (step === undefined) return value === null ? [] : [[[], value]];
  return partsAt(value, step)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([key, part]) => valuesAt(part, rest).map(([keys, found]) => [[key, ...keys], found] as const));
}

/** Gives what stands in the place of `value`, where `path` has ended or has come to something that is not known. */
type Keep = (value: PartialValue, prior: Value, path: AttributePath) => PartialValue;

/** `value`, but as `prior` is at `path`: a key that `prior` lacks there is left out. What holds the part must be in both. */
export function withPartsOf(
  value: PartialValue,
  prior: Value,
  path: AttributePath,
  keep: Keep = (_value, kept) => kept,
): PartialValue {
  const [step, ...rest] = path;
  if (step === undefined || value instanceof Unknown) return keep(value, prior, path);
  const earlier = new Map(partsAt(prior, step));
  const changed = (key: Key, part: PartialValue): PartialValue =>
    rest.length > 0 || earlier.has(key) ? withPartsOf(part, earlier.get(key) ?? null, rest, keep) : part;
  if (isList(value)) return value.map((item, at) => (step === null || at === step ? changed(at, item) : item));
  if (!isMap(value)) return value;
  const entries = new Map<Key, PartialValue>(Object.entries(value));
  if (rest.length > 0) for (const [key, part] of partsAt(value, step)) entries.set(key, changed(key, part));
  else if (isMap(prior) && step !== null) {
    if (earlier.has(step)) entries.set(step, changed(step, entries.get(step) ?? null));
    else entries.delete(step);
  }
  return Object.fromEntries(entries);
}

/** As Helm merges values: maps at every depth, and anything else replaces what was there. `later` merges what is not known. */
export function mergedValues(
  documents: readonly PartialValue[],
  later: (earlier: PartialValue, unknown: Unknown) => PartialValue = (_earlier, unknown) => unknown,
): PartialValue {
  return documents.reduce((earlier, next) => {
    if (!isMap(earlier)) return next;
    if (!isMap(next)) return next instanceof Unknown ? later(earlier, next) : next;
    const merged = Object.entries(next).map(([key, part]) => [
      key,
      mergedValues([Object.hasOwn(earlier, key) ? (earlier[key] ?? null) : null, part], later),
    ]);
    return { ...earlier, ...Object.fromEntries(merged) };
  });
}
