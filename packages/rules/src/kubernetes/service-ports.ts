import type { Rule } from "../frame/rule.ts";
import { checkValue } from "../limits/check-values.ts";
import { keyOf, reportRepeats } from "../values/groups.ts";
import { excludes, isBlank, isGiven, needs, type Cause } from "../values/presence.ts";

/** A Service has ports, which have their own names and numbers, and settings that fit its type. */
export const servicePorts: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/services-networking/service/",
  types: ["kubernetes_service_v1"],
  check(service, report) {
    const spec = service.get("spec");
    const [type, ports, address] = [spec.get("type"), spec.all("port"), spec.get("cluster_ip")];
    const name = type.or("ClusterIP");
    const cause: Cause = [type, `a Service of type ${name}`];
    if (name === "ExternalName") return needs(report, cause, [spec.get("external_name")]);
    if (name && (address.or("") ?? "None") !== "None") needs(report, cause, [spec.get("port")]);
    if (name === "ClusterIP") excludes(report, cause, spec.all("port.node_port"));
    if (name === "ClusterIP" && isBlank(spec.get("external_ips")))
      excludes(report, cause, [spec.get("external_traffic_policy")]);
    if ((name === "NodePort" || name === "LoadBalancer") && address.text === "None")
      report(address, `${cause[1]} cannot be headless`);
    if (ports.length > 1)
      for (const port of ports) needs(report, [service, "a Service with several ports"], [port.get("name")]);
    reportRepeats(
      report,
      spec.all("port.name"),
      ({ text }) => text || undefined,
      (later, first) => `${first} has the name ${later.shown} too`,
    );
    reportRepeats(
      report,
      spec.all("port.port"),
      ({ number, place }) => keyOf(number, place.parent?.get("protocol").or("TCP")),
      (later, first) => `${first} has the port ${later.shown} too`,
    );
    // A cluster may have been given another range.
    for (const port of spec.all("port.node_port").filter(isGiven))
      checkValue(port, { min: 30000, max: 32767 }, report, () => ({ code: "invalid-value", likely: true }));
  },
};
