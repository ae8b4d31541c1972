import type { Rule } from "../../frame/rule.ts";
import { checkValue } from "../../limits/check-values.ts";
import { inOrder } from "../../values/order.ts";
import { pick } from "../../values/presence.ts";

const RESERVED = ["PORT", "K_SERVICE", "K_REVISION", "K_CONFIGURATION"];
/** The least and the most memory in MiB, for each number of CPUs. */
const MEMORY = new Map([
  [1, [128, 4096]],
  [2, [128, 8192]],
  [4, [2048, 16384]],
  [6, [4096, 24576]],
  [8, [4096, 32768]],
]);

/** A Cloud Run container has memory that suits its CPUs, and leaves some variables to the platform. */
export const runContainer: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://cloud.google.com/run/docs/configuring/services/memory-limits",
  types: ["google_cloud_run_v2_service"],
  check(service, report) {
    const template = service.get("template");
    inOrder(
      report,
      ...pick(template.get("scaling"), "min_instance_count", "max_instance_count").filter(({ number }) => number !== 0),
    );
    const containers = template.all("containers");
    for (const container of containers) {
      // A sidecar may set PORT.
      for (const name of container.all("env.name"))
        if (RESERVED.slice(containers.length > 1 ? 1 : 0).includes(name.text ?? ""))
          report(name, `Cloud Run sets ${name.shown} itself`, { code: "invalid-value" });
      const limits = container.get("resources.limits");
      const [cpu, memory] = [limits.at("cpu"), limits.at("memory")];
      checkValue(memory, { format: "quantity" }, report, () => ({ code: "invalid-value" }));
      const [, digits, letter] = /^(\d+)([MG])i$/.exec(memory.text ?? "") ?? [];
      const cpus = cpu.text?.endsWith("m") ? parseInt(cpu.text) / 1000 : cpu.number;
      const [least = 0, most = Infinity] = MEMORY.get(cpus ?? 0) ?? [];
      const mebibytes = Number(digits) * (letter === "G" ? 1024 : 1);
      if (containers.length > 1) continue;
      if (cpus !== undefined && cpus > 1 && !MEMORY.has(cpus))
        report(cpu, "a container has up to 1 CPU, or else 2, 4, 6 or 8", { code: "unlisted-value" });
      if (mebibytes < least || mebibytes > most)
        report(memory, `${cpus} CPUs go with ${least} to ${most} MiB of memory`, {
          likely: true,
          with: [[cpu, "the CPUs are here"]],
        });
    }
  },
};
