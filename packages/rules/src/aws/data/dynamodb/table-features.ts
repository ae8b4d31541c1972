import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";

/** A stream needs its view, replicas need both images, and expiry needs its attribute. */
export const tableFeatures: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/amazondynamodb/latest/APIReference/API_StreamSpecification.html",
  types: ["aws_dynamodb_table"],
  check(table, report) {
    const [stream, view, expiry] = [
      table.get("stream_enabled"),
      table.get("stream_view_type"),
      table.get("ttl.enabled"),
    ];
    if (stream.bool && !table.isAdopted) needs(report, [stream, "a table with a stream"], [view]);
    if (expiry.bool) needs(report, [expiry, "a time to live"], [table.get("ttl.attribute_name")]);
    const [replica] = table.all("replica");
    if (replica && view.text && view.text !== "NEW_AND_OLD_IMAGES")
      report(view, "a table with replicas needs the stream view NEW_AND_OLD_IMAGES", {
        with: [[replica, "this is a replica"]],
        likely: true,
      });
  },
};
