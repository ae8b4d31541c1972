import type { Rule } from "../../../frame/rule.ts";
import { engineOf, RDS_TYPES } from "./engine.ts";

const ENGINES_OF_LOG = new Map([
  ["postgresql", ["postgres"]],
  ["general", ["mysql", "mariadb"]],
  ["slowquery", ["mysql", "mariadb"]],
  ["error", ["mysql", "mariadb", "sqlserver"]],
  ["audit", ["mysql", "mariadb", "oracle", "sqlserver"]],
  ["alert", ["oracle"]],
  ["listener", ["oracle"]],
  ["trace", ["oracle"]],
  ["agent", ["sqlserver"]],
]);

/** Each engine exports its own kinds of log. */
export const logExports: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html",
  types: RDS_TYPES,
  check(database, report) {
    const engine = engineOf(database);
    for (const log of engine ? database.all("enabled_cloudwatch_logs_exports") : []) {
      const engines = ENGINES_OF_LOG.get(log.text ?? "");
      if (engine && engines && !engines.includes(engine))
        report(log, `the engine ${database.get("engine").text} has no log ${log.shown}`, {
          with: [[database.get("engine"), "this is the engine"]],
        });
    }
  },
};
