import type { Rule } from "../../../frame/rule.ts";
import { RDS_TYPES } from "./engine.ts";

/** A database listens on a port from 1150 to 65535. */
export const databasePort: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html",
  types: RDS_TYPES,
  check(database, report) {
    const port = database.get("port");
    if (port.number && (port.number < 1150 || port.number > 65535))
      report(port, `a database's port is from 1150 to 65535, and not ${port.shown}`);
  },
};
