import type { AnyRule } from "../../frame/rule.ts";
import { fifoQueueName } from "./fifo-queue-name.ts";

export const awsDataRules: readonly AnyRule[] = [fifoQueueName];
