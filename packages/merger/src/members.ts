import type { Attribute, Body, BodyItem, NestedBlock, ObjectEntry, ObjectExpr } from "@ubx/parser";
import type { FieldsView, FieldView } from "./schema-view.ts";

/** Anything that gives a value to a key, in a block or in an object. */
export type Member = Attribute | NestedBlock | ObjectEntry;

export function membersOf(container: Body | ObjectExpr): readonly Member[] {
  return container.kind === "Body" ? container.items : container.entries;
}

export function isDynamic(member: Member): boolean {
  return member.kind === "NestedBlock" && member.name.name === "dynamic" && member.labels.length === 1;
}

/** The key as written. There is none if it is computed. */
export function writtenKey(member: Member): string | undefined {
  if (member.kind !== "ObjectEntry") return itemKey(member);
  const { key } = member;
  if (key.kind === "Identifier") return key.name;
  if (key.kind === "StringLiteral") return key.value;
  return key.kind === "NumberLiteral" && Number.isSafeInteger(key.value) ? String(key.value) : undefined;
}

export function itemKey(item: BodyItem): string {
  return (item.kind === "NestedBlock" && isDynamic(item) ? item.labels[0]?.value : undefined) ?? item.name.name;
}

export function hasComputedKeys(object: ObjectExpr): boolean {
  return object.entries.some((entry) => writtenKey(entry) === undefined);
}

/** The members that set one key, in whichever spelling. */
export interface Group {
  readonly field: FieldView | undefined;
  readonly members: readonly [Member, ...Member[]];
}

/** Groups members by their key's canonical name, in the order of the text. Those with computed keys are left out. */
export function groupMembers(members: readonly Member[], fields: FieldsView | undefined): ReadonlyMap<string, Group> {
  const groups = new Map<string, { field: FieldView | undefined; members: [Member, ...Member[]] }>();
  for (const member of members) {
    const written = writtenKey(member);
    if (written === undefined) continue;
    const field = fields?.(written);
    const key = field?.name ?? written;
    const group = groups.get(key);
    if (group) group.members.push(member);
    else groups.set(key, { field, members: [member] });
  }
  return groups;
}

/** Whether a group is blocks that make a list. With no schema to say, it is if there are several. */
export function isBlockList({ field, members }: Group): boolean {
  if (members.some((member) => member.kind !== "NestedBlock")) return false;
  return members.some(isDynamic) || (field?.repeated ?? members.length > 1);
}
