import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";

/** A state machine names the streams of its log group. */
export const stateMachineLogs: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/step-functions/latest/apireference/API_CloudWatchLogsLogGroup.html",
  types: ["aws_sfn_state_machine"],
  check(machine, report) {
    const [group, level] = [
      machine.get("logging_configuration.log_destination"),
      machine.get("logging_configuration.level"),
    ];
    if (level.text === undefined || level.text === "OFF") return;
    needs(report, [level, `the log level ${level.text}`], [group], { code: "invalid-combination" });
    if (group.target("aws_cloudwatch_log_group") || (group.text && !group.text.endsWith(":*")))
      report(group, 'the ARN of the log group must end in ":*"', { help: 'write "${...arn}:*"' });
  },
};
