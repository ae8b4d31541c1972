import type { Rule } from "../../../frame/rule.ts";
import { needs, pick } from "../../../values/presence.ts";

/** An authorizer has the settings of its type. */
export const authorizerSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/apigateway/latest/api/API_CreateAuthorizer.html",
  types: ["aws_api_gateway_authorizer", "aws_apigatewayv2_authorizer"],
  check(authorizer, report) {
    const type = authorizer.get(authorizer.is("aws_api_gateway_authorizer") ? "type" : "authorizer_type");
    const name = type.or("TOKEN");
    const needed =
      name === "JWT"
        ? ["jwt_configuration", "identity_sources"]
        : name === "COGNITO_USER_POOLS"
          ? ["provider_arns"]
          : ["authorizer_uri"];
    if (name)
      needs(
        report,
        [type, `an authorizer of type ${name}`],
        pick(authorizer, ...needed.filter((one) => authorizer.has(one))),
      );
  },
};
