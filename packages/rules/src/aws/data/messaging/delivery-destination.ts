import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";

/** A delivery stream has the block of its destination. */
export const deliveryDestination: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/firehose/latest/APIReference/API_CreateDeliveryStream.html",
  types: ["aws_kinesis_firehose_delivery_stream"],
  check(stream, report) {
    const destination = stream.get("destination");
    const block = `${destination.text?.toLowerCase()}_configuration`;
    if (stream.has(block)) needs(report, [destination, `the destination ${destination.text}`], [stream.get(block)]);
    const [partitioning, size] = [
      stream.get("extended_s3_configuration.dynamic_partitioning_configuration.enabled"),
      stream.get("extended_s3_configuration.buffering_size"),
    ];
    if (partitioning.bool && (size.or(5) ?? 64) < 64)
      report(size, "dynamic partitioning needs a buffering_size of at least 64", {
        with: [[partitioning, "because of this"]],
      });
  },
};
