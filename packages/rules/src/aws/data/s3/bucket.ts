import type { Stack } from "../../../frame/stack.ts";
import type { Unit } from "../../../frame/unit.ts";
import { groupBy } from "../../../values/groups.ts";

/** The same text for all units that configure one bucket. A bucket's `id` is its name. */
export function bucketOf(part: Unit): string | undefined {
  const name = part.get("bucket");
  return name.target("aws_s3_bucket")?.address ?? name.identity;
}

/** The units of one type, by the bucket that they configure. */
export const partsOf = (stack: Stack, type: string): Map<string, Unit[]> => groupBy(stack.unitsOf(type), bucketOf);
