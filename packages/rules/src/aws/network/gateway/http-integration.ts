import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";

/** An HTTP API has only proxy integrations, and only a function takes version 2.0 of the payload. */
export const httpIntegration: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/apigatewayv2/latest/api-reference/apis-apiid-integrations.html",
  types: ["aws_apigatewayv2_integration"],
  check(integration, report) {
    const [type, version, method] = [
      integration.get("integration_type"),
      integration.get("payload_format_version"),
      integration.get("integration_method"),
    ];
    const isHttp = integration.get("api_id").target("aws_apigatewayv2_api")?.get("protocol_type").text === "HTTP";
    if (isHttp && type.text && !type.text.endsWith("_PROXY"))
      report(type, "an HTTP API has only the integrations AWS_PROXY and HTTP_PROXY");
    if (type.text === "HTTP_PROXY") {
      needs(report, [type, "an HTTP proxy"], [integration.get("integration_uri"), method]);
      if (version.text === "2.0") report(version, "an HTTP proxy takes only version 1.0 of the payload");
    }
    if (type.text === "AWS_PROXY" && isHttp && method.text && method.text !== "POST")
      report(method, "Lambda is invoked with POST", { meant: "POST", likely: method.text === "ANY" });
  },
};
