import type { Rule } from "../../../frame/rule.ts";
import { excludes } from "../../../values/presence.ts";

/** With a network interface, a launch template gives its security groups there. */
export const templateNetwork: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_RunInstances.html",
  types: ["aws_launch_template"],
  check(template, report) {
    const [network] = template.all("network_interfaces");
    if (network)
      excludes(
        report,
        [network, "a launch template with network_interfaces"],
        [template.get("vpc_security_group_ids")],
        { likely: true, help: "move them to security_groups in network_interfaces" },
      );
  },
};
