import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs, pick, type Cause } from "../../../values/presence.ts";
import { BALANCER_FOR, balancerOf } from "./listeners.ts";

/** A listener's protocol fits its load balancer, and it has a certificate exactly when that protocol is encrypted. */
export const listenerProtocol: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateListener.html",
  types: ["aws_lb_listener"],
  check(listener, report) {
    const protocol = listener.get("protocol");
    const name = protocol.text?.toUpperCase() ?? "";
    const [wanted, type] = [BALANCER_FOR[name], balancerOf(listener)?.get("load_balancer_type")];
    if (!wanted) return;
    const cause: Cause = [protocol, `a listener for ${name}`];
    if (type && (type.or("application") ?? wanted) !== wanted)
      report(protocol, `${cause[1]} needs a load balancer of type ${wanted}`, {
        code: "resource-conflict",
        with: [[type, `this one's type is ${type.or("application")}`]],
      });
    if (name === "HTTPS" || name === "TLS") needs(report, cause, [listener.get("certificate_arn")]);
    else excludes(report, cause, pick(listener, "certificate_arn", "ssl_policy"));
    if (wanted !== "gateway") needs(report, cause, [listener.get("port")]);
  },
};
