import type { Rule } from "../../../frame/rule.ts";
import { excludes } from "../../../values/presence.ts";

const USES = new Map([
  ["SYMMETRIC", ["ENCRYPT_DECRYPT"]],
  ["RSA", ["ENCRYPT_DECRYPT", "SIGN_VERIFY"]],
  ["ECC", ["SIGN_VERIFY", "KEY_AGREEMENT"]],
  ["HMAC", ["GENERATE_VERIFY_MAC"]],
]);

/** A key's use must fit its spec, and only a symmetric key rotates by itself. */
export const keySpec: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/kms/latest/APIReference/API_CreateKey.html",
  types: ["aws_kms_key"],
  check(key, report) {
    const [spec, usage] = [key.get("customer_master_key_spec"), key.get("key_usage")];
    const [family = "", used] = [spec.or("SYMMETRIC_DEFAULT")?.split("_")[0], usage.or("ENCRYPT_DECRYPT")];
    const allowed = USES.get(family);
    if (!allowed) return;
    if (used !== undefined && !allowed.includes(used) && !key.isAdopted)
      report(
        usage,
        `a key of spec ${spec.or("SYMMETRIC_DEFAULT")} is used for ${allowed.join(" or ")}, and not for ${used}`,
        { with: [[spec, "this is the spec"]] },
      );
    if (family !== "SYMMETRIC")
      excludes(report, [spec, `a key of spec ${spec.text}`], [key.get("enable_key_rotation")]);
  },
};
