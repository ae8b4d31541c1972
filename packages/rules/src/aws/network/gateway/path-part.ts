import type { Rule } from "../../../frame/rule.ts";

/** A resource of a REST API is one segment of a path. */
export const pathPart: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/apigateway/latest/api/API_CreateResource.html",
  types: ["aws_api_gateway_resource"],
  check(resource, report) {
    const part = resource.get("path_part");
    if (part.text && /[/\s*]/.test(part.text))
      report(part, `${part.shown} must be one segment of a path, such as "orders", "{id}" or "{proxy+}"`, {
        meant: /^\/[\w-]+$/.test(part.text) ? part.text.slice(1) : undefined,
      });
  },
};
