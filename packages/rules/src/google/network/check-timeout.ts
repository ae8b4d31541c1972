import type { Rule } from "../../frame/rule.ts";

/** A health check ends before the next begins. */
export const checkTimeout: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://cloud.google.com/load-balancing/docs/health-check-concepts#probes",
  types: [
    "google_compute_health_check",
    "google_compute_region_health_check",
    "google_compute_http_health_check",
    "google_compute_https_health_check",
  ],
  check(check, report) {
    const [timeout, interval] = [check.get("timeout_sec"), check.get("check_interval_sec")];
    if ((timeout.or(5) ?? 0) > (interval.or(5) ?? Infinity))
      report(
        timeout.isUnset ? interval : timeout,
        `a health check's timeout, ${timeout.or(5)}, cannot be above its interval, ${interval.or(5)}`,
      );
  },
};
