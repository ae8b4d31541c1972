import type { Rule } from "../../frame/rule.ts";
import { checkValue } from "../../limits/check-values.ts";
import { RESOURCE_NAME } from "../resource-name.ts";

const DISK_TYPE = /(^|\/)(pd-(standard|balanced|ssd|extreme)|hyperdisk-[a-z-]+|local-ssd)$/;
const MACHINE_TYPE =
  /(^|\/)([a-z]{1,2}\d[a-z]{0,2}-(micro|small|medium|(standard|high[a-z]+|mega[a-z]+|ultra[a-z]+|edgegpu|maxgpu|hypermem|custom|\d+)-[a-z\d.-]+)|custom-\d+-\d+(-ext)?|[a-z]+\d[a-z]*-[a-z]+-\d+[a-z]+)$/;

/** The forms of a machine's type, its disks' types and its network tags. */
export const machineValues: Rule = {
  code: "unlisted-value",
  refusedBy: "api",
  docs: "https://cloud.google.com/compute/docs/machine-resource",
  types: [
    "google_compute_instance",
    "google_compute_instance_template",
    "google_compute_disk",
    "google_container_cluster",
    "google_container_node_pool",
  ],
  check(unit, report) {
    const owner = unit.has("node_config") ? unit.get("node_config") : unit;
    const diskPath = unit.is("google_compute_disk")
      ? "type"
      : unit.has("boot_disk")
        ? "boot_disk.initialize_params.type"
        : owner === unit
          ? "disk.disk_type"
          : "disk_type";
    for (const type of owner.all(diskPath))
      if (type.text && !DISK_TYPE.test(type.text))
        report(type, `${type.shown} is not a known type of disk`, {
          help: 'write "pd-balanced", "pd-ssd" or "pd-standard", for example',
        });
    if (!owner.has("machine_type")) return;
    const type = owner.get("machine_type");
    if (type.text && !MACHINE_TYPE.test(type.text))
      report(type, `${type.shown} is not a known type of machine`, {
        help: 'write "e2-medium" or "n2-standard-4", for example',
      });
    for (const tag of owner.all("tags")) checkValue(tag, RESOURCE_NAME, report, () => ({ code: "invalid-value" }));
  },
};
