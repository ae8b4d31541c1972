import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs } from "../../../values/presence.ts";

/** A schedule's window has a length exactly when it is flexible. */
export const flexibleTimeWindow: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/scheduler/latest/APIReference/API_FlexibleTimeWindow.html",
  types: ["aws_scheduler_schedule"],
  check(schedule, report) {
    const [mode, length] = [
      schedule.get("flexible_time_window.mode"),
      schedule.get("flexible_time_window.maximum_window_in_minutes"),
    ];
    if (mode.text === "FLEXIBLE") needs(report, [mode, "a flexible window"], [length]);
    if (mode.text === "OFF") excludes(report, [mode, "a window that is off"], [length]);
  },
};
