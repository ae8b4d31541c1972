import type { Rule } from "../../frame/rule.ts";
import { checkValue } from "../../limits/check-values.ts";
import { isGiven, needs } from "../../values/presence.ts";

const RESERVED = ["admin", "administrator", "root", "guest", "public"];
const CLASSES = [/[a-z]/, /[A-Z]/, /\d/, /[^a-zA-Z\d]/];

/** A database server's administrator has a name that is not reserved, and a password with three kinds of characters. */
export const serverLogin: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/sql/relational-databases/security/password-policy",
  types: ["azurerm_mssql_server", "azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"],
  check(server, report) {
    const isSql = server.is("azurerm_mssql_server");
    checkValue(server.get("administrator_login"), { except: [...RESERVED, isSql ? "sa" : "azure_superuser"] }, report);
    const password = server.get(isSql ? "administrator_login_password" : "administrator_password");
    const { text } = password.revealed;
    if (text && (text.length < 8 || CLASSES.filter((kind) => kind.test(text)).length < 3))
      report(
        password,
        "the password needs 8 characters, and three of these kinds: capitals, lower-case letters, digits and others",
        { likely: !isSql },
      );
    if (!isSql && isGiven(server.get("delegated_subnet_id")))
      needs(report, [server.get("delegated_subnet_id"), "a server in a subnet"], [server.get("private_dns_zone_id")], {
        code: "invalid-combination",
      });
    if (
      server.is("azurerm_postgresql_flexible_server") &&
      isGiven(server.get("delegated_subnet_id")) &&
      server.get("public_network_access_enabled").or(true) === true
    )
      report(
        server.get("public_network_access_enabled"),
        "a server in a subnet needs public_network_access_enabled = false",
        { code: "invalid-combination" },
      );
  },
};
