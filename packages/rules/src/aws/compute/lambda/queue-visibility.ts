import type { Rule } from "../../../frame/rule.ts";

/** A queue hides a message for at least as long as its function may run. */
export const queueVisibility: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/lambda/latest/dg/services-sqs-configure.html",
  types: ["aws_lambda_event_source_mapping"],
  check(mapping, report) {
    const hidden = mapping.get("event_source_arn").target("aws_sqs_queue")?.get("visibility_timeout_seconds");
    const timeout = mapping.get("function_name").target("aws_lambda_function")?.get("timeout");
    const [seconds, needed] = [hidden?.or(30), timeout?.or(3)];
    if (hidden && timeout && seconds !== undefined && needed !== undefined && seconds < needed)
      // Lambda compares them only when the mapping is made or changed.
      report(
        mapping.get("event_source_arn"),
        `the queue's visibility timeout is ${seconds} seconds, which is less than the function's timeout of ${needed}`,
        {
          likely: true,
          with: [
            [hidden, "the queue is here"],
            [timeout, "the function's timeout is here"],
          ],
        },
      );
  },
};
