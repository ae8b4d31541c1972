import type { FindingDetails, Rule } from "../frame/rule.ts";
import { forType } from "../values/by-type.ts";

const INVOKED: Readonly<Record<string, string>> = {
  aws_api_gateway_integration: "uri",
  aws_api_gateway_authorizer: "authorizer_uri",
  aws_apigatewayv2_authorizer: "authorizer_uri",
};

/** A few attributes take a form that is particular to them: a function's address for API Gateway, a table's stream, a queue's ARN. */
export const functionAddress: Rule = {
  code: "wrong-reference",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/apigateway/latest/api/API_PutIntegration.html",
  types: [
    ...Object.keys(INVOKED),
    "aws_lambda_event_source_mapping",
    "aws_sns_topic_subscription",
    "aws_lambda_permission",
    "aws_cloudfront_distribution",
    "aws_lb_target_group_attachment",
  ],
  check(unit, report) {
    const want = (path: string, type: string, right: readonly string[], details: FindingDetails = {}): void => {
      for (const attribute of unit.all(path))
        if (attribute.target(type) && !right.includes(attribute.reference?.attribute ?? ""))
          report(
            attribute,
            `${attribute.label} takes the ${right[0]} of ${attribute.reference?.unit.address}, and not its ${attribute.reference?.attribute}`,
            { readInstead: right[0], ...details },
          );
    };
    const invoked = forType(INVOKED, unit);
    if (invoked)
      want(invoked, "aws_lambda_function", ["invoke_arn", "qualified_invoke_arn", "response_streaming_invoke_arn"]);
    if (unit.is("aws_lambda_event_source_mapping")) want("event_source_arn", "aws_dynamodb_table", ["stream_arn"]);
    if (unit.is("aws_lb_target_group_attachment")) want("target_id", "aws_instance", ["id", "private_ip"]);
    if (unit.is("aws_cloudfront_distribution"))
      want("origin.s3_origin_config.origin_access_identity", "aws_cloudfront_origin_access_identity", [
        "cloudfront_access_identity_path",
      ]);
    if (unit.is("aws_sns_topic_subscription")) {
      want("endpoint", "aws_sqs_queue", ["arn"]);
      want("endpoint", "aws_lambda_function", ["arn", "qualified_arn"]);
    }
    if (unit.is("aws_lambda_permission")) {
      want("function_name", "aws_lambda_function", ["function_name", "name", "id", "arn", "qualified_arn"]);
      for (const api of ["aws_api_gateway_rest_api", "aws_apigatewayv2_api"])
        want("source_arn", api, ["execution_arn"], { likely: true });
    }
  },
};
