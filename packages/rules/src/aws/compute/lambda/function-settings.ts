import type { Rule } from "../../../frame/rule.ts";
import { excludes, isGiven, needs, pick } from "../../../values/presence.ts";

/** A function in a VPC has subnets and security groups, and its other settings fit each other. */
export const functionSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/lambda/latest/api/API_CreateFunction.html",
  types: ["aws_lambda_function"],
  check(lambda, report) {
    const network = pick(lambda, "vpc_config.subnet_ids", "vpc_config.security_group_ids");
    const given = [...network, lambda.get("file_system_config")].find(isGiven);
    if (given) needs(report, [given, `a function with ${given.label}`], network);
    const format = lambda.get("logging_config.log_format");
    if (format.text === "Text")
      excludes(
        report,
        [format, "the log format Text"],
        pick(lambda, "logging_config.application_log_level", "logging_config.system_log_level"),
      );
    const target = lambda.get("dead_letter_config.target_arn");
    if (target.target("aws_sqs_queue")?.get("fifo_queue").bool)
      report(target, "a function's dead-letter queue cannot be a FIFO queue", { code: "resource-conflict" });
    const [snapshot, runtime] = [lambda.get("snap_start.apply_on"), lambda.get("runtime")];
    if (snapshot.text === "PublishedVersions" && /^(nodejs|ruby|go|provided)/.test(runtime.text ?? ""))
      report(snapshot, `SnapStart does not support the runtime ${runtime.text}`, {
        likely: true,
        with: [[runtime, "this is the runtime"]],
      });
  },
};
