import type { Rule } from "../frame/rule.ts";
import { breachOf } from "../limits/breach.ts";
import { checkValue } from "../limits/check-values.ts";
import { excludes, isGiven } from "../values/presence.ts";
import { parseRange } from "../values/ranges.ts";
import { DNS_NAME } from "./names.ts";

/** An Ingress has bare host names and absolute paths, and names each backend's port in one way. */
export const ingressRules: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/services-networking/ingress/",
  types: ["kubernetes_ingress_v1"],
  check(ingress, report) {
    for (const host of [...ingress.all("spec.rule.host"), ...ingress.all("spec.tls.hosts")])
      if (
        host.text &&
        (breachOf(host.text.replace(/^\*\./, ""), DNS_NAME) || (parseRange(host.text) && host.path.includes("rules")))
      )
        report(host, `${host.shown} must be a host name in lower case, without a scheme, a port or a path`);
    for (const route of ingress.all("spec.rule.http.path")) {
      const [path, port] = [route.get("path"), route.get("backend.service.port")];
      checkValue(path, { orEmpty: true, prefix: "/" }, report);
      if (isGiven(port.get("name")))
        excludes(report, [port.get("name"), "a port with a name"], [port.get("number")], {
          code: "invalid-combination",
        });
    }
  },
};
