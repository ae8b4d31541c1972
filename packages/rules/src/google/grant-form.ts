import type { Rule } from "../frame/rule.ts";

const KINDS =
  /^(user|serviceAccount|group|domain|principal|principalSet|principalHierarchy|deleted|iamMember|project(Owner|Editor|Viewer)|specialGroup|userByEmail|groupByEmail):/;

/** An IAM grant names a role by its path, and a member with its kind. */
export const grantForm: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://cloud.google.com/iam/docs/principal-identifiers",
  types: ["gcp_*"],
  check(unit, report) {
    if (!/_iam_(member|binding)$/.test(unit.type.terraform ?? "") || !unit.has("role")) return;
    const role = unit.get("role");
    if (
      role.text &&
      !/^(roles|(projects|organizations)\/[^/]+\/roles)\/[\w.]+$/.test(role.text) &&
      !unit.type.terraform?.startsWith("google_bigquery_dataset")
    )
      report(role, `${role.shown} must be a role's path, such as "roles/storage.objectViewer"`, {
        meant: /^[\w.]+$/.test(role.text) ? `roles/${role.text}` : undefined,
      });
    if (role.reference?.attribute === "role_id")
      report(role, "a role's own id is not its path", { code: "wrong-reference", readInstead: "name" });
    for (const member of unit.all(unit.has("member") ? "member" : "members")) {
      const [start, rest] = member.pieces;
      const kind = start?.text?.includes(":") ? start.text : undefined;
      const account = (rest ?? member).target("google_service_account") && (rest ?? member).reference?.attribute;
      if (kind && !KINDS.test(kind))
        report(member, `a member's kind cannot be ${JSON.stringify(kind.split(":", 1).join().slice(0, 40))}`, {
          code: "unlisted-value",
          help: "write user:, serviceAccount:, group: or domain:",
        });
      else if (account && !rest && account !== "member")
        report(member, `${member.shown} lacks the prefix serviceAccount:`, {
          code: "wrong-reference",
          readInstead: "member",
        });
      else if (
        account &&
        member.pieces.length === 2 &&
        kind?.endsWith(":") &&
        ["id", "name", "member", "account_id"].includes(account)
      )
        report(member, `a member is named by its email, and this is the account's ${account}`, {
          code: "wrong-reference",
          help: "read the account's member, which has the prefix too",
        });
      else if (kind?.startsWith("user:") && (account || kind.endsWith(".gserviceaccount.com")))
        report(member, "a service account needs the prefix serviceAccount:, and not user:");
    }
  },
};
