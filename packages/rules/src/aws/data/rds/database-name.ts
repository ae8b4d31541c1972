import type { Rule } from "../../../frame/rule.ts";
import { engineOf, isRestored, RDS_TYPES } from "./engine.ts";

/** The first database's name starts with a letter and has no punctuation but underscores. SQL Server has none. */
export const databaseName: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html",
  types: [...RDS_TYPES, "aws_redshift_cluster"],
  check(database, report) {
    const name = database.get(database.is("aws_db_instance") ? "db_name" : "database_name");
    if (!name.text || isRestored(database)) return;
    const engine = database.has("engine") ? engineOf(database) : undefined;
    const most = engine === "oracle" ? 8 : engine === "postgres" ? 63 : 64;
    if (engine === "sqlserver") report(name, `a SQL Server instance cannot have ${name.label}`);
    else if (!/^[A-Za-z_][\w$]*$/.test(name.text))
      report(
        name,
        `the database name ${name.shown} must start with a letter, and have only letters, digits and underscores`,
        { meant: /^[A-Za-z][\w-]*$/.test(name.text) ? name.text.replaceAll("-", "_") : undefined },
      );
    else if (name.text.length > most)
      report(name, `the database name ${name.shown} may have at most ${most} characters`);
  },
};
