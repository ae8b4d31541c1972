import type { Rule } from "../../../frame/rule.ts";

/** A name has letters, digits, hyphens and underscores. The provider checks that only when it plans. */
export const queueAndTopicName: Rule = {
  code: "invalid-value",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/AWSSimpleQueueService/latest/APIReference/API_CreateQueue.html",
  types: ["aws_sqs_queue", "aws_sns_topic"],
  check(unit, report) {
    const [name, most] = [unit.get("name"), unit.is("aws_sqs_queue") ? 80 : 256];
    if (name.text === undefined) return;
    if (/[^\w-]/.test(name.text.replace(/\.fifo$/, "")))
      report(name, `the name ${name.shown} may have only letters, digits, hyphens and underscores`);
    else if (name.text.length > most)
      report(name, `the name has ${name.text.length} characters, and may have at most ${most}`);
  },
};
