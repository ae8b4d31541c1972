import type { Rule } from "../../../frame/rule.ts";

/** Aliases under `alias/aws/` belong to AWS. */
export const reservedAlias: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/kms/latest/APIReference/API_CreateAlias.html",
  types: ["aws_kms_alias"],
  check(alias, report) {
    const name = alias.get("name");
    if (name.text?.startsWith("alias/aws/"))
      report(name, `${name.shown} cannot be created, because aliases under alias/aws/ are reserved`);
  },
};
