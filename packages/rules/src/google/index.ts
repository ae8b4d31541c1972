import type { AnyRule } from "../frame/rule.ts";
import { clusterSettings } from "./compute/cluster-settings.ts";
import { jobSchedule } from "./compute/job-schedule.ts";
import { machineNetwork } from "./compute/machine-network.ts";
import { machineScheduling } from "./compute/machine-scheduling.ts";
import { machineValues } from "./compute/machine-values.ts";
import { nodePool } from "./compute/node-pool.ts";
import { runContainer } from "./compute/run-container.ts";
import { bucketSettings } from "./data/bucket-settings.ts";
import { databaseSettings } from "./data/database-settings.ts";
import { subscriptionTimes } from "./data/subscription-times.ts";
import { tableSchema } from "./data/table-schema.ts";
import { grantForm } from "./grant-form.ts";
import { labelText } from "./label-text.ts";
import { addressPurpose } from "./network/address-purpose.ts";
import { checkTimeout } from "./network/check-timeout.ts";
import { dnsNames } from "./network/dns-names.ts";
import { firewallRule } from "./network/firewall-rule.ts";
import { natSettings } from "./network/nat-settings.ts";
import { subnetRanges } from "./network/subnet-ranges.ts";
import { placeName } from "./place-name.ts";

export const googleRules: readonly AnyRule[] = [
  placeName,
  labelText,
  subnetRanges,
  firewallRule,
  natSettings,
  addressPurpose,
  checkTimeout,
  dnsNames,
  machineNetwork,
  machineScheduling,
  machineValues,
  clusterSettings,
  nodePool,
  runContainer,
  jobSchedule,
  databaseSettings,
  bucketSettings,
  subscriptionTimes,
  tableSchema,
  grantForm,
];
