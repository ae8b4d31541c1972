import type { Rule } from "../frame/rule.ts";
import { checkPaths } from "../limits/check-values.ts";
import type { ValueLimits } from "../limits/limits.ts";
import { forType } from "../values/by-type.ts";
import { DNS_LABEL } from "./names.ts";
import { PORT, PORT_NAME, PROTOCOL, oneOf } from "./pods.ts";

const COUNT: ValueLimits = { min: 0 };
const ACCESS_MODES = oneOf("ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod");
const VOLUME = { "spec.access_modes": ACCESS_MODES, "spec.volume_mode": oneOf("Filesystem", "Block") };
const JOB = {
  backoff_limit: COUNT,
  completions: COUNT,
  parallelism: COUNT,
  completion_mode: oneOf("NonIndexed", "Indexed"),
};
const under = (path: string): Record<string, ValueLimits> =>
  Object.fromEntries(Object.entries(JOB).map(([name, limits]) => [`${path}.${name}`, limits]));
const SUBJECTS = { "subject.kind": oneOf("User", "Group", "ServiceAccount") };

const LIMITS: Readonly<Record<string, Readonly<Record<string, ValueLimits>>>> = {
  kubernetes_deployment_v1: {
    "spec.replicas": COUNT,
    "spec.strategy.type": oneOf("RollingUpdate", "Recreate"),
    "spec.selector.match_expressions.operator": oneOf("In", "NotIn", "Exists", "DoesNotExist"),
  },
  kubernetes_stateful_set_v1: {
    "spec.replicas": COUNT,
    "spec.update_strategy.type": oneOf("RollingUpdate", "OnDelete", "Recreate"),
    "spec.pod_management_policy": oneOf("OrderedReady", "Parallel"),
    "spec.volume_claim_template.spec.access_modes": ACCESS_MODES,
  },
  kubernetes_daemon_set_v1: { "spec.update_strategy.type": oneOf("RollingUpdate", "OnDelete") },
  kubernetes_job_v1: under("spec"),
  kubernetes_cron_job_v1: {
    "spec.concurrency_policy": oneOf("Allow", "Forbid", "Replace"),
    ...under("spec.job_template.spec"),
  },
  kubernetes_service_v1: {
    "spec.type": oneOf("ClusterIP", "NodePort", "LoadBalancer", "ExternalName"),
    "spec.session_affinity": oneOf("None", "ClientIP"),
    "spec.external_traffic_policy": oneOf("Cluster", "Local"),
    "spec.load_balancer_source_ranges": { format: "cidr" },
    "spec.port.port": PORT,
    "spec.port.protocol": PROTOCOL,
    "spec.port.name": DNS_LABEL,
    "spec.port.target_port": { ...PORT_NAME, max: 65535 },
  },
  kubernetes_persistent_volume_claim_v1: VOLUME,
  kubernetes_persistent_volume_v1: {
    ...VOLUME,
    "spec.persistent_volume_reclaim_policy": oneOf("Retain", "Delete", "Recycle"),
  },
  kubernetes_storage_class_v1: {
    reclaim_policy: oneOf("Retain", "Delete"),
    volume_binding_mode: oneOf("Immediate", "WaitForFirstConsumer"),
  },
  kubernetes_ingress_v1: { "spec.rule.http.path.path_type": oneOf("Exact", "Prefix", "ImplementationSpecific") },
  kubernetes_network_policy_v1: {
    "spec.policy_types": oneOf("Ingress", "Egress"),
    "spec.ingress.ports.protocol": PROTOCOL,
    "spec.egress.ports.protocol": PROTOCOL,
    "spec.ingress.from.ip_block.cidr": { format: "cidr" },
    "spec.egress.to.ip_block.cidr": { format: "cidr" },
  },
  kubernetes_horizontal_pod_autoscaler_v2: {
    "spec.max_replicas": { min: 1 },
    "spec.metric.type": oneOf("Resource", "ContainerResource", "Pods", "Object", "External"),
    "spec.metric.resource.target.type": oneOf("Utilization", "AverageValue", "Value"),
  },
  kubernetes_role_binding_v1: {
    ...SUBJECTS,
    "role_ref.kind": oneOf("Role", "ClusterRole"),
    "role_ref.api_group": oneOf("rbac.authorization.k8s.io"),
  },
  kubernetes_cluster_role_binding_v1: {
    ...SUBJECTS,
    "role_ref.kind": oneOf("ClusterRole"),
    "role_ref.api_group": oneOf("rbac.authorization.k8s.io"),
  },
};

/** The lists of values and the ranges in each kind of object. */
export const objectValues: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/reference/kubernetes-api/",
  types: Object.keys(LIMITS),
  check(unit, report) {
    checkPaths(unit, forType(LIMITS, unit) ?? {}, report);
  },
};
