import { fileURLToPath } from "node:url";
import { Table } from "@ubx/schema";

/** One of the generated tables, by its path below `tables/`. Its file is read when a row is first asked for. */
export function openTable<Row>(name: string): Table<Row> {
  return new Table(fileURLToPath(new URL(`../tables/${name}`, import.meta.url)));
}
