import type { Rule } from "../../frame/rule.ts";
import { inOrder } from "../../values/order.ts";
import { excludes, isGiven, needs } from "../../values/presence.ts";

/** An AKS node pool has a minimum and a maximum exactly when it scales by itself. */
export const poolScaling: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://learn.microsoft.com/azure/aks/cluster-autoscaler",
  types: ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"],
  check(unit, report) {
    const pool = unit.has("default_node_pool") ? unit.get("default_node_pool") : unit;
    const [scales, least, most] = [pool.get("auto_scaling_enabled"), pool.get("min_count"), pool.get("max_count")];
    if (scales.or(false) === false) excludes(report, [scales, "a pool without auto_scaling_enabled"], [least, most]);
    if (scales.bool !== true) return;
    if (most.isUnset || (least.isUnset && pool !== unit))
      needs(report, [scales, "a pool that scales by itself"], [most, least]);
    inOrder(report, least, ...[pool.get("node_count")].filter(isGiven), most);
  },
};
