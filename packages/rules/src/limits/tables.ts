// The generated tables. Each is `tables/PACKAGE/NAME.tsv`, has one row for each type, and is read when first needed.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { SchemaType } from "@ubx/ir";
import { Table } from "@ubx/schema/table";
import { TABLES } from "../tables-folder.ts";

export const tableFile = (packageName: string, table: string): string =>
  fileURLToPath(new URL(`${packageName}/${table}.tsv`, TABLES));

export const rowKey = ({ kind, name }: SchemaType): string => `${kind} ${name}`;

/** Gives a function that finds a type's row in its package's table of this name. */
export function rowsOf<Row>(table: string): (type: SchemaType) => Row | undefined {
  const tables = new Map<string, Table<Row> | undefined>();
  const rows = new WeakMap<SchemaType, Row | undefined>();
  return (type) => {
    const [packageName = ""] = type.path;
    if (!tables.has(packageName)) {
      const file = tableFile(packageName, table);
      tables.set(packageName, existsSync(file) ? new Table(file) : undefined);
    }
    if (!rows.has(type)) rows.set(type, tables.get(packageName)?.get(rowKey(type)));
    return rows.get(type);
  };
}

/** The same for a table whose keys are not types. */
export function keyedRowsOf<Key extends string, Row>(
  packageName: string,
  table: string,
): (key: Key) => Row | undefined {
  let opened: Table<Row> | undefined;
  const rows = new Map<Key, Row | undefined>();
  return (key) => {
    if (!rows.has(key)) rows.set(key, (opened ??= new Table(tableFile(packageName, table))).get(key));
    return rows.get(key);
  };
}
