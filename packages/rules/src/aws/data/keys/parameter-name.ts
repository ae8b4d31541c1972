import type { Rule } from "../../../frame/rule.ts";

/** A parameter's name has no reserved prefix, and starts with a slash if it has one anywhere. */
export const parameterName: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/systems-manager/latest/APIReference/API_PutParameter.html",
  types: ["aws_ssm_parameter"],
  check(parameter, report) {
    const name = parameter.get("name");
    const text = name.text?.trim();
    if (!text || text.startsWith("arn:") || parameter.isAdopted) return;
    if (/^\/?(aws|ssm)/i.test(text))
      report(name, `the name ${name.shown} cannot start with "aws" or "ssm", which are reserved`, {
        likely: !/^\/?(aws|ssm)\//i.test(text),
      });
    else if (/[^\w./-]/.test(text)) report(name, `the name ${name.shown} may have only letters, digits and _ . - /`);
    else if (text.includes("/") && !text.startsWith("/"))
      report(name, `the name ${name.shown} is a path, so it must start with a slash`, { meant: `/${text}` });
    else if (text.split("/").length > 16) report(name, "a parameter's path has at most 15 levels");
  },
};
