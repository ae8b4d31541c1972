import type { Attribute } from "../frame/attribute.ts";
import type { Rule } from "../frame/rule.ts";
import type { Unit } from "../frame/unit.ts";
import { checkValue } from "../limits/check-values.ts";
import { WORKLOADS, containersOf } from "./pods.ts";

const POWERS = new Map([
  ["n", -3],
  ["u", -2],
  ["m", -1],
  ...[..."kMGTPE"].map((letter, index) => [letter, index + 1] as const),
  ["K", 1],
]);

function amountOf({ text, number }: Attribute): number | undefined {
  const [, digits, letter = "", binary] = /^([\d.]+)([numkKMGTPE])(i)?$/.exec(text ?? "") ?? [];
  return number ?? (digits ? Number(digits) * (binary ? 1024 : 1000) ** (POWERS.get(letter) ?? 0) : undefined);
}

function resourcesOf(unit: Unit): readonly Attribute[] {
  if (unit.is("kubernetes_persistent_volume_claim_v1")) return unit.all("spec.resources");
  const claims = unit.is("kubernetes_stateful_set_v1") ? unit.all("spec.volume_claim_template.spec.resources") : [];
  return [...claims, ...containersOf(unit).flatMap((container) => container.all("resources"))];
}

/** Requests and limits are quantities, and a request is no more than its limit. */
export const resourceQuantities: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/",
  types: [...WORKLOADS, "kubernetes_persistent_volume_claim_v1"],
  check(unit, report) {
    for (const resources of resourcesOf(unit)) {
      const [requests, limits] = [resources.get("requests"), resources.get("limits")];
      for (const [name, quantity] of [...requests.entries, ...limits.entries]) {
        const meant = quantity.text?.replace(
          /^([\d.]+) ?([kmgt])i?b$/i,
          (_, digits: string, letter: string) => `${digits}${letter.toUpperCase()}i`,
        );
        checkValue(quantity, { format: "quantity" }, report, () => (meant === quantity.text ? {} : { meant }));
        if (name === "memory" && /^\d{1,4}m$/.test(quantity.text ?? ""))
          report(quantity, `${quantity.shown} is thousandths of a byte`, {
            likely: true,
            meant: quantity.text?.replace("m", "Mi"),
          });
      }
      for (const [name, request] of requests.entries)
        if (name !== "storage" && (amountOf(request) ?? 0) > (amountOf(limits.at(name)) ?? Infinity) * (1 + 1e-9))
          report(request, `the request for ${name}, ${request.shown}, is above its limit, ${limits.at(name).shown}`, {
            code: "invalid-combination",
            with: [[limits.at(name), "the limit is here"]],
          });
    }
  },
};
