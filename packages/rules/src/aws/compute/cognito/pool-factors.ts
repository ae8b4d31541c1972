import type { Rule } from "../../../frame/rule.ts";
import { isBlank, needs } from "../../../values/presence.ts";

/** A second factor, and verification by text message, need a way to send or check them. */
export const poolFactors: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_SetUserPoolMfaConfig.html",
  types: ["aws_cognito_user_pool"],
  check(pool, report) {
    const [mfa, sms] = [pool.get("mfa_configuration"), pool.get("sms_configuration")];
    if (pool.isAdopted) return;
    if ((mfa.text === "ON" || mfa.text === "OPTIONAL") && isBlank(sms) && isBlank(pool.get("email_mfa_configuration")))
      needs(
        report,
        [mfa, "a pool with a second factor, and no sms_configuration,"],
        [pool.get("software_token_mfa_configuration.enabled")],
      );
    const phone = pool.all("auto_verified_attributes").find(({ text }) => text === "phone_number");
    if (phone) needs(report, [phone, "verification of phone numbers"], [sms]);
  },
};
