import { tableAttributes } from "../src/aws/data/dynamodb/table-attributes.ts";
import { tableCapacity } from "../src/aws/data/dynamodb/table-capacity.ts";
import { tableFeatures } from "../src/aws/data/dynamodb/table-features.ts";
import { tableIndexes } from "../src/aws/data/dynamodb/table-indexes.ts";
import { tableKeys } from "../src/aws/data/dynamodb/table-keys.ts";
import { keySpec } from "../src/aws/data/keys/key-spec.ts";
import { parameterName } from "../src/aws/data/keys/parameter-name.ts";
import { parameterValue } from "../src/aws/data/keys/parameter-value.ts";
import { reservedAlias } from "../src/aws/data/keys/reserved-alias.ts";
import { brokerCount } from "../src/aws/data/messaging/broker-count.ts";
import { deliveryDestination } from "../src/aws/data/messaging/delivery-destination.ts";
import { eventTarget } from "../src/aws/data/messaging/event-target.ts";
import { fifoName } from "../src/aws/data/messaging/fifo-name.ts";
import { fifoSettings } from "../src/aws/data/messaging/fifo-settings.ts";
import { fifoSubscription } from "../src/aws/data/messaging/fifo-subscription.ts";
import { flexibleTimeWindow } from "../src/aws/data/messaging/flexible-time-window.ts";
import { matchPattern } from "../src/aws/data/messaging/match-pattern.ts";
import { queueAndTopicName } from "../src/aws/data/messaging/queue-and-topic-name.ts";
import { redrivePolicy } from "../src/aws/data/messaging/redrive-policy.ts";
import { scheduleExpression } from "../src/aws/data/messaging/schedule-expression.ts";
import { scheduledRuleBus } from "../src/aws/data/messaging/scheduled-rule-bus.ts";
import { streamSettings } from "../src/aws/data/messaging/stream-settings.ts";
import { subscriptionEndpoint } from "../src/aws/data/messaging/subscription-endpoint.ts";
import { targetsOfARule } from "../src/aws/data/messaging/targets-of-a-rule.ts";
import { alarmMetric } from "../src/aws/data/monitoring/alarm-metric.ts";
import { alarmPeriods } from "../src/aws/data/monitoring/alarm-periods.ts";
import { alarmThreshold } from "../src/aws/data/monitoring/alarm-threshold.ts";
import { metricFilterDefault } from "../src/aws/data/monitoring/metric-filter-default.ts";
import { subscriptionFilterRole } from "../src/aws/data/monitoring/subscription-filter-role.ts";
import { trailLogGroup } from "../src/aws/data/monitoring/trail-log-group.ts";
import { backupWindows } from "../src/aws/data/rds/backup-windows.ts";
import { clusterMember } from "../src/aws/data/rds/cluster-member.ts";
import { clusterSettings } from "../src/aws/data/rds/cluster-settings.ts";
import { databaseName } from "../src/aws/data/rds/database-name.ts";
import { databaseOptions } from "../src/aws/data/rds/database-options.ts";
import { databasePort } from "../src/aws/data/rds/database-port.ts";
import { engineName } from "../src/aws/data/rds/engine-name.ts";
import { logExports } from "../src/aws/data/rds/log-exports.ts";
import { masterPassword } from "../src/aws/data/rds/master-password.ts";
import { masterUser } from "../src/aws/data/rds/master-user.ts";
import { newDatabase } from "../src/aws/data/rds/new-database.ts";
import { parameterGroupFamily } from "../src/aws/data/rds/parameter-group-family.ts";
import { replicaSource } from "../src/aws/data/rds/replica-source.ts";
import { staticParameter } from "../src/aws/data/rds/static-parameter.ts";
import { storageSettings } from "../src/aws/data/rds/storage-settings.ts";
import { subnetGroupZones } from "../src/aws/data/rds/subnet-group-zones.ts";
import { aclSettings } from "../src/aws/data/s3/acl-settings.ts";
import { corsRule } from "../src/aws/data/s3/cors-rule.ts";
import { encryptionKey } from "../src/aws/data/s3/encryption-key.ts";
import { lifecycleActions } from "../src/aws/data/s3/lifecycle-actions.ts";
import { lifecycleDays } from "../src/aws/data/s3/lifecycle-days.ts";
import { notificationEvents } from "../src/aws/data/s3/notification-events.ts";
import { oneConfiguration } from "../src/aws/data/s3/one-configuration.ts";
import { publicPolicy } from "../src/aws/data/s3/public-policy.ts";
import { replicationRule } from "../src/aws/data/s3/replication-rule.ts";
import { replicationVersioning } from "../src/aws/data/s3/replication-versioning.ts";
import { websiteIndex } from "../src/aws/data/s3/website-index.ts";
import { backupLifecycle } from "../src/aws/data/stores/backup-lifecycle.ts";
import { cacheCluster } from "../src/aws/data/stores/cache-cluster.ts";
import { cacheEncryption } from "../src/aws/data/stores/cache-encryption.ts";
import { cacheFailover } from "../src/aws/data/stores/cache-failover.ts";
import { cacheParameterGroup } from "../src/aws/data/stores/cache-parameter-group.ts";
import { fileSystemSettings } from "../src/aws/data/stores/file-system-settings.ts";
import { mountTargetZones } from "../src/aws/data/stores/mount-target-zones.ts";
import { searchOptions } from "../src/aws/data/stores/search-options.ts";
import { searchZones } from "../src/aws/data/stores/search-zones.ts";
import { warehouseNodes } from "../src/aws/data/stores/warehouse-nodes.ts";
import { awsDataRules } from "../src/aws/data/index.ts";
import { testAllAreCovered, testRule } from "./support.ts";

