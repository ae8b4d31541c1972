import type { Rule } from "../../../frame/rule.ts";
import { GROUP_TYPES } from "./group-rules.ts";

const REFUSED = /[^\w .:/()#,@[\]+=&;{}!$*-]/u;

/** A security group's name and descriptions are in a small set of characters. */
export const groupText: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateSecurityGroup.html",
  types: GROUP_TYPES,
  check(unit, report) {
    const name = unit.is("aws_security_group") ? [unit.get("name")] : [];
    for (const text of [...name, unit.get("description")]) {
      const [character] = REFUSED.exec(text.text ?? "") ?? [];
      if (character)
        report(text, `${text.label} cannot hold ${JSON.stringify(character)}`, {
          help: "it may have ASCII letters, digits, spaces and ._-:/()#,@[]+=&;{}!$*",
        });
    }
    for (const reserved of name.filter(({ text }) => text === "default" && !unit.isAdopted))
      report(reserved, 'the name "default" is reserved', {
        help: "use aws_default_security_group for a VPC's own group",
      });
  },
};
