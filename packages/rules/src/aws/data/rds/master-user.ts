import type { Rule } from "../../../frame/rule.ts";
import { engineOf, isRestored, RDS_TYPES } from "./engine.ts";

/** The first user's name starts with a letter, and is not one that the engine reserves. */
export const masterUser: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html",
  types: RDS_TYPES,
  check(database, report) {
    const user = database.get(database.is("aws_db_instance") ? "username" : "master_username").revealed;
    if (!user.text || isRestored(database)) return;
    const name = user.text.toLowerCase();
    const isReserved =
      name === "rdsadmin" || (engineOf(database) === "postgres" && /^(admin|user|public|pg_.*)$/.test(name));
    if (isReserved) report(user, `the engine reserves the user name ${user.shown}`);
    else if (!/^[a-z]\w*$/.test(name))
      report(
        user,
        `the user name ${user.shown} must start with a letter, and have only letters, digits and underscores`,
      );
  },
};
