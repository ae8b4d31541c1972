import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs, pick } from "../../../values/presence.ts";
import { isCopy } from "./keys.ts";

/** A provisioned table and its global indexes need their capacities, and one that is billed by request has none. */
export const tableCapacity: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/amazondynamodb/latest/APIReference/API_CreateTable.html",
  types: ["aws_dynamodb_table"],
  check(table, report) {
    const mode = table.get("billing_mode");
    if (isCopy(table)) return;
    for (const part of [table, ...table.all("global_secondary_index")]) {
      const capacities = pick(part, "read_capacity", "write_capacity");
      if (mode.or("PROVISIONED") === "PROVISIONED")
        needs(report, [mode, "the billing mode PROVISIONED"], capacities, {
          help: 'set both capacities, or billing_mode = "PAY_PER_REQUEST"',
        });
    }
    // The provider lets a table keep them while it changes its mode.
    if (mode.text === "PAY_PER_REQUEST")
      excludes(report, [mode, "a table that is billed by request"], pick(table, "read_capacity", "write_capacity"), {
        likely: true,
      });
  },
};
