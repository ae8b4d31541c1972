import type { Rule } from "../../frame/rule.ts";

/** An app runs on a plan of its own system, and cannot be always on in a free or shared plan. */
export const appPlan: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/app-service/overview-hosting-plans",
  types: [
    "azurerm_linux_web_app",
    "azurerm_windows_web_app",
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
  ],
  check(app, report) {
    const plan = app.get("service_plan_id").target("azurerm_service_plan");
    if (!plan) return;
    const [system, sku, alwaysOn] = [plan.get("os_type"), plan.get("sku_name"), app.get("site_config.always_on")];
    const name = app.type.terraform ?? "";
    if (system.text && system.text.startsWith("Windows") !== name.includes("windows"))
      report(app.get("service_plan_id"), `this app cannot run on a plan for ${system.text}`, {
        likely: true,
        with: [[system, "the plan's system is here"]],
      });
    if (["F1", "D1", "FREE", "SHARED", "Y1"].includes(sku.text ?? "") && alwaysOn.or(name.endsWith("web_app")) === true)
      report(alwaysOn, `an app on the plan ${sku.text} needs ${alwaysOn.label} = false`, {
        with: [[sku, "the plan's SKU is here"]],
      });
  },
};
