import { keyedRowsOf, rowsOf } from "../limits/tables.ts";

export interface ServiceActions {
  readonly actions: readonly string[];
  /** The services in the ARNs that any of its actions applies to. */
  readonly arnServices: readonly string[];
  /** Of S3: the actions that apply only to a bucket, and only to an object. */
  readonly onBuckets?: readonly string[];
  readonly onObjects?: readonly string[];
}

/** The key is a service's prefix in lower case. */
export const actionsOfService = keyedRowsOf<string, ServiceActions>("aws", "actions");

/** The service in the ARN of a type's resources. */
export const arnServiceOf = rowsOf<string>("arn");
