import type { Rule } from "../../../frame/rule.ts";
import { must } from "../../../limits/requirements.ts";
import { needs } from "../../../values/presence.ts";

const AUTHORIZATIONS = ["NONE", "AWS_IAM", "CUSTOM", "COGNITO_USER_POOLS"];

/** A method names the authorizer that its type of authorization uses. */
export const restMethod: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/apigateway/latest/api/API_PutMethod.html",
  types: ["aws_api_gateway_method"],
  check(method, report) {
    const type = method.get("authorization");
    if (type.text && !AUTHORIZATIONS.includes(type.text.toUpperCase()))
      report(type, `${type.label} cannot be ${type.shown}: it must ${must.oneOf(AUTHORIZATIONS)}`, {
        code: "unlisted-value",
      });
    if (type.text === "CUSTOM" || type.text === "COGNITO_USER_POOLS")
      needs(report, [type, `authorization by ${type.text}`], [method.get("authorizer_id")]);
  },
};
