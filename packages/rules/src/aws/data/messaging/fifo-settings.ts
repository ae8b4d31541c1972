import type { Rule } from "../../../frame/rule.ts";
import { excludes, pick } from "../../../values/presence.ts";

/** Deduplication and throughput by message group are for FIFO queues and topics. */
export const fifoSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSSimpleQueueService/latest/APIReference/API_CreateQueue.html",
  types: ["aws_sqs_queue", "aws_sns_topic"],
  check(unit, report) {
    const kind = unit.is("aws_sqs_queue") ? "queue" : "topic";
    const fifo = unit.get(`fifo_${kind}`);
    const only =
      kind === "queue" ? ["deduplication_scope", "fifo_throughput_limit"] : ["fifo_throughput_scope", "archive_policy"];
    if (fifo.or(false) === false)
      excludes(report, [fifo, `a ${kind} that is not FIFO`], pick(unit, "content_based_deduplication", ...only));
    if (kind === "topic") return;
    const [limit, scope] = [unit.get("fifo_throughput_limit"), unit.get("deduplication_scope")];
    if (fifo.bool && limit.text === "perMessageGroupId" && scope.text === "queue")
      report(limit, 'a limit by message group needs deduplication_scope = "messageGroup"', {
        with: [[scope, "the scope is the whole queue"]],
      });
  },
};
