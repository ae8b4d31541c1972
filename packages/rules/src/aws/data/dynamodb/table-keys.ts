import type { Rule } from "../../../frame/rule.ts";
import { keyOf, repeats } from "../../../values/groups.ts";
import { needs } from "../../../values/presence.ts";
import { isCopy } from "./keys.ts";

/** A table needs a hash key, and a range key is another attribute. */
export const tableKeys: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/amazondynamodb/latest/APIReference/API_CreateTable.html",
  types: ["aws_dynamodb_table"],
  check(table, report) {
    if (isCopy(table)) return;
    needs(report, [table, "a table"], [table.get("hash_key")]);
    const [local] = table.all("local_secondary_index");
    if (local) needs(report, [local, "a table with a local index"], [table.get("range_key")]);
    for (const part of [table, ...table.all("global_secondary_index")]) {
      const [hash, range] = [part.get("hash_key"), part.get("range_key")];
      if (range.text && range.text === hash.text)
        report(range, `${range.shown} cannot be both the hash key and the range key`, {
          with: [[hash, "it is the hash key"]],
        });
    }
    for (const [later, first] of repeats(table.all("attribute"), (attribute) => attribute.get("name").text)) {
      const types = [later, first].map((attribute) => attribute.get("type").text);
      if (keyOf(...types) && types[0] !== types[1])
        report(later, `the attribute ${later.get("name").shown} is declared with two types`, {
          with: [[first, "the other is here"]],
        });
    }
  },
};
