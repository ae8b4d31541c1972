import { fifoQueueName } from "../src/aws/data/fifo-queue-name.ts";
import { awsDataRules } from "../src/aws/data/index.ts";
import { testAllAreCovered, testRule } from "./support.ts";

testRule(
  fifoQueueName,
  "a FIFO queue's name ends in .fifo",
  'error: must end in ".fifo"',
  'unit "aws_sqs_queue" "jobs" { name = "«jobs|jobs.fifo»"; fifo_queue = true }',
);
testRule(
  fifoQueueName,
  "no other queue's name does",
  "error: only a FIFO queue",
  'unit "aws_sqs_queue" "jobs" { name = "jobs.fifo"«|; fifo_queue = true» }',
);

testAllAreCovered(awsDataRules);