testRule(
  tableAttributes,
  "a key needs its attribute",
  "error: has no attribute block",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; billing_mode = "PAY_PER_REQUEST"; hash_key = "id"
 attribute { name = "id"; type = "S" }
 range_key = "at"
«|attribute { name = "at"; type = "N" }»
}`,
);
testRule(
  tableAttributes,
  "an attribute must be in a key",
  "error: is in no key",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; billing_mode = "PAY_PER_REQUEST"; hash_key = "id"
 attribute { name = "id"; type = "S" }
 attribute { name = "at"; type = "N" }
«|range_key = "at"»
}`,
);
testRule(
  tableCapacity,
  "a provisioned table needs capacities",
  "error: needs read_capacity",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; billing_mode = "PROVISIONED"; hash_key = "id"
 attribute { name = "id"; type = "S" }
 «|read_capacity = 1; write_capacity = 1»
}`,
);
testRule(
  tableCapacity,
  "so does its index",
  "error: needs global_secondary_index[0].read_capacity",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; read_capacity = 1; write_capacity = 1; hash_key = "id"
 attribute { name = "id"; type = "S" }
 attribute { name = "at"; type = "N" }
 global_secondary_index { name = "by_time"; hash_key = "at"; projection_type = "ALL"«|; read_capacity = 1; write_capacity = 1» }
}`,
);
testRule(
  tableCapacity,
  "a table that is billed by request has none",
  "warning: cannot have read_capacity",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; billing_mode = "PAY_PER_REQUEST"; hash_key = "id"
 attribute { name = "id"; type = "S" }
 «read_capacity = 5|»
}`,
);
testRule(
  tableKeys,
  "a local index needs the table's range key",
  "error: needs range_key",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; billing_mode = "PAY_PER_REQUEST"; hash_key = "id"
 attribute { name = "id"; type = "S" }
 attribute { name = "at"; type = "N" }
 local_secondary_index { name = "by_time"; range_key = "at"; projection_type = "ALL" }
«|range_key = "at"»
}`,
);
testRule(
  tableKeys,
  "one attribute is not both keys",
  "error: cannot be both",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; billing_mode = "PAY_PER_REQUEST"; hash_key = "id"
 attribute { name = "id"; type = "S" }
 «range_key = "id"|»
}`,
);
testRule(
  tableIndexes,
  "INCLUDE needs attributes",
  "error: needs global_secondary_index[0].non_key_attributes",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; billing_mode = "PAY_PER_REQUEST"; hash_key = "id"
 attribute { name = "id"; type = "S" }
 attribute { name = "at"; type = "N" }
 global_secondary_index { name = "by_time"; hash_key = "at"; projection_type = "«INCLUDE|ALL»" }
}`,
);
testRule(
  tableIndexes,
  "ALL takes none",
  "error: cannot have",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; billing_mode = "PAY_PER_REQUEST"; hash_key = "id"
 attribute { name = "id"; type = "S" }
 attribute { name = "at"; type = "N" }
 global_secondary_index { name = "by_time"; hash_key = "at"; projection_type = "«ALL|INCLUDE»"; non_key_attributes = ["x"] }
}`,
);
testRule(
  tableFeatures,
  "a stream needs its view",
  "error: needs stream_view_type",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; billing_mode = "PAY_PER_REQUEST"; hash_key = "id"
 attribute { name = "id"; type = "S" }
 stream_enabled = true«|; stream_view_type = "NEW_IMAGE"»
}`,
);
testRule(
  tableFeatures,
  "expiry needs its attribute",
  "error: needs ttl.attribute_name",
  `unit "aws_dynamodb_table" "t" {
 name = "orders"; billing_mode = "PAY_PER_REQUEST"; hash_key = "id"
 attribute { name = "id"; type = "S" }
 ttl { enabled = true«|; attribute_name = "at"» }
}`,
);

