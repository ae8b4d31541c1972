import type { Rule } from "../../../frame/rule.ts";
import { isBlank, isGiven, needs, pick, type Cause } from "../../../values/presence.ts";
import { actionsOf, balancerOf, listenerOf } from "./listeners.ts";

const SETTINGS_OF: Readonly<Record<string, string>> = {
  redirect: "redirect",
  "fixed-response": "fixed_response",
  "authenticate-oidc": "authenticate_oidc",
  "authenticate-cognito": "authenticate_cognito",
};

/** An action has the settings of its type, and fits its listener. */
export const listenerActions: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_Action.html",
  types: ["aws_lb_listener", "aws_lb_listener_rule"],
  check(unit, report) {
    const protocol = listenerOf(unit)?.get("protocol");
    const isNetwork = balancerOf(unit)?.get("load_balancer_type").text === "network";
    for (const action of actionsOf(unit)) {
      const type = action.get("type");
      const cause: Cause = [type, `an action of type ${type.text}`];
      const settings = SETTINGS_OF[type.text ?? ""];
      if (type.text === "forward" && isBlank(action.get("forward")))
        needs(report, cause, [action.get("target_group_arn")]);
      if (!settings) continue;
      needs(report, cause, [action.get(settings)]);
      if (isNetwork) report(type, "a network load balancer can only forward");
      else if (settings.startsWith("auth") && protocol?.text === "HTTP")
        report(type, `${cause[1]} needs an HTTPS listener`, { with: [[protocol, "this one is for HTTP"]] });
      const redirect = action.get("redirect");
      if (settings !== "redirect" || !isGiven(redirect)) continue;
      if (protocol?.text === "HTTPS" && redirect.get("protocol").text === "HTTP")
        report(redirect.get("protocol"), "a listener cannot redirect from HTTPS to HTTP");
      if (pick(redirect, "protocol", "host", "port", "path", "query").every(({ isUnset }) => isUnset))
        report(redirect, "a redirect must change the protocol, the host, the port or the path");
    }
  },
};
