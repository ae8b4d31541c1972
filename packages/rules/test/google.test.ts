import { clusterSettings } from "../src/google/compute/cluster-settings.ts";
import { jobSchedule } from "../src/google/compute/job-schedule.ts";
import { machineNetwork } from "../src/google/compute/machine-network.ts";
import { machineScheduling } from "../src/google/compute/machine-scheduling.ts";
import { machineValues } from "../src/google/compute/machine-values.ts";
import { nodePool } from "../src/google/compute/node-pool.ts";
import { runContainer } from "../src/google/compute/run-container.ts";
import { bucketSettings } from "../src/google/data/bucket-settings.ts";
import { databaseSettings } from "../src/google/data/database-settings.ts";
import { subscriptionTimes } from "../src/google/data/subscription-times.ts";
import { tableSchema } from "../src/google/data/table-schema.ts";
import { grantForm } from "../src/google/grant-form.ts";
import { googleRules } from "../src/google/index.ts";
import { labelText } from "../src/google/label-text.ts";
import { addressPurpose } from "../src/google/network/address-purpose.ts";
import { checkTimeout } from "../src/google/network/check-timeout.ts";
import { dnsNames } from "../src/google/network/dns-names.ts";
import { firewallRule } from "../src/google/network/firewall-rule.ts";
import { natSettings } from "../src/google/network/nat-settings.ts";
import { subnetRanges } from "../src/google/network/subnet-ranges.ts";
import { placeName } from "../src/google/place-name.ts";
import { testAllAreCovered, testRule } from "./support.ts";

const NETWORK = 'unit "google_compute_network" "main" { name = "main"; auto_create_subnetworks = false }\n';
const IN_NETWORK = "network = ~unit.google_compute_network.main.id";
const SUBNET = `unit "google_compute_subnetwork" "a" { name = "a"; ${IN_NETWORK}; region = "us-central1"; ip_cidr_range = "10.0.0.0/20"; secondary_ip_range { range_name = "pods"; ip_cidr_range = "10.4.0.0/14" } }\n`;
const FIREWALL = 'unit "google_compute_firewall" "a" { name = "a"; network = "default"';
const MACHINE =
  'unit "google_compute_instance" "a" { name = "a"; boot_disk { initialize_params { image = "debian-cloud/debian-12" } }';
const SMALL = `${MACHINE}; machine_type = "e2-small"; network_interface { network = "default" }`;
const CLUSTER = 'unit "google_container_cluster" "a" { name = "a"; initial_node_count = 1';
const database = (version, settings) =>
  `unit "google_sql_database_instance" "a" { name = "a"; database_version = "${version}"; settings { tier = "db-custom-1-3840"; edition = "ENTERPRISE"; ${settings} } }`;
const BUCKET = 'unit "google_storage_bucket" "a" { name = "acme-assets"; location = "EU"';
const ZONE = 'unit "google_dns_managed_zone" "a" { name = "a"; dns_name = "example.com." }\n';
const RECORD = 'unit "google_dns_record_set" "a" { managed_zone = ~unit.google_dns_managed_zone.a.name; ttl = 60';
const run = (container, template = "") =>
  `unit "google_cloud_run_v2_service" "a" { name = "a"; location = "us-central1"; template { containers { image = "nginx"; ${container} }; ${template} } }`;

testRule(
  placeName,
  "a region for a zone",
  "error: is a region, and not a zone",
  `${SMALL}; zone = "us-central1«|-a»" }`,
);

testRule(
  placeName,
  "a region as AWS spells it",
  "error: Google has no region",
  `unit "google_compute_address" "a" { name = "a"; region = "us-east«-|»1" }`,
);

testRule(
  labelText,
  "a capital in a label's key",
  'error: cannot have the key "Team"',
  `${BUCKET}; labels = { «T|t»eam = "web" } }`,
);