testRule(
  keySpec,
  "an asymmetric key does not rotate",
  "error: cannot have enable_key_rotation",
  `unit "aws_kms_key" "k" { customer_master_key_spec = "RSA_2048"; enable_key_rotation = «true|false» }`,
);
testRule(
  keySpec,
  "a symmetric key does not sign",
  "error: is used for ENCRYPT_DECRYPT",
  `unit "aws_kms_key" "k" { key_usage = "SIGN_VERIFY"«|; customer_master_key_spec = "ECC_NIST_P256"» }`,
);
testRule(
  reservedAlias,
  "alias/aws/ is reserved",
  "error: reserved",
  `unit "aws_kms_alias" "a" { name = "alias/«aws|app»/s3"; target_key_id = "1234abcd-12ab-34cd-56ef-1234567890ab" }`,
);
testRule(
  parameterName,
  "a path starts with a slash",
  "error: must start with a slash",
  `unit "aws_ssm_parameter" "p" { name = "«|/»app/db"; type = "String"; value = "x" }`,
);
testRule(
  parameterName,
  "/aws is reserved",
  "error: reserved",
  `unit "aws_ssm_parameter" "p" { name = "/«aws|app»/db"; type = "String"; value = "x" }`,
);
testRule(
  parameterValue,
  "a value is not empty",
  "error: cannot be empty",
  `unit "aws_ssm_parameter" "p" { name = "/app/db"; type = "String"; value = "«|x»" }`,
);
testRule(
  parameterValue,
  "a standard parameter holds 4 KB",
  "error: at most 4096",
  `unit "aws_ssm_parameter" "p" { name = "/app/db"; type = "String"; tier = "«Standard|Advanced»"; value = format("%05000d", 1) }`,
);

testRule(
  fifoName,
  "a FIFO queue's name ends in .fifo",
  'error: must end in ".fifo"',
  `unit "aws_sqs_queue" "q" { name = "«jobs|jobs.fifo»"; fifo_queue = true }`,
);
testRule(
  fifoName,
  "no other topic's name does",
  "error: only a FIFO topic",
  `unit "aws_sns_topic" "t" { name = "jobs.fifo"«|; fifo_topic = true» }`,
);
testRule(
  queueAndTopicName,
  "a queue's name has no dot",
  "error: only letters",
  `unit "aws_sqs_queue" "q" { name = "«app.jobs|app-jobs»" }`,
);
testRule(
  fifoSettings,
  "a standard queue does not deduplicate",
  "error: cannot have content_based_deduplication",
  `unit "aws_sqs_queue" "q" { content_based_deduplication = true«|; fifo_queue = true; name = "a.fifo"» }`,
);
testRule(
  redrivePolicy,
  "a redrive policy needs its count",
  "error: needs maxReceiveCount",
  `unit "aws_sqs_queue" "dead" {  }
unit "aws_sqs_queue" "q" {
 
 redrive_policy = jsonencode({ deadLetterTargetArn = ~unit.aws_sqs_queue.dead.arn«|, maxReceiveCount = 3» })
}`,
);
testRule(
  redrivePolicy,
  "a FIFO queue's dead letters go to a FIFO queue",
  "error: must be FIFO too",
  `unit "aws_sqs_queue" "dead" { «|name = "d.fifo"; fifo_queue = true» }
unit "aws_sqs_queue" "q" {
 name = "q.fifo"; fifo_queue = true
 redrive_policy = jsonencode({ deadLetterTargetArn = ~unit.aws_sqs_queue.dead.arn, maxReceiveCount = 3 })
}`,
);
testRule(
  subscriptionEndpoint,
  "an https subscription needs such a URL",
  "error: needs a URL that starts with https://",
  `unit "aws_sns_topic" "t" {  }
unit "aws_sns_topic_subscription" "s" { topic_arn = ~unit.aws_sns_topic.t.arn; protocol = "https"; endpoint = "«http|https»://example.com/hook" }`,
);
testRule(
  subscriptionEndpoint,
  "email is not delivered raw",
  "error: cannot have raw_message_delivery",
  `unit "aws_sns_topic" "t" {  }
unit "aws_sns_topic_subscription" "s" { topic_arn = ~unit.aws_sns_topic.t.arn; protocol = "email"; endpoint = "ops@example.com"«; raw_message_delivery = true|» }`,
);
testRule(
  fifoSubscription,
  "a FIFO queue needs a FIFO topic",
  "error: cannot subscribe",
  `unit "aws_sqs_queue" "q" { name = "q.fifo"; fifo_queue = true }
unit "aws_sns_topic" "t" { «|name = "t.fifo"; fifo_topic = true» }
unit "aws_sns_topic_subscription" "s" { topic_arn = ~unit.aws_sns_topic.t.arn; protocol = "sqs"; endpoint = ~unit.aws_sqs_queue.q.arn }`,
);
testRule(
  matchPattern,
  "a pattern's value is a list",
  "error: must be a list",
  `unit "aws_cloudwatch_event_rule" "r" { event_pattern = jsonencode({ detail = { state = «"running"|["running"]» } }) }`,
);
testRule(
  scheduleExpression,
  "cron has six fields",
  "error: has 5 fields",
  `unit "aws_cloudwatch_event_rule" "r" { schedule_expression = "«cron(0 3 * * *)|cron(0 3 * * ? *)»" }`,
);
testRule(
  scheduleExpression,
  "one of its days is ?",
  "error: exactly one",
  `unit "aws_cloudwatch_event_rule" "r" { schedule_expression = "«cron(0 3 * * MON *)|cron(0/15 3 ? * MON-FRI *)»" }`,
);
testRule(
  scheduleExpression,
  "Sunday is 1",
  "error: day of the week",
  `unit "aws_cloudwatch_event_rule" "r" { schedule_expression = "«cron(0 3 ? * 0 *)|cron(0 3 ? * 1#2 *)»" }`,
);
testRule(
  scheduleExpression,
  "a rate agrees in number",
  "error: rate(1 hour)",
  `unit "aws_cloudwatch_event_rule" "r" { schedule_expression = "«rate(1 hours)|rate(1 hour)»" }`,
);
testRule(
  scheduleExpression,
  "a rate has no seconds",
  "error: minutes, hours or days",
  `unit "aws_cloudwatch_event_rule" "r" { schedule_expression = "«rate(30 seconds)|rate(30 minutes)»" }`,
);
testRule(
  scheduleExpression,
  "a bare cron is refused",
  "error: must have the form",
  `unit "aws_cloudwatch_event_rule" "r" { schedule_expression = "«0 3 * * ? *|cron(0 3 L * ? *)»" }`,
);
testRule(
  scheduledRuleBus,
  "a custom bus has no schedules",
  "error: cannot have schedule_expression",
  `unit "aws_cloudwatch_event_rule" "r" { schedule_expression = "rate(1 day)"; event_bus_name = "«orders|default»" }`,
);
testRule(
  eventTarget,
  "a FIFO target needs a group",
  "error: message_group_id",
  `unit "aws_cloudwatch_event_rule" "r" { event_pattern = jsonencode({ source = ["shop"] }) }
unit "aws_sqs_queue" "q" { name = "q.fifo"; fifo_queue = true }
unit "aws_cloudwatch_event_target" "t" { rule = ~unit.aws_cloudwatch_event_rule.r.name; arn = ~unit.aws_sqs_queue.q.arn«|; sqs_target { message_group_id = "a" }» }`,
);
testRule(
  eventTarget,
  "a target names its rule's bus",
  "error: needs event_bus_name",
  `unit "aws_cloudwatch_event_rule" "r" { event_pattern = jsonencode({ source = ["shop"] }); event_bus_name = "orders" }
unit "aws_cloudwatch_event_target" "t" { rule = ~unit.aws_cloudwatch_event_rule.r.name; arn = "arn:aws:sqs:us-east-1:123456789012:q"«|; event_bus_name = "orders"» }`,
);
testRule(
  targetsOfARule,
  "a rule has at most five targets",
  "error: at most five",
  `unit "aws_cloudwatch_event_rule" "r" { event_pattern = jsonencode({ source = ["shop"] }) }
unit "aws_cloudwatch_event_target" "t" { count = «6|5»; rule = ~unit.aws_cloudwatch_event_rule.r.name; arn = "arn:aws:sqs:us-east-1:123456789012:q\${count.index}" }`,
);
testRule(
  flexibleTimeWindow,
  "a flexible window needs its length",
  "error: needs flexible_time_window.maximum",
  `unit "aws_scheduler_schedule" "s" {
 schedule_expression = "rate(1 hours)"
 flexible_time_window { mode = "«FLEXIBLE|OFF»" }
 target { arn = "arn:aws:sqs:us-east-1:123456789012:q"; role_arn = "arn:aws:iam::123456789012:role/r" }
}`,
);
testRule(
  streamSettings,
  "a stream on demand has no shards",
  "error: cannot have shard_count",
  `unit "aws_kinesis_stream" "s" { name = "s"; shard_count = 1; stream_mode_details { stream_mode = "«ON_DEMAND|PROVISIONED»" } }`,
);
testRule(
  deliveryDestination,
  "a destination needs its block",
  "error: needs extended_s3_configuration",
  `unit "aws_kinesis_firehose_delivery_stream" "s" { name = "s"; destination = "extended_s3"«|; extended_s3_configuration { bucket_arn = "arn:aws:s3:::logs"; role_arn = "arn:aws:iam::123456789012:role/r" }» }`,
);
testRule(
  brokerCount,
  "brokers spread evenly over subnets",
  "error: multiple of",
  `unit "aws_msk_cluster" "k" {
 cluster_name = "k"; kafka_version = "3.6.0"; number_of_broker_nodes = «3|4»
 broker_node_group_info { instance_type = "kafka.m5.large"; client_subnets = ["subnet-0123abcd", "subnet-0123abce"]; security_groups = ["sg-0123abcd"] }
}`,
);

