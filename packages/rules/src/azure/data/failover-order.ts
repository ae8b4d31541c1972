import type { Rule } from "../../frame/rule.ts";
import { reportRepeats } from "../../values/groups.ts";

/** A Cosmos DB account has one region with each failover priority, and one of them has 0. */
export const failoverOrder: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://learn.microsoft.com/azure/cosmos-db/how-to-manage-database-account",
  types: ["azurerm_cosmosdb_account"],
  check(account, report) {
    const [regions, priorities] = [account.get("geo_location"), account.all("geo_location.failover_priority")];
    reportRepeats(
      report,
      priorities,
      ({ number }) => number,
      (later, first) => `${first} has the priority ${later.shown} too`,
    );
    if (regions.count && priorities.length === regions.count && priorities.every(({ number }) => number))
      report(regions, "one region must have the failover priority 0");
  },
};
