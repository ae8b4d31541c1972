import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs, type Cause } from "../../../values/presence.ts";
import { engineOf, isRestored } from "./engine.ts";

/** Each type of storage has its least size, and its own rules for IOPS. */
export const storageSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/CHAP_Storage.html",
  types: ["aws_db_instance"],
  check(database, report) {
    const [type, size, iops, ceiling] = [
      database.get("storage_type"),
      database.get("allocated_storage"),
      database.get("iops"),
      database.get("max_allocated_storage"),
    ];
    const cause: Cause = [type, `storage of type ${type.text}`];
    if (type.text === "gp2" || type.text === "standard")
      excludes(report, cause, [iops, database.get("storage_throughput")], { likely: true });
    if ((type.text === "io1" || type.text === "io2") && !isRestored(database)) needs(report, cause, [iops]);
    if (size.number === undefined || size.number === 0) return;
    if (ceiling.number && ceiling.number < size.number)
      report(ceiling, `${ceiling.label} must be more than ${size.label}, which is ${size.shown}`, {
        with: [[size, "the size is here"]],
      });

    const engine = engineOf(database);
    if (!engine || engine === "sqlserver") return;
    const least = type.text === "gp3" ? 20 : type.text === "io1" || type.text === "io2" ? 100 : 5;
    if (size.number < least)
      report(size, `this storage needs at least ${least} GiB, and has ${size.shown}`, {
        with: [[type, "because of its type"]],
      });
    const threshold = engine === "oracle" ? 200 : 400;
    // The provider sends nothing for a value that equals the baseline which it has read back.
    const tuned = [
      iops.number === 3000 ? [] : iops,
      database.get("storage_throughput").number === 125 ? [] : database.get("storage_throughput"),
    ].flat();
    if (type.text === "gp3" && size.number < threshold) {
      const small: Cause = [size, `gp3 storage under ${threshold} GiB`];
      excludes(report, small, tuned);
      excludes(report, small, [iops, database.get("storage_throughput")], { likely: true });
    }
  },
};
