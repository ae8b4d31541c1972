import type { Rule } from "../../../frame/rule.ts";

const DAY = 24 * 60;
const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

const WINDOWS: Readonly<Record<string, readonly [daily: string, weekly: string, leastMinutes?: number]>> = {
  aws_db_instance: ["backup_window", "maintenance_window"],
  aws_rds_cluster: ["preferred_backup_window", "preferred_maintenance_window"],
  aws_docdb_cluster: ["preferred_backup_window", "preferred_maintenance_window"],
  aws_elasticache_cluster: ["snapshot_window", "maintenance_window", 60],
  aws_elasticache_replication_group: ["snapshot_window", "maintenance_window", 60],
};

/** `cycle` is the minutes after which the window comes again. */
function minutesOf(
  window: string | undefined,
  cycle: number,
): { readonly start: number; readonly length: number } | undefined {
  const ends = (window ?? "")
    .toLowerCase()
    .split("-")
    .map((time) => {
      const [, day, hours, minutes] = /^(?:([a-z]{3}):)?(\d\d):(\d\d)$/.exec(time) ?? [];
      return (day === undefined) === (cycle === DAY)
        ? DAYS.indexOf(day ?? "mon") * DAY + Number(hours) * 60 + Number(minutes)
        : NaN;
    });
  const [start = NaN, end = NaN] = ends;
  return start >= 0 && end >= 0 ? { start, length: (end - start + cycle) % cycle } : undefined;
}

/** The windows for backups and for maintenance are long enough, and do not overlap. */
export const backupWindows: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html",
  types: Object.keys(WINDOWS),
  check(unit, report) {
    const [daily, weekly, least = 30] = Object.entries(WINDOWS).find(([type]) => unit.is(type))?.[1] ?? [];
    if (!daily || !weekly) return;
    const [backup, maintenance] = [unit.get(daily), unit.get(weekly)];
    const [each, once] = [minutesOf(backup.text, DAY), minutesOf(maintenance.text, 7 * DAY)];
    for (const [window, minutes] of [
      [backup, each],
      [maintenance, once],
    ] as const)
      if (minutes && minutes.length < least)
        report(window, `the window ${window.shown} must last at least ${least} minutes`, { code: "invalid-value" });
    if (!each || !once) return;
    const gap = (((once.start - each.start) % DAY) + DAY) % DAY;
    if (gap < each.length || gap + once.length > DAY)
      report(maintenance, `the maintenance window overlaps the backup window, ${backup.shown}`, {
        with: [[backup, "the backup window is here"]],
      });
  },
};
