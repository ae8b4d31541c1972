import type { Rule } from "../../../frame/rule.ts";

const RESERVED =
  /^(_HANDLER|_X_AMZN_TRACE_ID|LAMBDA_(TASK_ROOT|RUNTIME_DIR)|AWS_(REGION|DEFAULT_REGION|EXECUTION_ENV|ACCESS_KEY|ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|LAMBDA_(FUNCTION_(NAME|MEMORY_SIZE|VERSION)|LOG_(GROUP|STREAM)_NAME|RUNTIME_API|INITIALIZATION_TYPE)))$/;

/** Variables have plain names that Lambda does not reserve, and 4 KB in all. */
export const environmentVariables: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/lambda/latest/dg/configuration-envvars.html",
  types: ["aws_lambda_function"],
  check(lambda, report) {
    const variables = lambda.get("environment.variables");
    let size = 0;
    for (const [name, value] of variables.entries) {
      size += name.length + (value.revealed.text?.length ?? 0);
      if (RESERVED.test(name)) report(value, `Lambda sets the variable ${name} itself, and refuses a value for it`);
      else if (!/^[A-Za-z]\w+$/.test(name))
        report(
          value,
          `the variable's name ${JSON.stringify(name)} must start with a letter, and go on with letters, digits or underscores`,
          { likely: name.length === 1 || name.startsWith("_") },
        );
    }
    if (size > 4096) report(variables, "a function's variables may have at most 4 KB in all");
  },
};
