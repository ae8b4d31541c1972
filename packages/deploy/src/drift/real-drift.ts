// A refresh finds every difference from state. One that another unit of the stack accounts for is no drift.
import { isDeepStrictEqual } from "node:util";
import { isList, parseAddress, type Value } from "@ubx/ir";
import type { AttributeChange, Change, ShownValue } from "@ubx/plugin-sdk/engine";
import { leavesOf, SET_BY_OTHERS, type SetByOthers } from "./set-by-others.ts";
import type { StoredUnit } from "./stored-units.ts";

/** The attributes by which another unit may name an object. */
const NAMES = ["id", "arn", "name", "bucket", "url", "allocation_id", "self_link"];

function rowFor(address: string, { path }: AttributeChange): SetByOthers | undefined {
  const type = parseAddress(address)?.at(-1)?.type ?? "";
  return SET_BY_OTHERS.find((row) => row.types.includes(type) && row.attributes.includes(attributeOf(path)));
}

const attributeOf = (path: string): string => path.replace(/[.[].*/s, "");

/** Whether `realDrift` could leave anything out. */
export const mayBeSetByOthers = (changes: readonly Change[]): boolean =>
  changes.some(({ address, attributes = [] }) => attributes.some((attribute) => rowFor(address, attribute)));

/** The other unit's own `id` and `name` do not count: they say what it is, and not what it is attached to. */
function namesObject({ attributes: { id, name, ...others } }: StoredUnit, { attributes }: StoredUnit): boolean {
  const names = NAMES.flatMap((key) => attributes[key] || []);
  return leavesOf(others).some((value) => names.some((own) => own === value));
}

const shares = (unit: StoredUnit, own: StoredUnit, { sharing }: SetByOthers): boolean =>
  sharing !== undefined && own.attributes[sharing] != null && unit.attributes[sharing] === own.attributes[sharing];

function elementsOf(shown: ShownValue | undefined): readonly Value[] | undefined {
  if (shown?.kind !== "known") return shown ? undefined : [];
  return isList(shown.value) ? shown.value : [shown.value];
}

function sameText(a: Value, b: Value): boolean {
  try {
    return a === b || isDeepStrictEqual(JSON.parse(String(a)), JSON.parse(String(b)));
  } catch {
    return false;
  }
}

/** What is left of a difference, without the part that these units have set. */
function unexplained(
  change: AttributeChange,
  { accounts }: SetByOthers,
  others: readonly StoredUnit[],
): AttributeChange[] {
  if (others.length === 0) return [change];
  if (accounts === "whole") return [];
  const [old, next] = [elementsOf(change.old), elementsOf(change.new)];
  if (!old || !next) return [change];
  const isNew = (value: Value, among: readonly Value[]): boolean => !among.some((one) => isDeepStrictEqual(one, value));
  const added = next.filter((value) => isNew(value, old));
  const isScalar = change.new?.kind === "known" && !isList(change.new.value);
  if (!isScalar && old.some((value) => isNew(value, next))) return [change];

  const attribute = attributeOf(change.path);
  const isWithinElement = !/^\w+(\[\d+\])?$/.test(change.path);
  const isExplained = (value: Value): boolean =>
    isWithinElement
      ? typeof value === "string" &&
        others.some(({ attributes }) => leavesOf(attributes).some((own) => sameText(own, value)))
      : accounts(value, others, attribute);
  const explained = added.filter(isExplained);
  if (explained.length === added.length) return [];
  return isScalar
    ? [change]
    : [{ ...change, new: { kind: "known", value: next.filter((value) => isNew(value, explained)) } }];
}

/** `units` are all that state holds. */
export function realDrift(changes: readonly Change[], units: readonly StoredUnit[]): Change[] {
  const gone = new Set(changes.flatMap(({ address, action }) => (action === "delete" ? address : [])));
  const byAddress = new Map(units.map((unit) => [unit.address, unit]));
  return changes.flatMap((change) => {
    const own = byAddress.get(change.address);
    if (!own || !change.attributes?.length) return change;
    const attributes = change.attributes.flatMap((attribute) => {
      const row = rowFor(change.address, attribute);
      if (!row) return attribute;
      const others = units.filter(
        (unit) =>
          row.by.includes(unit.type) && !gone.has(unit.address) && (namesObject(unit, own) || shares(unit, own, row)),
      );
      return unexplained(attribute, row, others);
    });
    return attributes.length > 0 ? { ...change, attributes } : [];
  });
}
