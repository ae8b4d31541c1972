import type { Rule } from "../../frame/rule.ts";
import { isGiven } from "../../values/presence.ts";

/** A machine that can be preempted is not restarted, and one with a GPU is not migrated. */
export const machineScheduling: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://cloud.google.com/compute/docs/instances/create-use-spot",
  types: ["google_compute_instance", "google_compute_instance_template"],
  check(machine, report) {
    const scheduling = machine.get("scheduling");
    const [preemptible, restart, maintenance] = [
      scheduling.get("preemptible"),
      scheduling.get("automatic_restart"),
      scheduling.get("on_host_maintenance"),
    ];
    if (preemptible.bool === true && restart.or(true) === true)
      report(restart, `a preemptible machine needs ${restart.label} = false`, {
        with: [[preemptible, "because of this"]],
      });
    const cause = [preemptible, machine.get("guest_accelerator")].find(
      (setting) => setting.bool === true || setting.items.some((gpu) => isGiven(gpu.get("count"))),
    );
    if (cause && maintenance.text === "MIGRATE")
      report(maintenance, "this machine cannot be migrated", {
        meant: "TERMINATE",
        with: [[cause, "because of this"]],
      });
  },
};
