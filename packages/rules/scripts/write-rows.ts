import { mkdirSync } from "node:fs";
import path from "node:path";
import { writeTable } from "@ubx/schema/table";
import { tableFile } from "../src/limits/tables.ts";

/** The keys are those of `rowKey`. */
export function writeRows<Row>(packageName: string, table: string, rows: ReadonlyMap<string, Row>): void {
  const file = tableFile(packageName, table);
  mkdirSync(path.dirname(file), { recursive: true });
  writeTable(file, rows);
}
