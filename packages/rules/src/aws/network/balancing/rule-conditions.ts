import type { Rule } from "../../../frame/rule.ts";
import { isGiven, pick } from "../../../values/presence.ts";
import { balancerOf } from "./listeners.ts";

const KINDS = ["host_header", "http_header", "http_request_method", "path_pattern", "query_string", "source_ip"];

/** Each condition of a listener's rule is of one kind, and the rule has five values at most. */
export const ruleConditions: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/elasticloadbalancing/latest/application/load-balancer-limits.html",
  types: ["aws_lb_listener_rule"],
  check(rule, report) {
    for (const condition of rule.all("condition")) {
      const [first, second] = pick(condition, ...KINDS).filter(isGiven);
      if (first && second)
        report(second, `a condition is of one kind, and this one has ${first.label} too`, {
          help: "write a condition block for each",
        });
    }
    const values = KINDS.flatMap((kind) => rule.all(`condition.${kind}${kind === "query_string" ? "" : ".values"}`));
    const count = new Set(values.map(({ text }, index) => text ?? index)).size;
    if (count > 5) report(rule.get("condition"), `a rule may have 5 condition values, and this one has ${count}`);
    const type = balancerOf(rule)?.get("load_balancer_type");
    if (type?.text === "network" && values.length > rule.all("condition.source_ip.values").length)
      report(rule.get("listener_arn"), "a network load balancer cannot route by host, path or header", {
        with: [[type, "its type is here"]],
      });
  },
};
