import type { Rule } from "../../../frame/rule.ts";
import { inOrder } from "../../../values/order.ts";

/** Provisioned concurrency is for a published version, and stays within what is reserved. */
export const provisionedVersion: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/lambda/latest/dg/provisioned-concurrency.html",
  types: ["aws_lambda_provisioned_concurrency_config"],
  check(setting, report) {
    const [qualifier, amount] = [setting.get("qualifier"), setting.get("provisioned_concurrent_executions")];
    const alias = qualifier.target("aws_lambda_alias");
    const version = alias?.get("function_version") ?? qualifier;
    const publish =
      version.reference?.attribute === "version" ? version.target("aws_lambda_function")?.get("publish") : undefined;
    if (version.text === "$LATEST" || publish?.or(false) === false)
      report(qualifier, "provisioned concurrency cannot be given to $LATEST", {
        likely: version.text === undefined,
        help: "set publish = true on the function, and name its version",
        with: [[publish ?? version, "because of this"]],
      });
    const reserved = setting.get("function_name").target("aws_lambda_function")?.get("reserved_concurrent_executions");
    if (reserved) inOrder(report, amount, reserved);
  },
};
