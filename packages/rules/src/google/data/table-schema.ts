import type { Rule } from "../../frame/rule.ts";
import { checkValue } from "../../limits/check-values.ts";

const TYPES =
  "STRING BYTES INTEGER INT64 FLOAT FLOAT64 NUMERIC BIGNUMERIC DECIMAL BIGDECIMAL BOOLEAN BOOL TIMESTAMP DATE TIME DATETIME INTERVAL GEOGRAPHY JSON RANGE RECORD STRUCT FOREIGN".split(
    " ",
  );

/** A BigQuery table's columns have known types, and it is partitioned and clustered by columns that it has. */
export const tableSchema: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://cloud.google.com/bigquery/docs/schemas",
  types: ["google_bigquery_table"],
  check(table, report) {
    const schema = table.get("schema").json;
    const columns = schema?.items ?? [];
    for (const column of columns)
      checkValue(column.at("type"), { values: TYPES, ignoreCase: true }, report, () => ({ code: "unlisted-value" }));
    const names = columns.map((column) => column.at("name").text?.toLowerCase());
    if (!schema?.count || names.includes(undefined)) return;
    for (const name of ["time_partitioning.field", "range_partitioning.field", "clustering"].flatMap((path) =>
      table.all(path),
    ))
      if (name.text && !names.includes(name.text.toLowerCase()))
        report(name, `the table's schema has no column ${name.shown}`, { with: [[schema, "the schema is here"]] });
  },
};