testRule(
  alarmPeriods,
  "datapoints fit into the periods",
  "error: cannot be more than",
  `unit "aws_cloudwatch_metric_alarm" "a" {
 alarm_name = "a"; comparison_operator = "GreaterThanThreshold"; threshold = 1
 metric_name = "Errors"; namespace = "AWS/Lambda"; statistic = "Sum"; period = 60; evaluation_periods = 2; datapoints_to_alarm = «3|2»
}`,
);
testRule(
  alarmPeriods,
  "an alarm looks back at most a week",
  "error: at most a week",
  `unit "aws_cloudwatch_metric_alarm" "a" {
 alarm_name = "a"; comparison_operator = "GreaterThanThreshold"; threshold = 1
 metric_name = "Errors"; namespace = "AWS/Lambda"; statistic = "Sum"; period = 86400; evaluation_periods = «30|7»
}`,
);
testRule(
  alarmPeriods,
  "a period is whole minutes",
  "error: multiple of 60",
  `unit "aws_cloudwatch_metric_alarm" "a" {
 alarm_name = "a"; comparison_operator = "GreaterThanThreshold"; threshold = 1
 metric_name = "Errors"; namespace = "AWS/Lambda"; statistic = "Sum"; period = «90|120»; evaluation_periods = 1
}`,
);
testRule(
  alarmMetric,
  "an alarm needs a statistic",
  "error: needs statistic",
  `unit "aws_cloudwatch_metric_alarm" "a" {
 alarm_name = "a"; comparison_operator = "GreaterThanThreshold"; threshold = 1
 metric_name = "Errors"; namespace = "AWS/Lambda"; period = 60; evaluation_periods = 1«|; statistic = "Sum"»
}`,
);
testRule(
  alarmMetric,
  "one query returns data",
  "error: exactly one query",
  `unit "aws_cloudwatch_metric_alarm" "a" {
 alarm_name = "a"; comparison_operator = "GreaterThanThreshold"; threshold = 1
 evaluation_periods = 1
metric_query { id = "m1"; metric { metric_name = "Errors"; namespace = "AWS/Lambda"; period = 60; stat = "Sum" } }
metric_query { id = "e1"; expression = "m1 * 2"«|; return_data = true» }
}`,
);
testRule(
  alarmThreshold,
  "a band needs its query",
  "error: needs threshold_metric_id",
  `unit "aws_cloudwatch_metric_alarm" "a" {
 alarm_name = "a"; comparison_operator = "GreaterThan«Upper|»Threshold"; threshold = 1
 metric_name = "Errors"; namespace = "AWS/Lambda"; statistic = "Sum"; period = 60; evaluation_periods = 1
}`,
);
testRule(
  metricFilterDefault,
  "dimensions exclude a default",
  "error: cannot have",
  `unit "aws_cloudwatch_log_metric_filter" "f" {
 name = "f"; log_group_name = "app"; pattern = "{ $.level = * }"
 metric_transformation { name = "n"; namespace = "app"; value = "1"; dimensions = { level = "$.level" }«; default_value = "0"|» }
}`,
);
testRule(
  subscriptionFilterRole,
  "a stream needs a role",
  "error: needs role_arn",
  `unit "aws_kinesis_stream" "s" { name = "s"; shard_count = 1 }
unit "aws_cloudwatch_log_subscription_filter" "f" { name = "f"; log_group_name = "app"; filter_pattern = ""; destination_arn = ~unit.aws_kinesis_stream.s.arn«|; role_arn = "arn:aws:iam::123456789012:role/r"» }`,
);
testRule(
  trailLogGroup,
  "a trail's log group ends in :*",
  'error: must end in ":*"',
  `unit "aws_cloudwatch_log_group" "g" {}
unit "aws_cloudtrail" "t" { name = "audit"; s3_bucket_name = "logs"; cloud_watch_logs_role_arn = "arn:aws:iam::123456789012:role/r"; cloud_watch_logs_group_arn = "\${~unit.aws_cloudwatch_log_group.g.arn}«|:*»" }`,
);

