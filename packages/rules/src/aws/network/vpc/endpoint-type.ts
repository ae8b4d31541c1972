import type { Rule } from "../../../frame/rule.ts";
import { excludes, pick } from "../../../values/presence.ts";

/** Only S3 and DynamoDB have gateway endpoints, and each type of endpoint has its own settings. */
export const endpointType: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateVpcEndpoint.html",
  types: ["aws_vpc_endpoint"],
  check(endpoint, report) {
    const [type, service, dns] = [
      endpoint.get("vpc_endpoint_type"),
      endpoint.get("service_name"),
      endpoint.get("private_dns_enabled"),
    ];
    if (service.text && !service.text.includes("."))
      report(service, `${service.shown} must be a service's full name, such as "com.amazonaws.us-east-1.s3"`, {
        code: "invalid-value",
      });
    else if (type.or("Gateway") === "Gateway") {
      if (service.text && !/\.(s3|s3express|dynamodb)(-fips)?$/.test(service.text))
        report(service, "only S3 and DynamoDB have gateway endpoints", {
          help: `set ${type.label} = "Interface"`,
          with: [[type, "this is a gateway endpoint"]],
        });
      excludes(report, [type, "a gateway endpoint"], [dns, ...pick(endpoint, "subnet_ids", "security_group_ids")]);
    } else if (type.text === "Interface") {
      excludes(report, [type, "an interface endpoint"], [endpoint.get("route_table_ids")]);
      const vpc = endpoint.get("vpc_id").target("aws_vpc");
      const lacking =
        vpc &&
        [vpc.get("enable_dns_hostnames"), vpc.get("enable_dns_support")].find(
          (setting, index) => setting.or(index === 1) === false,
        );
      if (dns.bool === true && lacking)
        report(dns, `private DNS needs ${lacking.label} = true on the VPC`, {
          code: "resource-conflict",
          likely: vpc.isAdopted,
          with: [[lacking, "set it here"]],
        });
    }
  },
};
