import type { Rule } from "../frame/rule.ts";
import { checkPaths } from "../limits/check-values.ts";
import type { ValueLimits } from "../limits/limits.ts";
import { DATA_KEY, DNS_LABEL, DNS_NAME } from "./names.ts";
import { PORT, PORT_NAME, PROTOCOL, WORKLOADS, containersOf, oneOf, podOf } from "./pods.ts";

const POD: Readonly<Record<string, ValueLimits>> = {
  dns_policy: oneOf("ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"),
  service_account_name: DNS_NAME,
  hostname: DNS_LABEL,
  "volume.name": DNS_LABEL,
  "toleration.operator": oneOf("Equal", "Exists", "Lt", "Gt"),
  "toleration.effect": oneOf("NoSchedule", "PreferNoSchedule", "NoExecute"),
  "topology_spread_constraint.when_unsatisfiable": oneOf("DoNotSchedule", "ScheduleAnyway"),
  "volume.empty_dir.size_limit": { orEmpty: true, format: "quantity" },
};

const CONTAINER: Readonly<Record<string, ValueLimits>> = {
  name: DNS_LABEL,
  image_pull_policy: oneOf("Always", "IfNotPresent", "Never"),
  "port.container_port": PORT,
  "port.protocol": PROTOCOL,
  "port.name": PORT_NAME,
  "env.name": { patterns: ["^[^=]+$"] },
  "env.value_from.secret_key_ref.key": DATA_KEY,
  "env.value_from.config_map_key_ref.key": DATA_KEY,
};

/** The lists of values, the names and the ranges in a pod. */
export const podValues: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/reference/kubernetes-api/workload-resources/pod-v1/",
  types: WORKLOADS,
  check(unit, report) {
    checkPaths(podOf(unit).get("spec"), POD, report);
    for (const container of containersOf(unit)) checkPaths(container, CONTAINER, report);
  },
};
