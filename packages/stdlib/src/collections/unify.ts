// The conversions that Terraform makes by itself where values must share a type. They are decided from the values.
import { asList } from "../arguments.ts";
import { define } from "../definition.ts";
import { EvaluationError, wrongKind } from "../errors.ts";
import { asText } from "../text.ts";
import { type Dynamic, isList, isOpaque, isRecord, kindOf } from "../value.ts";

/** Where a value has Pending parts: it is Pending text, or another Pending value, or has such parts, or (null) has none. */
export type Outline =
  null | "text" | "other" | { readonly each: Outline } | { readonly parts: Readonly<Record<string, Outline>> };

/** A place in the copy that is being changed. */
interface Slot {
  readonly value: unknown;
  readonly outline: Outline;
  readonly key: string;
  put(value: unknown): void;
}

function outlineAt(outline: Outline, key: string): Outline {
  if (!isRecord(outline)) return null;
  if ("each" in outline) return outline.each;
  return isRecord(outline.parts) && Object.hasOwn(outline.parts, key) ? (outline.parts[key] ?? null) : null;
}

/** Puts a copy of a list or a map in its slot, and gives the slots of that copy. */
function open({ value, outline, put }: Slot): Slot[] {
  const copy: object = isList(value) ? [...value] : { ...(isRecord(value) && value) };
  put(copy);
  return Object.entries(copy).map(([key, part]) => ({
    value: part,
    outline: outlineAt(outline, key),
    key,
    put: (changed) => Object.defineProperty(copy, key, { value: changed }),
  }));
}

function unifySlots(all: readonly Slot[]): void {
  const slots = all.filter(({ value, outline }) => value != null && !isOpaque(value) && typeof outline !== "string");
  const kinds = new Set(slots.map(({ value }) => kindOf(value)));
  if (slots.every(({ value }) => typeof value !== "object")) {
    if (kinds.has(kindOf("")) || all.some(({ outline }) => outline === "text")) {
      for (const { value, put } of slots) put(asText(value, "unify: each element"));
      return;
    }
    if (kinds.size < 2) return;
  }
  if (kinds.size > 1) throw new EvaluationError(`unify: there is no one type for ${[...kinds].join(" and ")}`);

  const opened = slots.map(open);
  const byKey = new Map<string, Slot[]>();
  for (const slot of opened.flat()) if (!byKey.get(slot.key)?.push(slot)) byKey.set(slot.key, [slot]);
  // Lists of one length, and maps with the same keys, agree part by part. Otherwise all their parts get one type.
  const alike = opened.every(({ length }) => length === byKey.size);
  for (const group of alike ? byKey.values() : [opened.flat()]) unifySlots(group);
}

/** What the outline marks as Pending is neither read nor changed, so the result does not depend on when it is computed. */
export function unifyresolved(collection: unknown, outline: unknown): Dynamic {
  if (collection == null) return null;
  if (!isList(collection) && !isRecord(collection))
    throw wrongKind("unify: the argument", "a list or a map", collection);
  let result: unknown;
  unifySlots(open({ value: collection, outline: outline as Outline, key: "", put: (copy) => (result = copy) }));
  return result;
}

export function unify(collection: unknown): Dynamic {
  return unifyresolved(collection, null);
}

export function tostrings(list: unknown): Dynamic {
  if (list == null) return null;
  return asList(list, "tostrings: the argument").map((item) =>
    item == null ? null : asText(item, "tostrings: each element"),
  );
}

export const unifyingFunctions = {
  tostrings: define(tostrings, { list: "list(scalar)" }, "keepingNull(list(string))", {
    summary: "The list with its numbers and bools as text.",
  }),
  unify: define(unify, { collection: "any" }, "unified", {
    summary:
      'The list or map with one type for its elements, as Terraform gives them: `[80, "a"]` becomes `["80", "a"]`.',
    passesThrough: true,
  }),
};

export const partlyUnifyingFunctions = {
  unifyresolved: define(unifyresolved, { collection: "any", outline: "any" }, "any", {
    summary: "What `unify` does to a value with Pending parts.",
    needs: ["top"],
  }),
};
