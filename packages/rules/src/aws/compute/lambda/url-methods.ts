import type { Rule } from "../../../frame/rule.ts";

/** A function URL answers OPTIONS itself, and refuses it in the list of methods. */
export const urlMethods: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/lambda/latest/api/API_Cors.html",
  types: ["aws_lambda_function_url"],
  check(url, report) {
    for (const method of url.all("cors.allow_methods"))
      if (method.text?.toUpperCase() === "OPTIONS")
        report(method, "OPTIONS cannot be listed here, because Lambda answers it by itself");
  },
};
