import type { Rule } from "../../../frame/rule.ts";

/** A key pair takes a public key. */
export const publicKey: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_ImportKeyPair.html",
  types: ["aws_key_pair"],
  check(pair, report) {
    const key = pair.get("public_key");
    if (key.text?.includes("PRIVATE KEY")) report(pair, "public_key holds a private key");
    else if (key.text !== undefined && /^[~./]\S*$|\.pub$/.test(key.text))
      report(key, `${key.shown} is a path, and the key itself is needed`, { help: "write file(...)" });
  },
};
