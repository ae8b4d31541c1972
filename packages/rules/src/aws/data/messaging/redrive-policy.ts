import type { Rule } from "../../../frame/rule.ts";

/** A redrive policy names a queue of the same kind, and a number of attempts from 1 to 1,000. */
export const redrivePolicy: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSSimpleQueueService/latest/SQSDeveloperGuide/sqs-dead-letter-queues.html",
  types: ["aws_sqs_queue", "aws_sqs_queue_redrive_policy"],
  check(unit, report) {
    const policy = unit.get("redrive_policy").json;
    if (!policy?.count) return;
    const [target, attempts] = [policy.at("deadLetterTargetArn"), policy.at("maxReceiveCount")];
    for (const missing of [target, attempts].filter(({ isUnset }) => isUnset))
      report(missing, `a redrive policy needs ${missing.path.at(-1)}`);
    if (attempts.number !== undefined && (attempts.number < 1 || attempts.number > 1000))
      report(attempts, `maxReceiveCount must be from 1 to 1000, and is ${attempts.shown}`, { code: "invalid-value" });

    const source = unit.is("aws_sqs_queue") ? unit : unit.get("queue_url").target("aws_sqs_queue");
    const theirs = target.target("aws_sqs_queue")?.get("fifo_queue");
    const isFifo = source?.get("fifo_queue").or(false);
    if (theirs && isFifo !== undefined && theirs.or(false) === !isFifo)
      report(
        target,
        `the dead-letter queue of a ${isFifo ? "FIFO" : "standard"} queue must be ${isFifo ? "FIFO" : "standard"} too`,
        { code: "resource-conflict", with: [[theirs, "this one is not"]] },
      );
  },
};
