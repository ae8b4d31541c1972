import type { Rule } from "../../../frame/rule.ts";
import { excludes, isGiven, needs } from "../../../values/presence.ts";

/** A file system's throughput, performance mode and key go with their switches. */
export const fileSystemSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/efs/latest/ug/API_CreateFileSystem.html",
  types: ["aws_efs_file_system"],
  check(system, report) {
    const [mode, rate, key, performance] = [
      system.get("throughput_mode"),
      system.get("provisioned_throughput_in_mibps"),
      system.get("kms_key_id"),
      system.get("performance_mode"),
    ];
    if (mode.text === "provisioned") needs(report, [mode, "provisioned throughput"], [rate]);
    if (isGiven(key) && !system.isAdopted)
      needs(report, [key, "a file system with a KMS key"], [system.get("encrypted")]);
    if (performance.text !== "maxIO") return;
    if (mode.text === "elastic")
      report(mode, "the performance mode maxIO cannot have elastic throughput", {
        with: [[performance, "because of this"]],
      });
    excludes(report, [performance, "the performance mode maxIO"], [system.get("availability_zone_name")]);
  },
};
