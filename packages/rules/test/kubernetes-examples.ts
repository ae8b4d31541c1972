// The arguments of `testRule`. e2e/services/kubernetes-rules.test.ts sends the same programs to a real API server.
import { autoscalerRange } from "../src/kubernetes/autoscaler-range.ts";
import { claimSize } from "../src/kubernetes/claim-size.ts";
import { containerSettings } from "../src/kubernetes/container-settings.ts";
import { cronSchedule } from "../src/kubernetes/cron-schedule.ts";
import { dataKeys } from "../src/kubernetes/data-keys.ts";
import { disruptionBudget } from "../src/kubernetes/disruption-budget.ts";
import { ingressRules } from "../src/kubernetes/ingress-rules.ts";
import { labelSyntax } from "../src/kubernetes/label-syntax.ts";
import { objectName } from "../src/kubernetes/object-name.ts";
import { objectValues } from "../src/kubernetes/object-values.ts";
import { podValues } from "../src/kubernetes/pod-values.ts";
import { probeHandler } from "../src/kubernetes/probe-handler.ts";
import { resourceQuantities } from "../src/kubernetes/resource-quantities.ts";
import { restartPolicy } from "../src/kubernetes/restart-policy.ts";
import { roleSubjects } from "../src/kubernetes/role-subjects.ts";
import { rolloutStrategy } from "../src/kubernetes/rollout-strategy.ts";
import { selectorMatch } from "../src/kubernetes/selector-match.ts";
import { servicePorts } from "../src/kubernetes/service-ports.ts";
import { volumeMounts } from "../src/kubernetes/volume-mounts.ts";

const named = (type, body) => `unit "kubernetes_${type}" "web" { metadata { name = "web" }\n${body} }`;
const IMAGE = 'name = "web"; image = "nginx:1.27"';
const pod = (container, spec = "") => named("pod_v1", `spec { container { ${IMAGE}; ${container} }; ${spec} }`);
const TEMPLATE = `template { metadata { labels = { app = "web" } }; spec { container { ${IMAGE} } } }`;
const SELECTOR = 'selector { match_labels = { app = "web" } }';
const deployment = (more) => named("deployment_v1", `spec { ${SELECTOR}; ${TEMPLATE}; ${more} }`);
const JOB = `template { spec { restart_policy = "Never"; container { ${IMAGE} } } }`;
const cronJob = (more) => named("cron_job_v1", `spec { job_template { spec { ${JOB} } }; ${more} }`);
const service = (spec) => named("service_v1", `spec { ${spec} }`);
const BACKEND = 'backend { service { name = "web"; port { number = 80 } } }';
const scaler = (more) =>
  named(
    "horizontal_pod_autoscaler_v2",
    `spec { scale_target_ref { api_version = "apps/v1"; kind = "Deployment"; name = "web" }; ${more} }`,
  );

