import type { Rule } from "../../../frame/rule.ts";
import { excludes, isGiven } from "../../../values/presence.ts";
import { BALANCER_FOR } from "./listeners.ts";

/** A health check ends before the next begins, and has a path and status codes only if it speaks HTTP. */
export const healthCheck: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateTargetGroup.html",
  types: ["aws_lb_target_group"],
  check(group, report) {
    const check = group.get("health_check");
    if (!isGiven(check) || check.get("enabled").or(true) !== true) return;
    const [timeout, interval, protocol, matcher] = [
      check.get("timeout"),
      check.get("interval"),
      check.get("protocol"),
      check.get("matcher"),
    ];
    const isApplication = BALANCER_FOR[group.get("protocol").text ?? ""] === "application";
    const [longest, every] = [timeout.or(isApplication ? 5 : 0) ?? 0, interval.or(30) ?? Infinity];
    if (longest > every || (longest === every && isApplication))
      report(
        timeout.isUnset ? interval : timeout,
        `a health check's timeout, ${longest}, must be below its interval, ${every}`,
        { with: [[interval, "the interval is here"]] },
      );
    if (protocol.text === "TCP") {
      excludes(report, [protocol, "a TCP health check"], [check.get("path"), matcher]);
      if (isApplication) report(protocol, "a target group for HTTP or HTTPS cannot have a TCP health check");
    } else if (matcher.text && isApplication && group.get("protocol_version").or("HTTP1")?.startsWith("HTTP")) {
      if (!matcher.text.split(/[,-]/).every((code) => /^\s*[2-4]\d\d\s*$/.test(code)))
        report(matcher, `${matcher.shown} must be status codes from 200 to 499, such as "200,202" or "200-299"`, {
          code: "invalid-value",
        });
    }
  },
};
