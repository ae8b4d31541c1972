import type { Rule } from "../../../frame/rule.ts";

/** The name of a queue or a topic ends in `.fifo` exactly when it is FIFO. */
export const fifoName: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/AWSSimpleQueueService/latest/APIReference/API_CreateQueue.html",
  types: ["aws_sqs_queue", "aws_sns_topic"],
  check(unit, report) {
    const kind = unit.is("aws_sqs_queue") ? "queue" : "topic";
    const [name, fifo] = [unit.get("name"), unit.get(`fifo_${kind}`)];
    const endsInFifo = name.text?.endsWith(".fifo");
    if (fifo.bool === true && endsInFifo === false && name.text !== "")
      report(name, `the name of a FIFO ${kind} must end in ".fifo", and ${name.shown} does not`, {
        meant: `${name.text}.fifo`,
        with: [[fifo, "this makes it FIFO"]],
      });
    if (fifo.or(false) === false && endsInFifo === true)
      report(name, `only a FIFO ${kind} can be named ${name.shown}`, {
        help: `set ${fifo.label} = true`,
        with: [[fifo, "it is not FIFO"]],
      });
  },
};
