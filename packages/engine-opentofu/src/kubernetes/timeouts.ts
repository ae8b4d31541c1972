import { timeadd } from "@ubx/stdlib";
import type { Attributes } from "../built-in/values.ts";
import { fieldsOf } from "./objects.ts";

/** How many milliseconds a resource's `timeouts` give to a step, if they name it. */
export function timeoutOf(attributes: Attributes | null, step: "create" | "update" | "delete"): number | undefined {
  const duration = fieldsOf(attributes?.timeouts)[step];
  return duration == null ? undefined : Date.parse(timeadd("1970-01-01T00:00:00Z", duration));
}
