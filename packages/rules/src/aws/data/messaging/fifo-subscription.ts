import type { Rule } from "../../../frame/rule.ts";

/** A FIFO topic delivers only to queues, and a FIFO queue subscribes only to a FIFO topic. */
export const fifoSubscription: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/sns/latest/dg/fifo-message-delivery.html",
  types: ["aws_sns_topic_subscription"],
  check(subscription, report) {
    const [protocol, endpoint] = [subscription.get("protocol"), subscription.get("endpoint")];
    const fifo = subscription.get("topic_arn").target("aws_sns_topic")?.get("fifo_topic");
    if (fifo?.bool && protocol.text !== undefined && protocol.text.toLowerCase() !== "sqs")
      report(protocol, "a FIFO topic delivers only to SQS queues", { with: [[fifo, "the topic is FIFO"]] });
    if (fifo?.or(false) === false && endpoint.target("aws_sqs_queue")?.get("fifo_queue").bool)
      report(endpoint, "a FIFO queue cannot subscribe to a standard topic", {
        with: [[fifo, "the topic is not FIFO"]],
      });
  },
};
