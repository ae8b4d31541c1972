import type { Rule } from "../../../frame/rule.ts";

const ENGINE = /^(mysql|mariadb|postgres|(custom-)?(oracle|sqlserver|db2)-[\w-]+)$/;

const MEANT = new Map([
  ["postgresql", "postgres"],
  ["psql", "postgres"],
  ["mssql", "sqlserver-se"],
  ["sqlserver", "sqlserver-se"],
  ["oracle", "oracle-se2"],
]);

/** An engine has one of RDS's names, and Aurora runs only as a cluster. */
export const engineName: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html",
  types: ["aws_db_instance"],
  check(database, report) {
    const engine = database.get("engine");
    const name = engine.text?.toLowerCase();
    if (!name || ENGINE.test(name)) return;
    if (name.startsWith("aurora"))
      report(engine, `${engine.shown} runs only as a cluster`, {
        likely: true,
        help: "use aws_rds_cluster with aws_rds_cluster_instance",
      });
    else {
      const meant = MEANT.get(name);
      report(engine, `RDS has no engine ${engine.shown}`, {
        meant,
        code: meant === undefined ? "unlisted-value" : "invalid-value",
      });
    }
  },
};
