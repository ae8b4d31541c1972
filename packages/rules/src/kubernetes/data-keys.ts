import type { Rule } from "../frame/rule.ts";
import { breachOf } from "../limits/breach.ts";
import { checkKeys } from "../limits/check-values.ts";
import { isGiven, pick } from "../values/presence.ts";
import { DATA_KEY } from "./names.ts";

const NEEDED_KEYS = new Map([
  ["kubernetes.io/tls", ["tls.crt", "tls.key"]],
  ["kubernetes.io/dockerconfigjson", [".dockerconfigjson"]],
  ["kubernetes.io/ssh-auth", ["ssh-privatekey"]],
]);

/** The keys of a ConfigMap or a Secret are file names, and some types of Secret need certain ones. */
export const dataKeys: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/configuration/secret/",
  types: ["kubernetes_config_map_v1", "kubernetes_secret_v1"],
  check(unit, report) {
    const isSecret = unit.is("kubernetes_secret_v1");
    const maps = pick(unit, "binary_data", isSecret ? "string_data" : "data");
    if (!isSecret) return maps.forEach((map) => checkKeys(map, DATA_KEY, report));
    // The keys may be as secret as the values, so no message repeats one.
    const keys = maps.flatMap(({ revealed }) => revealed.entries.map(([key]) => key));
    const type = unit.get("type");
    const breach = keys.map((key) => breachOf(key, DATA_KEY)).find(Boolean);
    if (breach) report(maps.find(isGiven) ?? unit, `a key of a Secret must ${breach.requirement}`);
    const missing = NEEDED_KEYS.get(type.text ?? "")?.find((key) => !keys.includes(key));
    if (missing && maps.every(({ count }) => count !== undefined))
      report(type, `a Secret of type ${type.text} needs the key "${missing}"`, { code: "invalid-combination" });
  },
};
