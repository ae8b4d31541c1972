import type { Rule } from "../../frame/rule.ts";
import { excludes, isBlank, needs, pick } from "../../values/presence.ts";

const VERSION = /^(MYSQL_\d+_\d+(_\d+)?|POSTGRES_(9_6|[1-9]\d)|SQLSERVER_20\d\d_(STANDARD|ENTERPRISE|EXPRESS|WEB))$/;

/** A Cloud SQL instance has the settings of its engine and its edition, and a way to be reached. */
export const databaseSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://cloud.google.com/sql/docs/mysql/admin-api/rest/v1/instances",
  types: ["google_sql_database_instance"],
  check(instance, report) {
    const [version, settings] = [instance.get("database_version"), instance.get("settings")];
    const [backup, network, tier, edition] = [
      settings.get("backup_configuration"),
      settings.get("ip_configuration"),
      settings.get("tier"),
      settings.get("edition"),
    ];
    const [engine, major] = version.text?.split("_") ?? [];
    if (version.text && !VERSION.test(version.text))
      return report(version, `${version.shown} is not a known version`, {
        code: "unlisted-value",
        help: 'write "POSTGRES_16" or "MYSQL_8_0", for example',
      });
    if (engine)
      excludes(
        report,
        [version, `a ${engine} instance`],
        [backup.get(engine === "MYSQL" ? "point_in_time_recovery_enabled" : "binary_log_enabled")],
      );
    const availability = settings.get("availability_type");
    if (engine === "MYSQL" && availability.text === "REGIONAL" && isBlank(instance.get("master_instance_name")))
      needs(report, [availability, "a regional MySQL instance"], [backup.get("binary_log_enabled")], { likely: true });
    if (engine === "SQLSERVER" && pick(instance, "master_instance_name", "root_password_wo", "clone").every(isBlank))
      needs(report, [version, "a SQL Server instance"], [instance.get("root_password")], {
        likely: instance.isAdopted,
      });
    if (network.get("ipv4_enabled").bool === false && isBlank(network.get("psc_config")))
      needs(
        report,
        [network.get("ipv4_enabled"), "an instance without a public address"],
        [network.get("private_network")],
      );
    if (tier.text && !/^(db-|D\d)/.test(tier.text))
      report(tier, `${tier.shown} is not a tier`, {
        code: "invalid-value",
        help: 'write "db-f1-micro" or "db-custom-2-7680", for example',
      });
    else if (
      /^db-(f1|g1|custom)-/.test(tier.text ?? "") &&
      (edition.text === "ENTERPRISE_PLUS" || (edition.isUnset && engine === "POSTGRES" && Number(major) >= 16))
    )
      report(tier, `the Enterprise Plus edition, which is the default from PostgreSQL 16, has no tier ${tier.shown}`, {
        likely: edition.isUnset,
        help: 'set edition = "ENTERPRISE"',
        with: [[edition, "the edition is here"]],
      });
  },
};
