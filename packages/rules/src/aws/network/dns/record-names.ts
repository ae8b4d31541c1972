import type { StackRule } from "../../../frame/rule.ts";
import type { Unit } from "../../../frame/unit.ts";
import { groupBy, keyOf, reportRepeats } from "../../../values/groups.ts";
import { apexOf, fullNameOf, zoneOf } from "./record-name.ts";

/** A zone has one record of each name and type. A CNAME stands alone, and so never at the zone's own name. */
export const recordNames: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/ResourceRecordTypes.html",
  types: ["aws_route53_record"],
  checkAll(records, report) {
    const placeOf = (record: Unit): string | undefined =>
      keyOf(zoneOf(record)?.address ?? record.get("zone_id").identity, fullNameOf(record));
    for (const named of groupBy(records, placeOf).values()) {
      const cname = named.find((record) => record.get("type").text === "CNAME");
      const other = named.find((record) => (record.get("type").text ?? "CNAME") !== "CNAME");
      if (cname && fullNameOf(cname) === apexOf(cname))
        report(cname.get("name"), "a zone's own name cannot have a CNAME", { help: "use an A record with an alias" });
      else if (cname && other)
        report(cname.get("name"), `a CNAME cannot share its name with another record, and ${other.address} has it`, {
          with: [[other.get("name"), "the other record is here"]],
        });
      const created = named
        .filter((record) => record.get("allow_overwrite").or(false) === false)
        .map((record) => record.get("name"));
      reportRepeats(
        report,
        created,
        ({ unit }) => keyOf(unit.get("type").text, unit.get("set_identifier").or("")),
        (_, first) => `${first} is a record with the same name and type`,
      );
    }
  },
};