testRule(
  labelText,
  "an address in a label",
  'error: cannot be "web@example.com"',
  `${BUCKET}; labels = { team = "web«@example.com|»" } }`,
);

testRule(
  subnetRanges,
  "a subnet that overlaps a secondary range",
  'error: overlaps "10.4.0.0/14"',
  `${NETWORK}${SUBNET}unit "google_compute_subnetwork" "b" { name = "b"; ${IN_NETWORK}; ip_cidr_range = "10.«5|8».0.0/20" }`,
);

testRule(
  subnetRanges,
  "a subnet in the range of auto mode",
  "error: overlaps 10.128.0.0/9",
  `unit "google_compute_network" "main" { name = "main"; «|auto_create_subnetworks = false» }
   unit "google_compute_subnetwork" "b" { name = "b"; ${IN_NETWORK}; ip_cidr_range = "10.200.0.0/20" }`,
);

testRule(
  firewallRule,
  "ports for ICMP",
  "error: a rule for icmp cannot have",
  `${FIREWALL}; source_tags = ["web"]; allow { protocol = "«icmp|tcp»"; ports = ["80"] } }`,
);

testRule(
  firewallRule,
  "an ingress rule without a source",
  "error: an ingress rule needs",
  `${FIREWALL}; «|source_tags = ["web"];» allow { protocol = "tcp" } }`,
);

testRule(
  firewallRule,
  "a list of ports in one string",
  "error: must be a port or a range",
  `${FIREWALL}; source_tags = ["web"]; allow { protocol = "tcp"; ports = ["80«,|-»443"] } }`,
);

testRule(
  natSettings,
  "manual addresses that are not given",
  "error: needs nat_ips",
  `unit "google_compute_router_nat" "a" { name = "out"; router = "r"; source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"; nat_ip_allocate_option = "«MANUAL|AUTO»_ONLY" }`,
);

testRule(
  addressPurpose,
  "an external range for peering",
  'error: needs address_type = "INTERNAL"',
  `unit "google_compute_global_address" "a" { name = "a"; purpose = "VPC_PEERING"; network = "n"; prefix_length = 16; «|address_type = "INTERNAL"» }`,
);

testRule(
  checkTimeout,
  "a timeout above the default interval",
  "error: cannot be above its interval, 5",
  `unit "google_compute_health_check" "a" { name = "a"; timeout_sec = «10|5»; tcp_health_check { port = 80 } }`,
);

testRule(
  dnsNames,
  "a zone's name without its dot",
  'error: it must end with "."',
  `unit "google_dns_managed_zone" "a" { name = "a"; dns_name = "example.com«|.»" }`,
);

testRule(
  dnsNames,
  "a record outside its zone",
  "error: does not lie in the zone",
  `${ZONE}${RECORD}; name = "www.example.«net|com»."; type = "A"; rrdatas = ["192.0.2.1"] }`,
);

testRule(
  machineNetwork,
  "a machine in another region than its subnet",
  "error: its subnet is in us-central1",
  `${NETWORK}${SUBNET}${MACHINE}; machine_type = "e2-small"; zone = "«us-east1|us-central1»-b"; network_interface { subnetwork = ~unit.google_compute_subnetwork.a.id } }`,
);

testRule(
  machineScheduling,
  "a preemptible machine that restarts",
  "error: needs scheduling.automatic_restart = false",
  `${SMALL}; scheduling { preemptible = true; «|automatic_restart = false» } }`,
);

testRule(
  machineValues,
  "a type of machine that does not exist",
  "warning: is not a known type of machine",
  `${MACHINE}; network_interface { network = "default" }; machine_type = "e2-«large|standard-2»" }`,
);

testRule(
  machineValues,
  "an underscore in a network tag",
  'error: tags[0] cannot be "http_server"',
  `${SMALL}; tags = ["http«_|-»server"] }`,
);

