import type { Rule } from "../../../frame/rule.ts";
import { engineOf, RDS_TYPES } from "./engine.ts";

/** A password has at least eight characters, and no slash, at sign, double quote or space. */
export const masterPassword: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html",
  types: [...RDS_TYPES, "aws_docdb_cluster"],
  check(database, report) {
    const password = database.get(database.is("aws_db_instance") ? "password" : "master_password").revealed;
    const { text } = password;
    if (text && text.length < 8) report(password, "the password must have at least 8 characters");
    else if (text && /[/@" ]|[^ -~]/.test(text))
      report(password, 'the password may have only printable ASCII characters other than /, @, " and the space');
    else if (
      text &&
      text.length > 41 &&
      database.has("engine") &&
      (engineOf(database) === "mysql" || engineOf(database) === "mariadb")
    )
      report(password, "a password for this engine has at most 41 characters");

    const generator = password.target("random_password");
    const length = generator?.get("length");
    if (length?.number !== undefined && length.number < 8)
      report(password, "the password must have at least 8 characters", { with: [[length, "this one is shorter"]] });
    const own = generator?.get("override_special");
    if (own && generator?.get("special").or(true) && /[/@" ]/.test(own.or("@") ?? ""))
      report(password, 'the generated password may have a /, @ or ", which RDS refuses', {
        likely: true,
        help: "give the generator special = false, or override_special without them",
        with: [[own, "it is generated here"]],
      });
  },
};
