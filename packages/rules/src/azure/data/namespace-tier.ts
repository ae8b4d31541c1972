import type { Rule } from "../../frame/rule.ts";

/** A basic Service Bus namespace has no topics. */
export const namespaceTier: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/service-bus-messaging/service-bus-quotas",
  types: ["azurerm_servicebus_topic"],
  check(topic, report) {
    const sku = topic.get("namespace_id").target("azurerm_servicebus_namespace")?.get("sku");
    if (sku?.text === "Basic")
      report(topic.get("namespace_id"), "a namespace of the Basic SKU cannot have topics", {
        with: [[sku, "the SKU is here"]],
      });
  },
};
