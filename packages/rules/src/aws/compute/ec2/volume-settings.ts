import type { Attribute } from "../../../frame/attribute.ts";
import type { Report, Rule } from "../../../frame/rule.ts";
import { excludes, isBlank, isGiven, needs, type Cause } from "../../../values/presence.ts";

interface VolumeType {
  readonly leastSize: number;
  /** The least IOPS, and the most for each GiB. A type without them cannot be given IOPS. */
  readonly iops?: readonly [least: number, perGiB: number];
}

const TYPES = new Map<string, VolumeType>([
  ["standard", { leastSize: 1 }],
  ["gp2", { leastSize: 1 }],
  ["gp3", { leastSize: 1, iops: [3000, 500] }],
  ["io1", { leastSize: 4, iops: [100, 50] }],
  ["io2", { leastSize: 4, iops: [100, 1000] }],
  ["st1", { leastSize: 125 }],
  ["sc1", { leastSize: 125 }],
]);

/** `prefix` stands before `type` and `size` where the volume is a block of another resource. */
function checkVolume(volume: Attribute, prefix: string, report: Report): void {
  const [type, size, iops, throughput, key] = [
    volume.get(`${prefix}type`),
    volume.get(`${prefix}size`),
    volume.get("iops"),
    volume.get("throughput"),
    volume.get("kms_key_id"),
  ];
  // An account may encrypt every volume by default.
  if (isGiven(key) && isBlank(volume.has("snapshot_id") ? volume.get("snapshot_id") : volume.get("encrypted")))
    needs(report, [key, "a volume with a KMS key"], [volume.get("encrypted")], { likely: true });
  const limits = TYPES.get(type.text ?? "");
  if (!limits) return;
  const cause: Cause = [type, `a volume of type ${type.text}`];
  // A launch template is checked only when an instance is started from it.
  const likely = volume.unit.is("aws_launch_template");
  const details = { likely, with: [[type, "because of its type"]] } as const;
  if (size.number && size.number < limits.leastSize)
    report(size, `${cause[1]} needs at least ${limits.leastSize} GiB, and has ${size.shown}`, details);
  if (type.text !== "gp3") excludes(report, cause, [throughput], { likely });
  if (!limits.iops) return excludes(report, cause, [iops], { likely });
  if (type.text !== "gp3") needs(report, cause, [iops], { likely });

  const [least, perGiB] = limits.iops;
  if (iops.number && iops.number < least)
    report(iops, `${cause[1]} has at least ${least} IOPS`, { ...details, likely: likely || type.text === "gp3" });
  if (iops.number && size.number && iops.number > Math.max(least, size.number * perGiB))
    report(iops, `${cause[1]} has at most ${perGiB} IOPS for each GiB, and this one has ${size.shown} GiB`, details);
  if (type.text === "gp3" && (throughput.number ?? 0) > Math.max(least, iops.or(least) ?? Infinity) / 4)
    report(throughput, "the throughput in MiB/s may be at most a quarter of the IOPS", {
      likely,
      with: [[iops, "the IOPS are here"]],
    });
}

/** Each type of EBS volume has its own sizes, IOPS and throughput. */
export const volumeSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/ebs/latest/userguide/ebs-volume-types.html",
  types: ["aws_ebs_volume", "aws_instance", "aws_launch_template"],
  check(unit, report) {
    if (unit.is("aws_ebs_volume")) return checkVolume(unit, "", report);
    const paths = unit.is("aws_instance") ? ["root_block_device", "ebs_block_device"] : ["block_device_mappings.ebs"];
    for (const volume of paths.flatMap((path) => unit.all(path))) checkVolume(volume, "volume_", report);
    const root = unit.is("aws_instance") ? unit.get("root_block_device.volume_type") : undefined;
    if (root?.text === "st1" || root?.text === "sc1")
      report(root, `an instance cannot boot from a volume of type ${root.text}`);
  },
};
