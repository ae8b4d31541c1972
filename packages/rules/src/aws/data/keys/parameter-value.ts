import type { Rule } from "../../../frame/rule.ts";
import { excludes } from "../../../values/presence.ts";

/** A parameter's value is not empty and fits its tier, and only a secure one has a key. */
export const parameterValue: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/systems-manager/latest/APIReference/API_PutParameter.html",
  types: ["aws_ssm_parameter"],
  check(parameter, report) {
    const [value, type, tier] = [parameter.get("value").revealed, parameter.get("type"), parameter.get("tier")];
    if (value.text === "") report(value, "a parameter's value cannot be empty", { code: "invalid-value" });
    // Without a tier, the account's default applies, which may be the advanced one.
    const most = tier.or("Standard") === "Standard" ? 4096 : 8192;
    if ((value.text?.length ?? 0) > most)
      report(value, `a parameter of this tier holds at most ${most} characters`, {
        likely: tier.isUnset && (value.text?.length ?? 0) <= 8192,
        with: [[tier, "this is the tier"]],
      });
    if (type.text === "SecureString") excludes(report, [type, "a SecureString"], [parameter.get("insecure_value")]);
  },
};
