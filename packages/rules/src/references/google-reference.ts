import type { Report, Rule } from "../frame/rule.ts";
import { leavesOf, type Leaf } from "../values/leaves.ts";

/** The provider takes a name, an id or a link in most places. So each row lists what does not work. */
type Row = readonly [attributes: string, type: string, right: string, wrong: string];

/** An attribute is `name`, `parent.name`, or `type:name` with a type that lacks `google_`. */
const ROWS: readonly Row[] = [
  ["network authorized_network", "compute_network", "id", "gateway_ipv4"],
  ["private_network", "compute_network", "id", "name"],
  ["subnetwork", "compute_subnetwork", "id", "ip_cidr_range"],
  [
    "service_account.email service_account_email node_config.service_account template.service_account",
    "service_account",
    "email",
    "id name member account_id unique_id",
  ],
  [
    "service_account_iam_member:service_account_id service_account_iam_binding:service_account_id",
    "service_account",
    "name",
    "email member account_id",
  ],
  ["bucket bucket_name log_bucket source_archive_bucket", "storage_bucket", "name", "url self_link"],
  [
    "sql_database:instance sql_user:instance",
    "sql_database_instance",
    "name",
    "connection_name self_link public_ip_address",
  ],
  ["cloud_sql_instance.instances", "sql_database_instance", "connection_name", "id name self_link"],
  ["dns_record_set:managed_zone", "dns_managed_zone", "name", "dns_name"],
  ["bigquery_table:dataset_id", "bigquery_dataset", "dataset_id", "id self_link"],
  ["kms_crypto_key:key_ring", "kms_key_ring", "id", "name"],
  ["kms_key_name default_kms_key_name encryption_key_name kms_key_self_link", "kms_crypto_key", "id", "name"],
  ["nat_ips", "compute_address", "self_link", "address"],
  ["access_config.nat_ip", "compute_address", "address", "id name self_link"],
  ["reserved_peering_ranges", "compute_global_address", "name", "id address self_link"],
  ["pubsub_target.topic_name dead_letter_topic", "pubsub_topic", "id", "name"],
  ["compute_router_nat:router", "compute_router", "name", ""],
  ["container_node_pool:cluster", "container_cluster", "id", "endpoint"],
  ["secret_manager_secret_version:secret", "secret_manager_secret", "id", ""],
];

const KNOWN = ROWS.map(([, type]) => `google_${type}`);
/** These may stand for each other. */
const ADDRESSES = /^google_compute_(global_)?address$/;

function checkLeaf({ attribute, names }: Leaf, report: Report): void {
  const { reference, unit, label, shown } = attribute;
  const source = reference?.unit.type.terraform ?? "";
  if (reference?.unit.type.kind !== "resource" || reference.rest.length > 0 || !KNOWN.includes(source)) return;
  const [name = "", parent] = names.toReversed();
  const keys = [name, parent ? `${parent}.${name}` : `${unit.type.terraform?.replace("google_", "")}:${name}`];
  const [, type, right, wrong = ""] =
    ROWS.find(([attributes]) => attributes.split(" ").some((key) => keys.includes(key))) ?? [];
  const wanted = `google_${type}`;
  // Composer takes an account in any form.
  if (unit.is("google_composer_environment") && type === "service_account") return;
  if (!type || (source !== wanted && ADDRESSES.test(source) && ADDRESSES.test(wanted))) return;
  if (source === wanted && wrong.split(" ").includes(reference.attribute))
    report(attribute, `${label} takes the ${right} of a ${wanted}, and not its ${reference.attribute}`, {
      readInstead: right,
    });
  if (source !== wanted && ["id", "self_link", "name"].includes(reference.attribute))
    report(attribute, `${label} takes a ${wanted}, and ${shown} is of a ${source}`, {
      likely: reference.attribute === "name",
    });
}

/** A Google attribute is given the kind of resource that it takes, in a form that it takes. */
export const googleReference: Rule = {
  code: "wrong-reference",
  refusedBy: "api",
  docs: "https://cloud.google.com/apis/design/resource_names",
  types: ["gcp_*"],
  check(unit, report) {
    for (const leaf of leavesOf(unit)) checkLeaf(leaf, report);
  },
};
