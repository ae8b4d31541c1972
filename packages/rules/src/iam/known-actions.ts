import { nearest } from "@ubx/diagnostics";
import { listNamed } from "../api/tables.ts";
import type { Rule } from "../frame/rule.ts";
import { POLICY_TYPES, forEachPolicy, type PolicyKind } from "./policies.ts";
import { oneOrMany } from "./statements.ts";
import { actionsOfService } from "./tables.ts";

/** The service whose actions alone a kind of policy may name. */
const OWN_SERVICE: Partial<Record<PolicyKind, string>> = { trust: "sts", bucket: "s3", topic: "sns" };

function exists(name: string, actions: readonly string[]): boolean {
  if (name === "*" || actions.includes(name)) return true;
  // Several stars in a row would make the pattern slow.
  const pattern = new RegExp(`^${name.replace(/\*+/g, ".*").replaceAll("?", ".")}$`, "i");
  return name.split("*").length > 4 || actions.some((action) => pattern.test(action));
}

/** An action is a service's prefix and one of its operations. */
export const knownActions: Rule = {
  code: "invalid-iam-policy",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/service-authorization/latest/reference/reference_policies_actions-resources-contextkeys.html",
  types: POLICY_TYPES,
  check(unit, reportTo) {
    forEachPolicy(unit, reportTo, ({ kind, statements }, report) => {
      for (const action of statements.flatMap((statement) => statement.action.flatMap(oneOrMany))) {
        const { text, shown } = action;
        if (!text || text === "*") continue;
        const [, prefix, name = ""] = /^\s*([\w-]+):([\w*?-]+)\s*$/.exec(text) ?? [];
        const [service = "", own = service] = [prefix?.toLowerCase(), OWN_SERVICE[kind]];
        const { actions } = actionsOfService(service) ?? {};
        if (!prefix)
          report(action, `${shown} must be a service and an action, such as "s3:GetObject"`, {
            likely: text.includes(":"),
          });
        else if (service !== own)
          report(action, `this policy can have only the actions of ${own}, and not ${shown}`, {
            likely: service.startsWith(own),
          });
        else if (!actions) {
          const meant = nearest(
            service,
            listNamed("services").filter((other) => other !== service),
          );
          if (meant && actionsOfService(meant))
            report(action, `"${prefix}" is not a known service`, { code: "unlisted-value", meant: `${meant}:${name}` });
        } else if (!exists(name, actions)) {
          const meant = nearest(name, actions);
          report(action, `${shown} is not a known action`, {
            code: "unlisted-value",
            meant: meant && `${prefix}:${meant}`,
          });
        }
      }
    });
  },
};
