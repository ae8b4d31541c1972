import type { Rule } from "../../../frame/rule.ts";
import { repeats } from "../../../values/groups.ts";
import { excludes, needs, type Cause } from "../../../values/presence.ts";
import { indexesOf } from "./keys.ts";

/** Indexes have their own names, and list further attributes exactly when they project `INCLUDE`. */
export const tableIndexes: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/amazondynamodb/latest/APIReference/API_Projection.html",
  types: ["aws_dynamodb_table"],
  check(table, report) {
    for (const index of indexesOf(table)) {
      const [projection, listed] = [index.get("projection_type"), index.get("non_key_attributes")];
      const cause: Cause = [projection, `the projection ${projection.text}`];
      if (projection.text === "INCLUDE") needs(report, cause, [listed]);
      if (projection.text === "ALL" || projection.text === "KEYS_ONLY") excludes(report, cause, [listed]);
    }
    const names = indexesOf(table).map((index) => index.get("name"));
    for (const [later, first] of repeats(names, ({ text }) => text))
      report(later, `two indexes are named ${later.shown}`, { with: [[first, "the other is here"]], likely: true });
    const sixth = table.all("local_secondary_index")[5];
    if (sixth) report(sixth, "a table has at most five local indexes");
  },
};