testRule(
  clusterSettings,
  "a range that the subnet lacks",
  'error: has no secondary range named "pod"',
  `${NETWORK}${SUBNET}${CLUSTER}; subnetwork = ~unit.google_compute_subnetwork.a.id; ip_allocation_policy { cluster_secondary_range_name = "pod«|s»" } }`,
);

testRule(
  clusterSettings,
  "a large range for the control plane",
  "error: must be a /28",
  `${CLUSTER}; private_cluster_config { enable_private_nodes = true; master_ipv4_cidr_block = "172.16.0.0/«24|28»" } }`,
);

testRule(
  nodePool,
  "a minimum above the maximum",
  "error: which is above",
  `unit "google_container_node_pool" "a" { name = "a"; cluster = "c"; autoscaling { min_node_count = «5|1»; max_node_count = 3 } }`,
);

testRule(
  runContainer,
  "a variable that is the platform's",
  'error: Cloud Run sets "PORT" itself',
  run('env { name = "«|APP_»PORT"; value = "80" }'),
);

testRule(
  runContainer,
  "too little memory for four CPUs",
  "warning: 4 CPUs go with 2048",
  run('resources { limits = { cpu = "4", memory = "«512Mi|2Gi»" } }'),
);

testRule(
  jobSchedule,
  "six fields",
  "error: must have five fields",
  `unit "google_cloud_scheduler_job" "a" { name = "a"; schedule = "«0 |»0 3 * * *"; http_target { uri = "https://example.com/" } }`,
);

testRule(
  databaseSettings,
  "binary logs on PostgreSQL",
  "error: cannot have settings.backup_configuration.binary_log_enabled",
  database("«POSTGRES_15|MYSQL_8_0»", "backup_configuration { enabled = true; binary_log_enabled = true }"),
);

testRule(
  databaseSettings,
  "no address at all",
  "error: needs settings.ip_configuration.private_network",
  database("POSTGRES_15", "ip_configuration { ipv4_enabled = «false|true» }"),
);

testRule(
  bucketSettings,
  "a storage class of another cloud",
  'error: storage_class cannot be "GLACIER"',
  `${BUCKET}; storage_class = "«GLACIER|ARCHIVE»" }`,
);

testRule(
  subscriptionTimes,
  "a long deadline",
  "error: ack_deadline_seconds cannot be 900",
  `unit "google_pubsub_subscription" "a" { name = "orders"; topic = "orders"; ack_deadline_seconds = «900|600» }`,
);

testRule(
  subscriptionTimes,
  "a time in days",
  "error: must be a number of seconds",
  `unit "google_pubsub_topic" "a" { name = "orders"; message_retention_duration = "«7d|604800s»" }`,
);

testRule(
  tableSchema,
  "partitions by a column that is not there",
  'error: has no column "created"',
  `unit "google_bigquery_table" "a" { dataset_id = "d"; table_id = "t"; schema = jsonencode([{ name = "created_at", type = "TIMESTAMP" }]); time_partitioning { type = "DAY"; field = "created«|_at»" } }`,
);

testRule(
  grantForm,
  "a role without its path",
  "error: must be a role's path",
  `unit "google_project_iam_member" "a" { project = "shop-prod"; role = "«|roles/»viewer"; member = "user:a@example.com" }`,
);

testRule(
  grantForm,
  "an email for a member",
  "error: lacks the prefix serviceAccount:",
  `unit "google_service_account" "a" { account_id = "deployer" }
   unit "google_project_iam_member" "a" { project = "shop-prod"; role = "roles/viewer"; member = ~unit.google_service_account.a.«email|member» }`,
);

testRule(
  grantForm,
  "an id after the prefix",
  "error: this is the account's id",
  `unit "google_service_account" "a" { account_id = "deployer" }
   unit "google_project_iam_member" "a" { project = "shop-prod"; role = "roles/viewer"; member = "serviceAccount:\${~unit.google_service_account.a.«id|email»}" }`,
);

testAllAreCovered(googleRules);
