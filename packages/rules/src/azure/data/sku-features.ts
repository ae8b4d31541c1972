import type { Rule } from "../../frame/rule.ts";
import { forType } from "../../values/by-type.ts";
import { excludes, pick } from "../../values/presence.ts";

interface Features {
  readonly sku: string;
  /** The SKUs that lack the features. */
  readonly lesser: RegExp;
  readonly features: readonly string[];
}

const FEATURES: Readonly<Record<string, Features>> = {
  azurerm_container_registry: {
    sku: "sku",
    lesser: /^(Basic|Standard)$/,
    features: [
      "georeplications",
      "network_rule_set",
      "zone_redundancy_enabled",
      "encryption",
      "retention_policy_in_days",
      "trust_policy_enabled",
      "quarantine_policy_enabled",
      "data_endpoint_enabled",
    ],
  },
  azurerm_redis_cache: {
    sku: "sku_name",
    lesser: /^(Basic|Standard)$/,
    features: ["shard_count", "subnet_id", "redis_configuration.rdb_backup_enabled"],
  },
  azurerm_servicebus_namespace: {
    sku: "sku",
    lesser: /^(Basic|Standard)$/,
    features: ["capacity", "premium_messaging_partitions", "customer_managed_key"],
  },
  azurerm_eventhub_namespace: { sku: "sku", lesser: /^Basic$/, features: ["auto_inflate_enabled"] },
  azurerm_postgresql_flexible_server: { sku: "sku_name", lesser: /^B_/, features: ["high_availability"] },
  azurerm_mysql_flexible_server: { sku: "sku_name", lesser: /^B_/, features: ["high_availability"] },
  azurerm_mssql_database: {
    sku: "sku_name",
    lesser: /^(Basic|S\d+)$/,
    features: ["zone_redundant", "read_scale", "min_capacity"],
  },
  azurerm_service_plan: { sku: "sku_name", lesser: /^([BS]\d|F1|D1|Y1)$/, features: ["zone_balancing_enabled"] },
  azurerm_bastion_host: {
    sku: "sku",
    lesser: /^Basic$/,
    features: ["tunneling_enabled", "file_copy_enabled", "ip_connect_enabled", "shareable_link_enabled"],
  },
};

/** Some features come only with the dearer SKUs. */
export const skuFeatures: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/azure-resource-manager/management/azure-subscription-service-limits",
  types: Object.keys(FEATURES),
  check(unit, report) {
    const entry = forType(FEATURES, unit);
    const sku = entry && unit.get(entry.sku);
    if (entry && sku?.text && entry.lesser.test(sku.text))
      excludes(report, [sku, `the SKU ${sku.text}`], pick(unit, ...entry.features));
  },
};
