import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs } from "../../../values/presence.ts";

/** A public NAT gateway has an Elastic IP, and a private one has none. */
export const natAddress: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateNatGateway.html",
  types: ["aws_nat_gateway"],
  check(gateway, report) {
    const [type, mode, address] = [
      gateway.get("connectivity_type"),
      gateway.get("availability_mode"),
      gateway.get("allocation_id"),
    ];
    if (mode.or("zonal") !== "zonal") return;
    needs(report, [mode, "a NAT gateway"], [gateway.get("subnet_id")]);
    if (type.or("public") === "public") needs(report, [type, "a public NAT gateway"], [address]);
    if (type.text === "private") excludes(report, [type, "a private NAT gateway"], [address]);
  },
};
