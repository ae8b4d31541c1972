import type { Rule } from "../../../frame/rule.ts";
import { excludes, isBlank, needs, pick } from "../../../values/presence.ts";

/** A stream is read from a starting position, and a queue has its own limits on batches. */
export const eventSource: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/lambda/latest/api/API_CreateEventSourceMapping.html",
  types: ["aws_lambda_event_source_mapping"],
  check(mapping, report) {
    const [source, size, window] = [
      mapping.get("event_source_arn"),
      mapping.get("batch_size"),
      mapping.get("maximum_batching_window_in_seconds"),
    ];
    const service = source.text?.split(":")[2];
    const [queue, table] = [source.target("aws_sqs_queue"), source.target("aws_dynamodb_table")];
    if (table || source.target("aws_kinesis_stream") || service === "kinesis" || service === "dynamodb")
      needs(report, [source, "a mapping from a stream"], [mapping.get("starting_position")]);
    if (table && !table.isAdopted && isBlank(table.get("replica")))
      needs(report, [source, "a table that a function reads"], [table.get("stream_enabled")], {
        code: "resource-conflict",
      });
    if (!queue && service !== "sqs") return;
    excludes(
      report,
      [source, "a mapping from a queue"],
      pick(
        mapping,
        "starting_position",
        "bisect_batch_on_function_error",
        "parallelization_factor",
        "destination_config",
      ),
    );
    if (queue?.get("fifo_queue").bool || source.text?.endsWith(".fifo")) {
      excludes(report, [source, "a mapping from a FIFO queue"], [window]);
      if ((size.number ?? 0) > 10) report(size, "a batch from a FIFO queue has at most 10 messages");
    } else if ((size.number ?? 0) > 10) needs(report, [size, "a batch of more than 10 messages"], [window]);
  },
};