testRule(
  newDatabase,
  "a database needs its storage",
  "error: needs allocated_storage",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; username = "app"; manage_master_user_password = true
 «|allocated_storage = 20»
}
`,
);
testRule(
  newDatabase,
  "and a password",
  "warning: needs password",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; username = "app"; allocated_storage = 20
 «|manage_master_user_password = true»
}
`,
);
testRule(
  engineName,
  "PostgreSQL is postgres",
  "error: has no engine",
  `unit "aws_db_instance" "d" {
 engine = "«postgresql|postgres»"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 
}
`,
);
testRule(
  engineName,
  "Aurora is a cluster",
  "warning: only as a cluster",
  `unit "aws_db_instance" "d" {
 engine = "«aurora-mysql|mysql»"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 
}
`,
);
testRule(
  databaseName,
  "a database name has no hyphen",
  "error: only letters, digits and underscores",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 db_name = "my«-|_»app"
}
`,
);
testRule(
  databaseName,
  "nor has a cluster's",
  "error: only letters",
  `unit "aws_rds_cluster" "c" {
 engine = "aurora-postgresql"; master_username = "app"; manage_master_user_password = true
 database_name = "my«-|_»app"
}
`,
);
testRule(
  masterUser,
  "PostgreSQL reserves admin",
  "error: reserves the user name",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "«admin|app»"; manage_master_user_password = true
 
}
`,
);
testRule(
  masterUser,
  "a user's name has no hyphen",
  "error: only letters",
  `unit "aws_db_instance" "d" {
 engine = "mysql"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "«db-admin|admin»"; manage_master_user_password = true
 
}
`,
);
testRule(
  masterPassword,
  "a password has eight characters",
  "error: at least 8",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; password = "«short|long-enough»"
 
}
`,
);
testRule(
  masterPassword,
  "a password has no at sign",
  "error: printable ASCII",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; password = "p«@|a»ssword1"
 
}
`,
);
testRule(
  masterPassword,
  "a generated password leaves those out",
  "warning: generated password",
  `unit "random_password" "p" { length = 20«|; override_special = "!#$"» }
unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; password = ~unit.random_password.p.result
 
}
`,
);
testRule(
  storageSettings,
  "io1 needs IOPS",
  "error: needs iops",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 100; username = "app"; manage_master_user_password = true
 storage_type = "io1"«|; iops = 3000»
}
`,
);
testRule(
  storageSettings,
  "small gp3 storage takes no IOPS",
  "error: under 400 GiB cannot have iops",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 storage_type = "gp3"«; iops = 12000|»
}
`,
);
testRule(
  storageSettings,
  "the ceiling is above the size",
  "error: must be more than",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 max_allocated_storage = «10|100»
}
`,
);
testRule(
  storageSettings,
  "gp3 starts at 20 GiB",
  "error: at least 20",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = «10|20»; username = "app"; manage_master_user_password = true
 storage_type = "gp3"
}
`,
);
testRule(
  databaseOptions,
  "monitoring needs a role",
  "error: needs monitoring_role_arn",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 monitoring_interval = «60|0»
}
`,
);
testRule(
  databaseOptions,
  "a key needs encryption",
  "error: storage_encrypted = true",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 kms_key_id = "arn:aws:kms:us-east-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab"«|; storage_encrypted = true»
}
`,
);
testRule(
  databaseOptions,
  "a standby leaves the zone open",
  "warning: cannot have availability_zone",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 multi_az = true«; availability_zone = "us-east-1a"|»
}
`,
);
testRule(
  logExports,
  "PostgreSQL has no slow query log",
  "error: has no log",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 enabled_cloudwatch_logs_exports = ["«slowquery|postgresql»"]
}
`,
);
testRule(
  backupWindows,
  "the windows do not overlap",
  "error: overlaps",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 backup_window = "03:00-04:00"; maintenance_window = "Mon:«03:30|04:00»-Mon:05:00"
}
`,
);
testRule(
  backupWindows,
  "nor across midnight",
  "error: overlaps",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 backup_window = "00:10-01:00"; maintenance_window = "sun:23:00-mon:00:«30|10»"
}
`,
);
testRule(
  backupWindows,
  "a window lasts half an hour",
  "error: at least 30 minutes",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 backup_window = "03:00-03:«15|30»"
}
`,
);
testRule(
  parameterGroupFamily,
  "a family has the major version",
  "error: is for version 14",
  `unit "aws_db_parameter_group" "g" { family = "postgres«14|16»" }
unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 engine_version = "16.3"; parameter_group_name = ~unit.aws_db_parameter_group.g.name
}
`,
);
testRule(
  parameterGroupFamily,
  "a default group has the engine",
  "error: is for mysql",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 parameter_group_name = "default.«mysql8.0|postgres16»"
}
`,
);
testRule(
  staticParameter,
  "max_connections waits for a reboot",
  "warning: static parameter",
  `unit "aws_db_parameter_group" "g" { family = "postgres16"; parameter { name = "max_connections"; value = "200"«|; apply_method = "pending-reboot"» } }`,
);
testRule(
  clusterMember,
  "an instance has its cluster's engine",
  "error: its cluster's is",
  `unit "aws_rds_cluster" "c" {
 engine = "aurora-postgresql"; master_username = "app"; manage_master_user_password = true
 
}
unit "aws_rds_cluster_instance" "i" { cluster_identifier = ~unit.aws_rds_cluster.c.id; instance_class = "db.r6g.large"; engine = "aurora-«mysql|postgresql»" }`,
);
testRule(
  clusterMember,
  "a serverless instance needs scaling",
  "error: needs serverlessv2",
  `unit "aws_rds_cluster" "c" {
 engine = "aurora-postgresql"; master_username = "app"; manage_master_user_password = true
 «|serverlessv2_scaling_configuration { min_capacity = 1; max_capacity = 4 }»
}
unit "aws_rds_cluster_instance" "i" { cluster_identifier = ~unit.aws_rds_cluster.c.id; instance_class = "db.serverless"; engine = "aurora-postgresql" }`,
);
testRule(
  clusterSettings,
  "a scaling range is in order",
  "error: is above the greatest",
  `unit "aws_rds_cluster" "c" {
 engine = "aurora-postgresql"; master_username = "app"; manage_master_user_password = true
 serverlessv2_scaling_configuration { min_capacity = «8|0.5»; max_capacity = 4 }
}
`,
);
testRule(
  clusterSettings,
  "a cluster that is not Aurora has a class",
  "error: needs db_cluster_instance_class",
  `unit "aws_rds_cluster" "c" {
 engine = "«postgres|aurora-postgresql»"; master_username = "app"; manage_master_user_password = true
 
}
`,
);
testRule(
  replicaSource,
  "a replica's source has backups",
  "error: backup_retention_period",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 backup_retention_period = «0|7»
}
unit "aws_db_instance" "r" { instance_class = "db.t3.micro"; replicate_source_db = ~unit.aws_db_instance.d.identifier }`,
);
testRule(
  subnetGroupZones,
  "a subnet group covers two zones",
  "error: all in one",
  `unit "aws_vpc" "v" { cidr_block = "10.0.0.0/16" }
