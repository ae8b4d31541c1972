import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";

const ROUTE_KEY = /^(\$default|(ANY|GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS) \/.*)$/;

/** A route of an HTTP API is a method and a path, and its target is an integration. */
export const httpRoute: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/apigateway/latest/developerguide/http-api-develop-routes.html",
  types: ["aws_apigatewayv2_route"],
  check(route, report) {
    const [key, target, type] = [route.get("route_key"), route.get("target"), route.get("authorization_type")];
    const isHttp = route.get("api_id").target("aws_apigatewayv2_api")?.get("protocol_type").text === "HTTP";
    if (isHttp && key.text && !ROUTE_KEY.test(key.text))
      report(key, `${key.shown} must be a method and a path, such as "GET /orders", or else "$default"`);
    if (target.target("aws_apigatewayv2_integration"))
      report(target, `${target.label} must be "integrations/" and the integration's id`, { code: "wrong-reference" });
    if (type.text === "JWT" || type.text === "CUSTOM")
      needs(report, [type, `authorization by ${type.text}`], [route.get("authorizer_id")], {
        code: "invalid-combination",
      });
  },
};
