import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";

/** An integration of a REST API has an address and a method, and calls a function with POST. */
export const restIntegration: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/apigateway/latest/api/API_PutIntegration.html",
  types: ["aws_api_gateway_integration"],
  check(integration, report) {
    const [type, method, uri, link] = [
      integration.get("type"),
      integration.get("integration_http_method"),
      integration.get("uri"),
      integration.get("connection_type"),
    ];
    if (type.text && type.text !== "MOCK") needs(report, [type, `an integration of type ${type.text}`], [method, uri]);
    if (link.text === "VPC_LINK")
      needs(report, [link, "a connection through a VPC link"], [integration.get("connection_id")]);
    if (type.text === "AWS_PROXY" && method.text && !["POST", "ANY"].includes(method.text))
      report(method, "Lambda is invoked with POST, so every request would fail", { likely: true, meant: "POST" });
  },
};
