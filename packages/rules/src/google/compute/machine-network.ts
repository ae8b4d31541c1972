import type { Rule } from "../../frame/rule.ts";
import { needs } from "../../values/presence.ts";
import { isOutsideAll } from "../../values/ranges.ts";

/** A machine is in its subnet's region, and names a subnet where its network has none of its own. */
export const machineNetwork: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://cloud.google.com/compute/docs/reference/rest/v1/instances/insert",
  types: ["google_compute_instance"],
  check(machine, report) {
    const zone = machine.get("zone");
    for (const card of machine.all("network_interface")) {
      const [network, subnet, address] = [card.get("network"), card.get("subnetwork"), card.get("network_ip")];
      const mode = network.target("google_compute_network")?.get("auto_create_subnetworks");
      if (mode?.bool === false) needs(report, [mode, "a machine in a network in custom mode"], [subnet]);
      const target = subnet.target("google_compute_subnetwork");
      if (!target) continue;
      const [region, range] = [target.get("region").followed, target.get("ip_cidr_range")];
      if (region.text && zone.text && /\d-[a-z]$/.test(zone.text) && !zone.text.startsWith(`${region.text}-`))
        report(zone, `the machine is in ${zone.text}, and its subnet is in ${region.text}`, {
          with: [[region, "the subnet's region is here"]],
        });
      if (isOutsideAll(address, [range]))
        report(address, `the address ${address.shown} lies outside its subnet, ${range.shown}`, {
          with: [[range, "the subnet's range is here"]],
        });
    }
    for (const source of [...machine.all("attached_disk.source"), ...machine.all("boot_disk.source")]) {
      const other = source.target("google_compute_disk")?.get("zone");
      if (other?.text && zone.text && other.text !== zone.text)
        report(source, `the disk is in ${other.text}, and the machine is in ${zone.text}`, {
          with: [[other, "the disk's zone is here"]],
        });
    }
  },
};
