import type { AnyRule } from "../frame/rule.ts";
import { appPlan } from "./compute/app-plan.ts";
import { clusterNetwork } from "./compute/cluster-network.ts";
import { diskSource } from "./compute/disk-source.ts";
import { machineLogin } from "./compute/machine-login.ts";
import { machineSettings } from "./compute/machine-settings.ts";
import { poolScaling } from "./compute/pool-scaling.ts";
import { cacheFamily } from "./data/cache-family.ts";
import { failoverOrder } from "./data/failover-order.ts";
import { namespaceTier } from "./data/namespace-tier.ts";
import { serverLogin } from "./data/server-login.ts";
import { skuFeatures } from "./data/sku-features.ts";
import { storageKind } from "./data/storage-kind.ts";
import { identityIds } from "./identity-ids.ts";
import { locationName } from "./location-name.ts";
import { dedicatedSubnet } from "./network/dedicated-subnet.ts";
import { interfaceAddress } from "./network/interface-address.ts";
import { nextHop } from "./network/next-hop.ts";
import { publicAddress } from "./network/public-address.ts";
import { securityRules } from "./network/security-rules.ts";
import { subnetPrefixes } from "./network/subnet-prefixes.ts";

export const azureRules: readonly AnyRule[] = [
  locationName,
  subnetPrefixes,
  dedicatedSubnet,
  securityRules,
  interfaceAddress,
  publicAddress,
  nextHop,
  machineLogin,
  machineSettings,
  poolScaling,
  clusterNetwork,
  appPlan,
  diskSource,
  storageKind,
  skuFeatures,
  cacheFamily,
  serverLogin,
  namespaceTier,
  failoverOrder,
  identityIds,
];
