import type { Attribute } from "../frame/attribute.ts";
import type { Unit } from "../frame/unit.ts";
import type { ValueLimits } from "../limits/limits.ts";
import { forType } from "../values/by-type.ts";

/** The way to the pod, or to its template, in each kind of workload. */
const PODS: Readonly<Record<string, string>> = {
  kubernetes_pod_v1: "",
  kubernetes_deployment_v1: "spec.template",
  kubernetes_stateful_set_v1: "spec.template",
  kubernetes_daemon_set_v1: "spec.template",
  kubernetes_job_v1: "spec.template",
  kubernetes_cron_job_v1: "spec.job_template.spec.template",
};

export const WORKLOADS = Object.keys(PODS);

export function podOf(unit: Unit): Attribute {
  const path = forType(PODS, unit);
  return path ? unit.get(path) : unit;
}

export const containersOf = (unit: Unit): readonly Attribute[] => [
  ...podOf(unit).all("spec.init_container"),
  ...podOf(unit).all("spec.container"),
];

export const PORT: ValueLimits = { min: 1, max: 65535 };
export const PROTOCOL: ValueLimits = { orEmpty: true, values: ["TCP", "UDP", "SCTP"] };
export const PORT_NAME: ValueLimits = {
  orEmpty: true,
  maxLength: 15,
  characters: { allowed: "a0-", first: "a0", last: "a0", single: "-" },
};

/** An empty string stands for the default. */
export const oneOf = (...values: readonly string[]): ValueLimits => ({ orEmpty: true, values });
