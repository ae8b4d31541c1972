import type { Rule } from "../../frame/rule.ts";
import { checkValue } from "../../limits/check-values.ts";

/** A premium cache is of family P, and any other is of family C. */
export const cacheFamily: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/rest/api/redis/redis/create#sku",
  types: ["azurerm_redis_cache"],
  check(cache, report) {
    const [sku, family] = [cache.get("sku_name"), cache.get("family")];
    const wanted = sku.text === "Premium" ? "P" : "C";
    if (sku.text && family.text && family.text.toUpperCase() !== wanted)
      report(family, `the SKU ${sku.text} is of family ${wanted}`, { meant: wanted, with: [[sku, "the SKU is here"]] });
    else checkValue(cache.get("capacity"), family.text === "P" ? { min: 1, max: 5 } : { min: 0, max: 6 }, report);
  },
};
