import type { Rule } from "../../frame/rule.ts";
import { checkPaths, checkValue } from "../../limits/check-values.ts";
import type { ValueLimits } from "../../limits/limits.ts";
import { bounded } from "../../limits/prose.ts";

const DAY = 86400;
const SECONDS = {
  message_retention_duration: [600, 31 * DAY],
  "expiration_policy.ttl": [DAY, Infinity],
  "retry_policy.minimum_backoff": [0, 600],
  "retry_policy.maximum_backoff": [0, 600],
} as const;

/** Pub/Sub's times are in seconds, and within bounds. */
export const subscriptionTimes: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://cloud.google.com/pubsub/docs/subscription-properties",
  types: ["google_pubsub_subscription", "google_pubsub_topic"],
  check(unit, report) {
    const orDefault = (min: number, max: number): ValueLimits => ({ anyOf: [{ min, max }, { values: [0] }] });
    checkPaths(
      unit,
      {
        ack_deadline_seconds: orDefault(10, 600),
        "dead_letter_policy.max_delivery_attempts": orDefault(5, 100),
        "push_config.push_endpoint": { orEmpty: true, format: "httpsUrl" },
      },
      report,
    );
    for (const [path, [least, most]] of Object.entries(SECONDS))
      for (const time of unit.has(path.split(".", 1).join()) ? unit.all(path) : []) {
        const seconds = time.text?.endsWith("s") ? parseFloat(time.text) : NaN;
        checkValue(time, { orEmpty: true, format: "seconds" }, report);
        if (seconds < least || seconds > most)
          report(
            time,
            `${time.label} cannot be ${time.shown}: it must be ${bounded(least, most === Infinity ? undefined : most, "second")}`,
          );
      }
  },
};
