import type { Unit } from "../frame/unit.ts";
import type { ValueLimits } from "../limits/limits.ts";
import { forType } from "../values/by-type.ts";

export const DNS_LABEL: ValueLimits = {
  orEmpty: true,
  maxLength: 63,
  characters: { allowed: "a0-", first: "a0", last: "a0" },
};
export const DNS_NAME: ValueLimits = {
  orEmpty: true,
  maxLength: 253,
  characters: { allowed: "a0-.", first: "a0", last: "a0", single: "." },
};
export const LABEL_VALUE: ValueLimits = {
  orEmpty: true,
  maxLength: 63,
  characters: { allowed: "aA0-_.", first: "aA0", last: "aA0" },
};
export const DATA_KEY: ValueLimits = { maxLength: 253, characters: { allowed: "aA0-_." } };

/** Only kinds whose rule is known are here. A role, for one, may have nearly any name. */
const NAMES: Readonly<Record<string, ValueLimits>> = {
  ...Object.fromEntries(
    [
      "config_map",
      "secret",
      "service_account",
      "pod",
      "deployment",
      "daemon_set",
      "ingress",
      "network_policy",
      "persistent_volume",
      "persistent_volume_claim",
      "storage_class",
      "resource_quota",
      "limit_range",
      "priority_class",
    ].map((kind) => [`kubernetes_${kind}_v1`, DNS_NAME]),
  ),
  kubernetes_horizontal_pod_autoscaler_v2: DNS_NAME,
  kubernetes_namespace_v1: DNS_LABEL,
  kubernetes_service_v1: DNS_LABEL,
  kubernetes_stateful_set_v1: DNS_LABEL,
  kubernetes_job_v1: { ...DNS_NAME, maxLength: 63 },
  kubernetes_cron_job_v1: { ...DNS_NAME, maxLength: 52 },
};

export const objectNameLimits = (unit: Unit): ValueLimits | undefined => forType(NAMES, unit);

/** Whether it is an object of the API. A chart, a manifest and a list are not. */
export const isObject = (unit: Unit): boolean => unit.has("metadata") && unit.get("metadata").has("annotations");
