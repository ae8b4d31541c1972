import type { Attribute } from "../frame/attribute.ts";
import type { Report, Rule } from "../frame/rule.ts";
import { checkValue } from "../limits/check-values.ts";
import { LABEL_VALUE, isObject } from "./names.ts";
import { WORKLOADS, podOf } from "./pods.ts";

const KEY = /^([a-z\d]([a-z\d.-]{0,251}[a-z\d])?\/)?[A-Za-z\d]([\w.-]{0,61}[A-Za-z\d])?$/;

function checkKeyForm(map: Attribute, spelt: (key: string) => string, report: Report): void {
  for (const [key, entry] of map.entries)
    if (!entry.isUnset && !KEY.test(spelt(key)))
      report(entry, `${map.label} cannot have the key ${JSON.stringify(key.slice(0, 80))}`, {
        help: 'a key has up to 63 letters, digits, "-", "_" and ".", after an optional domain and "/"',
      });
}

/** The keys of labels and annotations, and the values of labels, are short and plain. */
export const labelSyntax: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/",
  types: ["kubernetes_*"],
  check(unit, report) {
    if (!isObject(unit)) return;
    const owners = [...new Set([unit, podOf(unit)])];
    const selectors = unit.is("kubernetes_service_v1")
      ? [unit.get("spec.selector")]
      : unit.is(...WORKLOADS)
        ? [podOf(unit).get("spec.node_selector")]
        : [];
    for (const map of [...owners.map((owner) => owner.get("metadata.labels")), ...selectors]) {
      checkKeyForm(map, (key) => key, report);
      for (const [, value] of map.entries) checkValue(value, LABEL_VALUE, report);
    }
    for (const owner of owners) checkKeyForm(owner.get("metadata.annotations"), (key) => key.toLowerCase(), report);
  },
};
