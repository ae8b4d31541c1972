import type { Attribute } from "../../../frame/attribute.ts";
import type { Unit } from "../../../frame/unit.ts";
import { isBlank, pick } from "../../../values/presence.ts";

export const indexesOf = (table: Unit): readonly Attribute[] => [
  ...table.all("global_secondary_index"),
  ...table.all("local_secondary_index"),
];

/** The attributes that name a key of the table, or of one of its indexes. Any of them may be unknown. */
export function keysOf(table: Unit): readonly Attribute[] {
  const own = (part: Attribute): readonly Attribute[] => [
    ...["hash_key", "range_key"].filter((name) => part.has(name)).map((name) => part.get(name)),
    ...(part.has("key_schema") ? part.all("key_schema.attribute_name") : []),
  ];
  return [table, ...indexesOf(table)].flatMap(own).filter((key) => !isBlank(key));
}

/** Whether the table may take its keys and its capacity from somewhere else. */
export function isCopy(table: Unit): boolean {
  const sources = ["restore_source_name", "restore_source_table_arn", "restore_backup_arn"].filter((name) =>
    table.has(name),
  );
  return table.isAdopted || !pick(table, ...sources).every(isBlank);
}
