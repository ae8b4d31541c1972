import type { Rule } from "../../frame/rule.ts";
import { excludes, isBlank, isGiven, needs } from "../../values/presence.ts";
import { isOutsideAll, isWithin, parseRange, rangeOf } from "../../values/ranges.ts";

/** An AKS cluster's DNS address lies in its range for services, which is apart from its subnet. */
export const clusterNetwork: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/aks/concepts-network-ip-address-planning",
  types: ["azurerm_kubernetes_cluster"],
  check(cluster, report) {
    const profile = cluster.get("network_profile");
    const [services, dns, plugin] = [
      profile.get("service_cidr"),
      profile.get("dns_service_ip"),
      profile.get("network_plugin"),
    ];
    if (isOutsideAll(dns, [services]))
      report(dns, `the address ${dns.shown} lies outside ${services.label}, ${services.shown}`, {
        with: [[services, "the range is here"]],
      });
    if (isGiven(services)) needs(report, [services, "a cluster with service_cidr"], [dns]);
    if (plugin.text === "azure" && isBlank(profile.get("network_plugin_mode")))
      excludes(report, [plugin, "the azure plugin without the overlay mode"], [profile.get("pod_cidr")]);
    if (plugin.text === "kubenet" && profile.get("network_policy").text === "azure")
      report(profile.get("network_policy"), "the azure network policy needs the azure plugin");
    const prefixes =
      cluster.get("default_node_pool.vnet_subnet_id").target("azurerm_subnet")?.all("address_prefixes") ?? [];
    const range = isBlank(profile.get("service_cidrs")) ? parseRange(services.or("10.0.0.0/16")) : undefined;
    const overlapping = prefixes.find((prefix) =>
      [rangeOf(prefix)].some((other) => range && other && (isWithin(other, range) || isWithin(range, other))),
    );
    if (overlapping)
      report(services, `the range for services, ${services.or("10.0.0.0/16")}, overlaps the nodes' subnet`, {
        code: "resource-conflict",
        with: [[overlapping, "the subnet's range is here"]],
      });
  },
};
