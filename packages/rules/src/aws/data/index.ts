import type { AnyRule } from "../../frame/rule.ts";
import { tableAttributes } from "./dynamodb/table-attributes.ts";
import { tableCapacity } from "./dynamodb/table-capacity.ts";
import { tableFeatures } from "./dynamodb/table-features.ts";
import { tableIndexes } from "./dynamodb/table-indexes.ts";
import { tableKeys } from "./dynamodb/table-keys.ts";
import { keySpec } from "./keys/key-spec.ts";
import { parameterName } from "./keys/parameter-name.ts";
import { parameterValue } from "./keys/parameter-value.ts";
import { reservedAlias } from "./keys/reserved-alias.ts";
import { brokerCount } from "./messaging/broker-count.ts";
import { deliveryDestination } from "./messaging/delivery-destination.ts";
import { eventTarget } from "./messaging/event-target.ts";
import { fifoName } from "./messaging/fifo-name.ts";
import { fifoSettings } from "./messaging/fifo-settings.ts";
import { fifoSubscription } from "./messaging/fifo-subscription.ts";
import { flexibleTimeWindow } from "./messaging/flexible-time-window.ts";
import { matchPattern } from "./messaging/match-pattern.ts";
import { queueAndTopicName } from "./messaging/queue-and-topic-name.ts";
import { redrivePolicy } from "./messaging/redrive-policy.ts";
import { scheduleExpression } from "./messaging/schedule-expression.ts";
import { scheduledRuleBus } from "./messaging/scheduled-rule-bus.ts";
import { streamSettings } from "./messaging/stream-settings.ts";
import { subscriptionEndpoint } from "./messaging/subscription-endpoint.ts";
import { targetsOfARule } from "./messaging/targets-of-a-rule.ts";
import { alarmMetric } from "./monitoring/alarm-metric.ts";
import { alarmPeriods } from "./monitoring/alarm-periods.ts";
import { alarmThreshold } from "./monitoring/alarm-threshold.ts";
import { metricFilterDefault } from "./monitoring/metric-filter-default.ts";
import { subscriptionFilterRole } from "./monitoring/subscription-filter-role.ts";
import { trailLogGroup } from "./monitoring/trail-log-group.ts";
import { backupWindows } from "./rds/backup-windows.ts";
import { clusterMember } from "./rds/cluster-member.ts";
import { clusterSettings } from "./rds/cluster-settings.ts";
import { databaseName } from "./rds/database-name.ts";
import { databaseOptions } from "./rds/database-options.ts";
import { databasePort } from "./rds/database-port.ts";
import { engineName } from "./rds/engine-name.ts";
import { logExports } from "./rds/log-exports.ts";
import { masterPassword } from "./rds/master-password.ts";
import { masterUser } from "./rds/master-user.ts";
import { newDatabase } from "./rds/new-database.ts";
import { parameterGroupFamily } from "./rds/parameter-group-family.ts";
import { replicaSource } from "./rds/replica-source.ts";
import { staticParameter } from "./rds/static-parameter.ts";
import { storageSettings } from "./rds/storage-settings.ts";
import { subnetGroupZones } from "./rds/subnet-group-zones.ts";
import { aclSettings } from "./s3/acl-settings.ts";
import { corsRule } from "./s3/cors-rule.ts";
import { encryptionKey } from "./s3/encryption-key.ts";
import { lifecycleActions } from "./s3/lifecycle-actions.ts";
import { lifecycleDays } from "./s3/lifecycle-days.ts";
import { notificationEvents } from "./s3/notification-events.ts";
import { oneConfiguration } from "./s3/one-configuration.ts";
import { publicPolicy } from "./s3/public-policy.ts";
import { replicationRule } from "./s3/replication-rule.ts";
import { replicationVersioning } from "./s3/replication-versioning.ts";
import { websiteIndex } from "./s3/website-index.ts";
import { backupLifecycle } from "./stores/backup-lifecycle.ts";
import { cacheCluster } from "./stores/cache-cluster.ts";
import { cacheEncryption } from "./stores/cache-encryption.ts";
import { cacheFailover } from "./stores/cache-failover.ts";
import { cacheParameterGroup } from "./stores/cache-parameter-group.ts";
import { fileSystemSettings } from "./stores/file-system-settings.ts";
import { mountTargetZones } from "./stores/mount-target-zones.ts";
import { searchOptions } from "./stores/search-options.ts";
import { searchZones } from "./stores/search-zones.ts";
import { warehouseNodes } from "./stores/warehouse-nodes.ts";

export const awsDataRules: readonly AnyRule[] = [
  tableAttributes,
  tableCapacity,
  tableKeys,
  tableIndexes,
  tableFeatures,
  keySpec,
  reservedAlias,
  parameterName,
  parameterValue,
  fifoName,
  queueAndTopicName,
  fifoSettings,
  redrivePolicy,
  subscriptionEndpoint,
  fifoSubscription,
  matchPattern,
  scheduleExpression,
  scheduledRuleBus,
  eventTarget,
  targetsOfARule,
  flexibleTimeWindow,
  streamSettings,
  deliveryDestination,
  brokerCount,
  alarmPeriods,
  alarmMetric,
  alarmThreshold,
  metricFilterDefault,
  subscriptionFilterRole,
  trailLogGroup,
  newDatabase,
  engineName,
  databaseName,
  masterUser,
  masterPassword,
  storageSettings,
  databaseOptions,
  logExports,
  backupWindows,
  parameterGroupFamily,
  staticParameter,
  clusterMember,
  clusterSettings,
  replicaSource,
  subnetGroupZones,
  databasePort,
  lifecycleDays,
  lifecycleActions,
  encryptionKey,
  oneConfiguration,
  aclSettings,
  publicPolicy,
  replicationVersioning,
  replicationRule,
  notificationEvents,
  corsRule,
  websiteIndex,
  cacheFailover,
  cacheEncryption,
  cacheCluster,
  cacheParameterGroup,
  fileSystemSettings,
  mountTargetZones,
  backupLifecycle,
  searchZones,
  searchOptions,
  warehouseNodes,
];
