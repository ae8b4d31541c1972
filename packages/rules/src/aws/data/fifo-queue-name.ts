import type { Rule } from "../../frame/rule.ts";

/** A queue's name ends in `.fifo` exactly when it is a FIFO queue. */
export const fifoQueueName: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/AWSSimpleQueueService/latest/APIReference/API_CreateQueue.html",
  types: ["aws_sqs_queue"],
  check(queue, report) {
    const [name, fifo] = [queue.get("name"), queue.get("fifo_queue")];
    const endsInFifo = name.text?.endsWith(".fifo");
    if (fifo.bool === true && endsInFifo === false && name.text !== "")
      report(name, `the name of a FIFO queue must end in ".fifo", and ${name.shown} does not`, {
        meant: `${name.text}.fifo`,
        with: [[fifo, "this makes it a FIFO queue"]],
      });
    if (fifo.or(false) === false && endsInFifo === true)
      report(name, `only a FIFO queue can be named ${name.shown}`, {
        help: "set fifo_queue = true",
        with: [[fifo, "this is not a FIFO queue"]],
      });
  },
};
