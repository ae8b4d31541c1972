import type { Rule } from "../../../frame/rule.ts";
import { isBlank, needs, pick, type Cause } from "../../../values/presence.ts";
import { isRestored, RDS_TYPES } from "./engine.ts";

/** A database that is not a copy needs its engine, its storage, a user and a password. */
export const newDatabase: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html",
  types: RDS_TYPES,
  check(database, report) {
    if (isRestored(database)) return;
    const isCluster = database.is("aws_rds_cluster");
    const prefix = isCluster ? "master_" : "";
    const cause: Cause = [database, "a database that is not restored from another"];
    needs(report, cause, pick(database, ...(isCluster ? [] : ["engine", "allocated_storage"]), `${prefix}username`));
    const ways = [`${prefix}password`, `${prefix}password_wo`, "manage_master_user_password"].filter((name) =>
      database.has(name),
    );
    // A password that is changed elsewhere may be taken out of the source once the database exists.
    if (pick(database, ...ways).every(isBlank))
      needs(report, cause, [database.get(`${prefix}password`)], {
        likely: true,
        help: "set it, or manage_master_user_password = true",
      });
  },
};