export const examples = [
  [
    objectName,
    "an underscore in a name",
    'error: metadata.name cannot be "app_config"',
    `unit "kubernetes_config_map_v1" "a" { metadata { name = "app«_|-»config" } }`,
  ],

  [
    objectName,
    "a dot in a service's name",
    'error: metadata.name cannot be "web.api"',
    `unit "kubernetes_service_v1" "a" { metadata { name = "web«.|-»api" }; spec { port { port = 80 } } }`,
  ],

  [
    labelSyntax,
    "a slash in a label's value",
    'error: cannot be "feature/login"',
    `unit "kubernetes_config_map_v1" "a" { metadata { name = "a"; labels = { branch = "feature«/|-»login" } } }`,
  ],

  [
    labelSyntax,
    "a space in an annotation's key",
    'error: cannot have the key "owned by"',
    `unit "kubernetes_config_map_v1" "a" { metadata { name = "a"; annotations = { "owned« |-»by" = "the web team" } } }`,
  ],

  [
    dataKeys,
    "a slash in a key",
    'error: cannot have the key "conf.d/site"',
    named("config_map_v1", 'data = { "conf.d«/|-»site" = "on" }'),
  ],

  [
    dataKeys,
    "a TLS secret without its key",
    'error: needs the key "tls.key"',
    named("secret_v1", 'type = "kubernetes.io/tls"; string_data = { "tls.crt" = "a", "«key|tls.key»" = "b" }'),
  ],

  [
    selectorMatch,
    "a selector that misses its template",
    'error: the selector asks for app = "frontend"',
    named("deployment_v1", 'spec { selector { match_labels = { app = "«frontend|web»" } }; ' + TEMPLATE + " }"),
  ],

  [
    rolloutStrategy,
    "Recreate with a rolling update",
    "error: the Recreate strategy cannot have",
    deployment('strategy { type = "«Recreate|RollingUpdate»"; rolling_update { max_surge = "25%" } }'),
  ],

  [
    rolloutStrategy,
    "a rolling update that cannot start",
    "error: cannot both be 0",
    deployment('strategy { rolling_update { max_surge = "«0|25»%"; max_unavailable = "0%" } }'),
  ],

  [
    objectValues,
    "a type of service in lower case",
    'error: spec.type cannot be "nodeport"',
    service('type = "«nodeport|NodePort»"; port { port = 80 }'),
  ],

  [
    objectValues,
    "a port that is too high",
    "error: it must be from 1 to 65535",
    service("port { port = «80800|8080» }"),
  ],

  [objectValues, "negative replicas", "error: must be at least 0", deployment("replicas = «-1|1»")],

  [
    objectValues,
    "a policy for concurrency that does not exist",
    'error: cannot be "Skip"',
    cronJob('schedule = "0 3 * * *"; concurrency_policy = "«Skip|Forbid»"'),
  ],

  [
    objectValues,
    "a cluster-wide binding to a Role",
    'error: it must be "ClusterRole"',
    named(
      "cluster_role_binding_v1",
      'role_ref { api_group = "rbac.authorization.k8s.io"; kind = "«|Cluster»Role"; name = "view" }',
    ),
  ],

  [
    podValues,
    "a pull policy in the wrong case",
    'error: cannot be "ifNotPresent"',
    pod('image_pull_policy = "«i|I»fNotPresent"'),
  ],

  [
    podValues,
    "a long name for a port",
    "error: at most 15 characters",
    pod('port { container_port = 9090; name = "«prometheus-|»metrics" }'),
  ],

  [
    podValues,
    "an underscore in a volume's name",
    'error: cannot be "app_data"',
    pod("", 'volume { name = "app«_|-»data"; empty_dir {} }'),
  ],

  [
    restartPolicy,
    "a job that always restarts",
    'error: it must be "OnFailure" or "Never"',
    named("job_v1", 'spec { template { spec { restart_policy = "«Always|Never»"; container { ' + IMAGE + " } } } }"),
  ],

  [
    restartPolicy,
    "a job without a restart policy",
    "error: a job needs",
    named("job_v1", 'spec { template { spec { «|restart_policy = "Never";» container { ' + IMAGE + " } } } }"),
  ],

  [
    containerSettings,
    "two containers with one name",
    'error: has the name "web" too',
    pod("", 'container { name = "«web|proxy»"; image = "envoy" }'),
  ],

  [
    containerSettings,
    "a variable with two sources",
    "error: a variable with value_from cannot have",
    pod('env { name = "A"; «value = "a";|» value_from { field_ref { field_path = "metadata.name" } } }'),
  ],

  [
    probeHandler,
    "a probe without a handler",
    "error: a probe needs",
    pod("liveness_probe { period_seconds = 5; «|tcp_socket { port = 80 }» }"),
  ],

  [
    probeHandler,
    "a liveness probe that wants two successes",
    "error: must be 1",
    pod("«liveness|readiness»_probe { success_threshold = 2; tcp_socket { port = 80 } }"),
  ],

  [
    resourceQuantities,
    "megabytes as MB",
    "error: it must be a quantity",
    pod('resources { limits = { memory = "512«MB|Mi»" } }'),
  ],

  [
    resourceQuantities,
    "a request above its limit",
    "error: is above its limit",
    pod('resources { requests = { cpu = "«1100m|1000m»" }; limits = { cpu = "1" } }'),
  ],

  [
    volumeMounts,
    "a mount without its volume",
    'error: has no volume named "data"',
    pod('volume_mount { name = "data"; mount_path = "/data" }', 'volume { name = "«cache|data»"; empty_dir {} }'),
  ],

  [
    servicePorts,
    "a node port on a ClusterIP service",
    "error: cannot have spec.port[0].node_port",
    service('type = "«ClusterIP|NodePort»"; port { port = 80; node_port = 30080 }'),
  ],

  [
    servicePorts,
    "several ports without names",
    "error: a Service with several ports needs",
    service('port { name = "http"; port = 80 }; port { «|name = "https";» port = 443 }'),
  ],

  [
    servicePorts,
    "a node port outside the usual range",
    "warning: from 30000 to 32767",
    service('type = "NodePort"; port { port = 80; node_port = «8080|30081» }'),
  ],

  [
    servicePorts,
    "a headless load balancer",
    "error: cannot be headless",
    service('type = "«LoadBalancer|ClusterIP»"; cluster_ip = "None"; port { port = 80 }'),
  ],

  [cronSchedule, "six fields", "error: must have five fields", cronJob('schedule = "«0 |»0 3 * * *"')],

  [cronSchedule, "Sunday as 7", "error: no day of the week", cronJob('schedule = "0 3 * * «7|0»"')],

  [
    autoscalerRange,
    "a minimum above the maximum",
    "error: which is above",
    scaler("min_replicas = «6|2»; max_replicas = 4"),
  ],

  [
    disruptionBudget,
    "both ends of a budget",
    "error: cannot have spec.max_unavailable",
    named("pod_disruption_budget_v1", "spec { " + SELECTOR + "; min_available = 1; «max_unavailable = 1|» }"),
  ],

  [
    claimSize,
    "a claim without a size",
    "error: a claim needs spec.resources.requests.storage",
    named(
      "persistent_volume_claim_v1",
      'spec { access_modes = ["ReadWriteOnce"]; resources { «limits|requests» = { storage = "1Gi" } } }',
    ),
  ],

  [
    ingressRules,
    "a URL for a host",
    "error: must be a host name",
    named(
      "ingress_v1",
      'spec { rule { host = "«https://|»example.com"; http { path { path = "/"; path_type = "Prefix"; ' +
        BACKEND +
        " } } } }",
    ),
  ],

  [
    ingressRules,
    "a relative path",
    'error: it must start with "/"',
    named("ingress_v1", 'spec { rule { http { path { path = "«|/»api"; path_type = "Prefix"; ' + BACKEND + " } } } }"),
  ],

  [
    roleSubjects,
    "a service account with an API group",
    "error: cannot have subject[0].api_group",
    named(
      "role_binding_v1",
      'role_ref { api_group = "rbac.authorization.k8s.io"; kind = "Role"; name = "view" }; subject { kind = "«ServiceAccount|User»"; name = "web"; api_group = "rbac.authorization.k8s.io" }',
    ),
  ],

  [
    roleSubjects,
    "a rule without API groups",
    "error: needs rule[0].api_groups",
    named("role_v1", 'rule { resources = ["pods"]; verbs = ["get"]; «|api_groups = [""]» }'),
  ],
] as const;