unit "aws_subnet" "a" { vpc_id = ~unit.aws_vpc.v.id; cidr_block = "10.0.1.0/24"; availability_zone = "us-east-1a" }
unit "aws_subnet" "b" { vpc_id = ~unit.aws_vpc.v.id; cidr_block = "10.0.2.0/24"; availability_zone = "us-east-1«a|b»" }
unit "aws_db_subnet_group" "g" { subnet_ids = [~unit.aws_subnet.a.id, ~unit.aws_subnet.b.id] }`,
);
testRule(
  subnetGroupZones,
  "it is not empty",
  "error: has none",
  `unit "aws_db_subnet_group" "g" { subnet_ids = [«|"subnet-0123abcd", "subnet-0123abce"»] }`,
);
testRule(
  databasePort,
  "a database has no low port",
  "error: from 1150",
  `unit "aws_db_instance" "d" {
 engine = "postgres"; instance_class = "db.t3.micro"; allocated_storage = 20; username = "app"; manage_master_user_password = true
 port = «443|5432»
}
`,
);

testRule(
  lifecycleDays,
  "infrequent access starts at 30 days",
  "error: at least 30",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_lifecycle_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 rule {
 id = "r"; status = "Enabled"
 filter {}
 transition { days = «7|30»; storage_class = "STANDARD_IA" }
 }
}
`,
);
testRule(
  lifecycleDays,
  "expiry follows the last move",
  "error: must be more than",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_lifecycle_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 rule {
 id = "r"; status = "Enabled"
 filter {}
 transition { days = 90; storage_class = "GLACIER" }
 expiration { days = «60|365» }
 }
}
`,
);
testRule(
  lifecycleDays,
  "an object stays 30 days in infrequent access",
  "error: 30 days after",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_lifecycle_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 rule {
 id = "r"; status = "Enabled"
 filter {}
 transition { days = 30; storage_class = "STANDARD_IA" }
 transition { days = «45|60»; storage_class = "GLACIER" }
 }
}
`,
);
testRule(
  lifecycleActions,
  "a rule needs an action",
  "error: needs an action",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_lifecycle_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 rule {
 id = "r"; status = "Enabled"
 filter {}
«|expiration { days = 1 }»
 }
}
`,
);
testRule(
  lifecycleActions,
  "uploads have no tags",
  "error: filters by tags",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_lifecycle_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 rule {
 id = "r"; status = "Enabled"
 filter { «tag { key = "a"; value = "b" }|prefix = "tmp/"» }
 abort_incomplete_multipart_upload { days_after_initiation = 1 }
 }
}
`,
);
testRule(
  encryptionKey,
  "AES256 takes no key",
  "error: AES256 cannot have",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_server_side_encryption_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 rule { apply_server_side_encryption_by_default { sse_algorithm = "«AES256|aws:kms»"; kms_master_key_id = "alias/app" } }
}
`,
);
testRule(
  oneConfiguration,
  "a bucket has one notification",
  "warning: would overwrite",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_notification" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 eventbridge = true
}
«unit "aws_s3_bucket_notification" "d" {
 bucket = ~unit.aws_s3_bucket.b.id
 eventbridge = true
}
|»`,
);
testRule(
  aclSettings,
  "an enforced owner leaves no ACLs",
  "warning: ACLs turned off",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_ownership_controls" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 rule { object_ownership = "BucketOwner«Enforced|Preferred»" }
}
unit "aws_s3_bucket_acl" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 acl = "private"
}
`,
);
testRule(
  aclSettings,
  "a new bucket refuses a public ACL",
  "warning: a new bucket refuses",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_acl" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 acl = "«public-read|private»"
}
`,
);
testRule(
  publicPolicy,
  "a blocked bucket refuses a public policy",
  "warning: blocks public policies",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_public_access_block" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 block_public_policy = «true|false»
}
unit "aws_s3_bucket_policy" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = "*", Action = "s3:GetObject", Resource = "\${~unit.aws_s3_bucket.b.arn}/*" }] })
}
`,
);
testRule(
  replicationVersioning,
  "replication needs versioning",
  "warning: needs versioning",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_replication_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 role = "arn:aws:iam::123456789012:role/r"
 rule {
 status = "Enabled"
 destination { bucket = "arn:aws:s3:::copy" }
 
 }
}
«|unit "aws_s3_bucket_versioning" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 versioning_configuration { status = "Enabled" }
}
»`,
);
testRule(
  replicationVersioning,
  "suspended versioning does not count",
  "error: needs versioning",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_replication_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 role = "arn:aws:iam::123456789012:role/r"
 rule {
 status = "Enabled"
 destination { bucket = "arn:aws:s3:::copy" }
 
 }
}
unit "aws_s3_bucket_versioning" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 versioning_configuration { status = "«Suspended|Enabled»" }
}
`,
);
testRule(
  replicationRule,
  "a filter needs a word on delete markers",
  "error: delete_marker_replication",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_versioning" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 versioning_configuration { status = "Enabled" }
}
unit "aws_s3_bucket_replication_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 role = "arn:aws:iam::123456789012:role/r"
 rule {
 status = "Enabled"
 destination { bucket = "arn:aws:s3:::copy" }
 filter { prefix = "a/" }
«|delete_marker_replication { status = "Disabled" }»
 }
}
`,
);
testRule(
  notificationEvents,
  "an event has its kind and its cause",
  "error: not an S3 event",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_notification" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 queue { queue_arn = "arn:aws:sqs:us-east-1:123456789012:a"; events = ["s3:ObjectCreated«|:*»"] }

}
`,
);
testRule(
  notificationEvents,
  "notifications do not overlap",
  "error: same events",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_notification" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 queue { queue_arn = "arn:aws:sqs:us-east-1:123456789012:a"; events = ["s3:ObjectCreated:*"]; filter_prefix = "a/" }
queue { queue_arn = "arn:aws:sqs:us-east-1:123456789012:b"; events = ["s3:ObjectCreated:Put"]; filter_prefix = "«a/b|b»/" }

}
`,
);
testRule(
  corsRule,
  "CORS has no OPTIONS",
  "error: is not a method",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_cors_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 cors_rule { allowed_origins = ["*"]; allowed_methods = ["GET", "«OPTIONS|HEAD»"] }
}
`,
);
testRule(
  websiteIndex,
  "an index document has no slash",
  "error: cannot have a slash",
  `unit "aws_s3_bucket" "b" {}
