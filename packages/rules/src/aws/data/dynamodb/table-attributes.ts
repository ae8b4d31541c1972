import type { Attribute } from "../../../frame/attribute.ts";
import type { Rule } from "../../../frame/rule.ts";
import { keysOf, isCopy } from "./keys.ts";

/** Each key needs an `attribute` block, and each of those must be a key. */
export const tableAttributes: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/amazondynamodb/latest/APIReference/API_CreateTable.html",
  types: ["aws_dynamodb_table"],
  check(table, report) {
    if (isCopy(table)) return;
    const [keys, declared] = [keysOf(table), table.all("attribute.name")];
    const areKnown = (parts: readonly Attribute[], ...lists: readonly string[]): boolean =>
      parts.every(({ text }) => text !== undefined) &&
      lists.every((list) => table.all(list).length === table.get(list).count);
    const names = (parts: readonly Attribute[]): Set<string | undefined> => new Set(parts.map(({ text }) => text));
    const [keyNames, declaredNames] = [names(keys), names(declared)];

    if (areKnown(declared, "attribute"))
      for (const key of keys.filter(({ text }) => text !== undefined && !declaredNames.has(text)))
        report(key, `the key ${key.shown} has no attribute block`, {
          help: "declare its name and its type in an attribute block",
        });
    const schemasAreKnown = table
      .all("global_secondary_index")
      .every((index) => index.get("key_schema").count !== undefined);
    if (areKnown(keys, "global_secondary_index", "local_secondary_index") && schemasAreKnown)
      for (const name of declared.filter(({ text }) => text !== undefined && !keyNames.has(text)))
        report(name, `the attribute ${name.shown} is in no key of the table or of an index`, {
          help: "remove it: only keys are declared, and items may have any other attributes",
          with: [[table.get("global_secondary_index"), "no index has it"]],
        });
  },
};
