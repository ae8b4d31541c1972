import type { Rule } from "../../../frame/rule.ts";
import { engineOf, RDS_TYPES } from "./engine.ts";

const FAMILY = /^(postgres|mysql|mariadb|aurora-mysql|aurora-postgresql)(\d+(?:\.\d+)?)$/;

/** A parameter group's family is that of the database's engine and major version. */
export const parameterGroupFamily: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBParameterGroup.html",
  types: RDS_TYPES,
  check(database, report) {
    const group = database.get(
      database.is("aws_rds_cluster") ? "db_cluster_parameter_group_name" : "parameter_group_name",
    );
    const family = group.target("aws_db_parameter_group", "aws_rds_cluster_parameter_group")?.get("family");
    const [, familyEngine, familyVersion] =
      FAMILY.exec(family?.text ?? /^default\.(.*)/.exec(group.text ?? "")?.[1] ?? "") ?? [];
    const [engine, version] = [database.get("engine"), database.get("engine_version")];
    if (!familyEngine || !familyVersion || !engine.text || !engineOf(database)) return;
    const withFamily = family ? [[family, "this is its family"] as const] : [];
    if (familyEngine !== engine.text.toLowerCase())
      report(group, `the parameter group is for ${familyEngine}, and the engine is ${engine.text}`, {
        with: [...withFamily, [engine, "this is the engine"]],
      });
    else if (
      version.text &&
      !`${version.text}.`.startsWith(`${familyVersion}.`) &&
      !familyVersion.startsWith(`${version.text}.`)
    )
      report(group, `the parameter group is for version ${familyVersion}, and the engine's is ${version.text}`, {
        with: [...withFamily, [version, "this is the version"]],
      });
  },
};
