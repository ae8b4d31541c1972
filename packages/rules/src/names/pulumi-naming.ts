// How Pulumi's providers make up a name from a unit's own, as their sources say.
import type { Unit } from "../frame/unit.ts";
import { forType } from "../values/by-type.ts";

export interface Naming {
  /** The path of the attribute that gets the name. */
  readonly attribute: string;
  /** Stands for the random part. */
  readonly suffix: string;
  /** The provider fails rather than make a longer name. */
  readonly most: number;
  readonly rework?: (name: string) => string;
  /** The provider's source was not read for this type, so it may rework the name in a way that is not known. */
  readonly isAssumed?: true;
}

const lower = (name: string): string => name.toLowerCase();
const DASHED: Naming = { attribute: "name", suffix: "-1a2b3c4", most: 255 };
const JOINED: Naming = { attribute: "name", suffix: "1a2b3c4d", most: 24 };

/** Azure's types with another limit than 24. Each is put into lower case, or is taken to be. */
const AZURE_LIMITS: Readonly<Record<string, number>> = {
  api_management: 50,
  api_management_api: 256,
  app_service: 60,
  app_service_plan: 40,
  application_gateway: 80,
  application_insights: 255,
  availability_set: 80,
  cdn_profile: 260,
  container_group: 63,
  container_registry: 50,
  cosmosdb_account: 44,
  function_app: 60,
  lb: 80,
  linux_virtual_machine: 80,
  linux_virtual_machine_scale_set: 80,
  monitor_action_group: 260,
  monitor_autoscale_setting: 255,
  network_interface: 80,
  network_security_group: 80,
  network_security_rule: 80,
  public_ip: 80,
  resource_group: 90,
  storage_blob: 1024,
  storage_container: 63,
  storage_queue: 63,
  storage_table: 63,
  subnet: 80,
  virtual_machine: 64,
  virtual_network: 64,
};

const NAMINGS: Readonly<Record<string, Naming>> = {
  aws_s3_bucket: { ...DASHED, attribute: "bucket", most: 63, rework: lower },
  ...Object.fromEntries(
    Object.entries(AZURE_LIMITS).map(([type, most]) => [`azurerm_${type}`, { ...JOINED, most, rework: lower }]),
  ),
  azurerm_kubernetes_cluster: { ...DASHED, most: 63, rework: lower },
  azurerm_storage_account: { ...JOINED, rework: (name) => lower(name).replace(/[^a-z\d]/g, "") },
  google_service_account: { ...DASHED, attribute: "account_id", most: 30 },
  google_storage_bucket: { ...DASHED, most: 222 },
  "aws_*": { ...DASHED, rework: lower, isAssumed: true },
  // Some of Google's are put into lower case, and some of Azure's have another limit.
  "gcp_*": { ...DASHED, rework: lower },
  "azure_*": { ...JOINED, rework: lower, isAssumed: true },
  "kubernetes_*": { attribute: "metadata.name", suffix: "-1a2b3c4d", most: Infinity },
};

export const namingOf = (unit: Unit): Naming | undefined => forType(NAMINGS, unit);
