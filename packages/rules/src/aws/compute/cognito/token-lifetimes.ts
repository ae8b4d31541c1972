import type { Rule } from "../../../frame/rule.ts";

const MINUTES = new Map([
  ["seconds", 1 / 60],
  ["minutes", 1],
  ["hours", 60],
  ["days", 1440],
]);

/** Access and id tokens last from five minutes to a day. Their unit is the hour unless another is named. */
export const tokenLifetimes: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_TokenValidityUnitsType.html",
  types: ["aws_cognito_user_pool_client"],
  check(client, report) {
    for (const token of ["access_token", "id_token"]) {
      const validity = client.get(`${token}_validity`);
      const units = client.get("token_validity_units");
      const unit = units.isUnset ? "hours" : units.get(token).or("hours");
      const minutes = (validity.number ?? 0) * (MINUTES.get(unit ?? "") ?? 0);
      if (minutes > 0 && (minutes < 5 || minutes > 1440))
        report(validity, `the token lasts ${validity.shown} ${unit}, and must last from 5 minutes to 1 day`, {
          help: "token_validity_units sets the unit",
        });
    }
  },
};
