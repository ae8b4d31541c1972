import type { Rule } from "../../../frame/rule.ts";

const MOST_BYTES = 16_384;

/** A launch template takes its user data in base64, and user data has at most 16 KB. */
export const userData: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/user-data.html",
  types: ["aws_launch_template", "aws_instance"],
  check(unit, report) {
    const data = unit.get("user_data").revealed;
    if (unit.is("aws_instance")) {
      if ((data.text?.length ?? 0) > MOST_BYTES && /[^\w+/=\s]/.test(data.text ?? ""))
        report(data, "user data may have at most 16 KB");
    } else if (data.pieces.some(({ text }) => /[^A-Za-z0-9+/=\s]/.test(text ?? "")))
      report(data, "a launch template takes its user data in base64", {
        help: "write base64encode(...) or filebase64(...)",
      });
    else if ((data.text?.replace(/[\s=]/g, "").length ?? 0) * 0.75 > MOST_BYTES + 1)
      report(data, "user data may have at most 16 KB before it is encoded");
  },
};