unit "aws_s3_bucket_website_configuration" "c" {
 bucket = ~unit.aws_s3_bucket.b.id
 index_document { suffix = "«/|»index.html" }
}
`,
);

testRule(
  cacheFailover,
  "failover needs a replica",
  "error: at least 2",
  `unit "aws_elasticache_replication_group" "g" { replication_group_id = "g"; description = "g"; node_type = "cache.t3.micro"; automatic_failover_enabled = true; num_cache_clusters = «1|2» }`,
);
testRule(
  cacheFailover,
  "several zones need failover",
  "error: automatic_failover_enabled = true",
  `unit "aws_elasticache_replication_group" "g" { replication_group_id = "g"; description = "g"; node_type = "cache.t3.micro"; multi_az_enabled = true; num_cache_clusters = 2«|; automatic_failover_enabled = true» }`,
);
testRule(
  cacheEncryption,
  "a token needs encryption in transit",
  "error: transit_encryption_enabled = true",
  `unit "aws_elasticache_replication_group" "g" { replication_group_id = "g"; description = "g"; node_type = "cache.t3.micro"; auth_token = "abcdefghijklmnopqrst"«|; transit_encryption_enabled = true» }`,
);
testRule(
  cacheCluster,
  "a Redis cluster has one node",
  "error: exactly one node",
  `unit "aws_elasticache_cluster" "c" { cluster_id = "c"; engine = "redis"; node_type = "cache.t3.micro"; num_cache_nodes = «3|1» }`,
);
testRule(
  cacheParameterGroup,
  "a cache's group has its version",
  "error: is for version 6",
  `unit "aws_elasticache_replication_group" "g" { replication_group_id = "g"; description = "g"; node_type = "cache.t3.micro"; engine_version = "7.1"; parameter_group_name = "default.redis«6.x|7»" }`,
);
testRule(
  fileSystemSettings,
  "provisioned throughput needs its rate",
  "error: needs provisioned_throughput",
  `unit "aws_efs_file_system" "f" { throughput_mode = "provisioned"«|; provisioned_throughput_in_mibps = 10» }`,
);
testRule(
  mountTargetZones,
  "one mount target in a zone",
  "error: already has a mount target",
  `unit "aws_vpc" "v" { cidr_block = "10.0.0.0/16" }
unit "aws_subnet" "a" { vpc_id = ~unit.aws_vpc.v.id; cidr_block = "10.0.1.0/24"; availability_zone = "us-east-1a" }
unit "aws_subnet" "b" { vpc_id = ~unit.aws_vpc.v.id; cidr_block = "10.0.2.0/24"; availability_zone = "us-east-1«a|b»" }
unit "aws_efs_mount_target" "m" { for_each = { a = ~unit.aws_subnet.a.id, b = ~unit.aws_subnet.b.id }; file_system_id = "fs-0123abcd"; subnet_id = each.value }`,
);
testRule(
  backupLifecycle,
  "cold storage lasts 90 days",
  "error: at least 90 days",
  `unit "aws_backup_plan" "p" {
 name = "daily"
 rule { rule_name = "daily"; target_vault_name = "vault"; lifecycle { cold_storage_after = 30; delete_after = «60|120» } }
}`,
);
testRule(
  searchZones,
  "one zone takes one subnet",
  "error: needs as many subnets",
  `unit "aws_opensearch_domain" "d" {
 domain_name = "search"
 ebs_options { ebs_enabled = true; volume_size = 10 }
vpc_options { subnet_ids = ["subnet-0123abcd"«, "subnet-0123abce"|»] }
}`,
);
testRule(
  searchOptions,
  "a t3 node needs a volume",
  "error: ebs_enabled = true",
  `unit "aws_opensearch_domain" "d" {
 domain_name = "search"
 cluster_config { instance_type = "t3.small.search" }
«|ebs_options { ebs_enabled = true; volume_size = 10 }
»
}`,
);
testRule(
  warehouseNodes,
  "a multi-node cluster has several nodes",
  "warning: at least 2",
  `unit "aws_redshift_cluster" "c" { cluster_identifier = "c"; node_type = "ra3.large"; master_username = "app"; manage_master_password = true; cluster_type = "multi-node"«|; number_of_nodes = 2» }`,
);

testAllAreCovered(awsDataRules);
