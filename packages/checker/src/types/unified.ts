// What the function `unify` may do to a value of some type. It follows that function's steps, with types for values.
import { innerTypes, type Type } from "@ubx/ir";
import { isNumeric, isSequence, mapInner } from "./basic.ts";

/** The type of one of the values that must agree, or of `many` of them, such as a list's elements. */
interface Member {
  readonly type: Type;
  readonly many: boolean;
  readonly key: string | undefined;
  /** Records that a value of this type may become another. */
  changes(type: Type): void;
}

const isOpen = ({ kind }: Type): boolean => kind === "any" || kind === "union";
const isConvertible = (type: Type): boolean => isNumeric(type) || type.kind === "bool";
const hasParts = (type: Type): boolean => isSequence(type) || type.kind === "map" || type.kind === "object";
const familyOf = (type: Type): string =>
  isNumeric(type) ? "number" : isSequence(type) ? "list" : type.kind === "object" ? "map" : type.kind;

function partsOf({ type, many, changes }: Member): Member[] {
  const changed = new Map<number, Type>();
  return innerTypes(type).map((inner, index) => {
    const field = type.kind === "object" ? type.fields[index] : undefined;
    return {
      type: inner,
      many: many || "element" in type,
      key: type.kind === "tuple" ? String(index) : field?.optional ? undefined : field?.name,
      changes(result) {
        changed.set(index, result);
        let at = 0;
        changes(mapInner(type, (part) => changed.get(at++) ?? part));
      },
    };
  });
}

/** Beside a value of any type, each number and bool may become text. */
function loosen(member: Member): void {
  if (isOpen(member.type) || isConvertible(member.type)) member.changes({ kind: "any" });
  else if (hasParts(member.type)) partsOf(member).forEach(loosen);
}

function unifyMembers(all: readonly Member[]): void {
  const members = all.filter(({ type }) => type.kind !== "null");
  const open = members.filter(({ type }) => isOpen(type));
  const composite = members.filter(({ type }) => hasParts(type));
  const hasText = members.some(({ type }) => (type.kind === "pending" ? type.of : type).kind === "string");
  const scalars = members.filter(({ type }) => isConvertible(type));
  // Where there may be no common type, the call may fail, and so it is not without effect.
  const disagree = new Set([...scalars, ...composite].map(({ type }) => familyOf(type))).size > 1;
  if (open.length > 0 || hasText || disagree) {
    const alone = open.length === 1 && !open[0]?.many && !hasText && composite.length === 0;
    return members.filter((member) => !alone || member !== open[0]).forEach(loosen);
  }
  const opened = composite.map(partsOf);
  const byKey = new Map<string | undefined, Member[]>();
  for (const part of opened.flat()) if (!byKey.get(part.key)?.push(part)) byKey.set(part.key, [part]);
  if (composite.length === 1 && !composite[0]?.many) return;
  const alike = !byKey.has(undefined) && opened.every(({ length }) => length === byKey.size);
  for (const group of alike ? byKey.values() : [opened.flat()]) unifyMembers(group);
}

/** The type of `unify(value)`, with `any` for each part that may change. If none can, it is the very type that was given. */
export function typeAfterUnify(type: Type): Type {
  if (isOpen(type)) return { kind: "any" };
  let result = type;
  if (hasParts(type)) unifyMembers(partsOf({ type, many: false, key: undefined, changes: (to) => (result = to) }));
  // Numbers have another order as text, so a set of them is a set no longer.
  return result !== type && result.kind === "set" ? { ...result, kind: "list" } : result;
}
